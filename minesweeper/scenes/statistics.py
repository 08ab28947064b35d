from minesweeper.scenes.history.statistics import StatisticsScene as StatisticsScene

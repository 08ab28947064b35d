from minesweeper.scenes.history.clearing import ClearHistoryScene as ClearHistoryScene

"""Naming a thing also marks it, so a slide's words and its drawing cannot disagree."""

from collections.abc import Collection, Iterable, Sequence
from heapq import nsmallest

from minesweeper.coach.slides import Mark, Slide
from minesweeper.coach.wording.phrases import capital, form, listed
from minesweeper.model.grid import Cell
from minesweeper.solver.proofs.clues import Clue

MOST_LETTERS = 5  # in one sentence
MOST_COORDINATES = 12

_ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # I and O look like numbers
_SHAPES = {
    Mark.RING: "ringed",
    Mark.SQUARE: "squared",
    Mark.SAFE: "ticked",
    Mark.WRONG_FLAG: "crossed",
    Mark.GUESS: "starred",
}


class Storyboard:
    """Slides in the making. Settled cells keep their marks; all others last for one slide."""

    supposed = "hollow"
    safe = "ticked"
    legend = "Hollow mines and hollow ticks will show what follows. "

    def __init__(self) -> None:
        self.slides: list[Slide] = []
        self.settled: dict[Cell, Mark] = {}
        self._marks: dict[Cell, Mark] = {}
        self._letters: dict[Cell, str] = {}
        self._numbers: dict[Cell, int] = {}

    def name(self, clue: Clue, mark: Mark = Mark.CLUE) -> str:
        """Outline a number. It keeps its letter from slide to slide."""
        self._marks[clue.cell] = mark
        self._numbers[clue.cell] = clue.number
        lap, place = divmod(len(self._letters), len(_ALPHABET))
        return self._letters.setdefault(clue.cell, _ALPHABET[place] + str(lap or ""))

    def names(self, clues: Sequence[Clue]) -> str:
        if len(clues) <= MOST_LETTERS:
            return listed(sorted(map(self.name, clues)))
        self.outline(clues)
        return self._many_numbers([clue.cell for clue in clues])

    def outline(self, clues: Iterable[Clue]) -> None:
        self.mark((clue.cell for clue in clues), Mark.CLUE)

    def cells(self, cells: Collection[Cell], mark: Mark, noun: str = "cell") -> str:
        """Such as "the ringed cells"."""
        self.mark(cells, mark)
        return f"the {_SHAPES[mark]} {form(len(cells), noun, noun + 's')}"

    def at(self, cells: Collection[Cell]) -> str:
        """Where cells are, if the reader cannot see it."""
        return ""

    def mark(self, cells: Iterable[Cell], mark: Mark) -> None:
        self._marks.update(dict.fromkeys(cells, mark))

    def settle(self, cells: Iterable[Cell], mark: Mark) -> None:
        for cell in cells:
            self.settled.setdefault(cell, mark)

    def show(self, title: str, text: str) -> None:
        letters = {cell: name for cell, name in self._letters.items() if cell in self._marks}
        self.slides.append(
            Slide(capital(title), capital(text), self.settled | self._marks, letters)
        )
        self._marks = {}

    def _many_numbers(self, cells: Collection[Cell]) -> str:
        return "the outlined numbers"


class Transcript(Storyboard):
    """The same words for a reader with no drawing: coordinates stand in for marks."""

    supposed = "supposed"
    safe = "safe"
    legend = ""

    def cells(self, cells: Collection[Cell], mark: Mark, noun: str = "cell") -> str:
        return f"the {form(len(cells), noun, noun + 's')}{self.at(cells)}"

    def at(self, cells: Collection[Cell]) -> str:
        places = [str(cell) for cell in nsmallest(MOST_COORDINATES, cells)]
        if len(cells) > len(places):
            places.append(f"{len(cells) - len(places)} more")
        return f" at {listed(places)}"

    def text(self, opening: str) -> str:
        """The opening, what the letters stand for, and then each slide."""
        key = [f"{name} is the {self._numbers[c]} at {c}" for c, name in self._letters.items()]
        sentences = [opening, *([listed(key) + "."] if key else [])]
        sentences += [f"{slide.title} {slide.text}" for slide in self.slides]
        return " ".join(sentences).strip()

    def _many_numbers(self, cells: Collection[Cell]) -> str:
        return f"the numbers{self.at(cells)}"

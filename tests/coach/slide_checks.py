"""What every series of slides must obey."""

import re

from minesweeper.coach.slides import Mark

SHAPES = {
    "ringed": Mark.RING,
    "squared": Mark.SQUARE,
    "ticked cell is": Mark.SAFE,
    "crossed": Mark.WRONG_FLAG,
    "starred": Mark.GUESS,
    "outlined": Mark.CLUE,
    "hollow mine,": Mark.SUPPOSED_MINE,
}
OUTLINES = Mark.CLUE, Mark.BROKEN_CLUE


def marked(slide, *marks):
    return {cell for cell, mark in slide.marks.items() if mark in marks}


def check_slides(slides, rows):
    """They fit the strip, are whole sentences, and draw whatever they speak of."""
    for slide in slides:
        assert len(slide.title) <= 42 and len(slide.text) <= 140, slide
        for words in slide.title, slide.text:
            assert re.fullmatch(r"[A-Z\d].*[.?]", words), words
        words = f"{slide.title} {slide.text}"
        assert set(re.findall(r"\b[A-Z]\b", words)) <= set(slide.letters.values()), slide
        for shape, mark in SHAPES.items():
            assert shape not in words or marked(slide, mark), slide
        for (x, y), mark in slide.marks.items():
            assert rows[y][x].isdigit() == (mark in OUTLINES), slide
        assert slide.letters.keys() <= marked(slide, *OUTLINES)


def check_truth(slides, layouts):
    """A solid tick or mine holds in every layout that fits."""
    for slide in slides:
        for mines in layouts:
            assert marked(slide, Mark.MINE) <= mines
            assert not marked(slide, Mark.SAFE) & mines

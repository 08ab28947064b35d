"""What is drawn over cells: the coach's marks and letters, and the keyboard's cursor."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import SRCALPHA, Surface

from minesweeper.coach.slides import Mark, Slide
from minesweeper.model.board import EXPLODED, FLAG, SHOWN_MINE, WRONG_FLAG
from minesweeper.model.grid import Cell
from minesweeper.ui import assets, lettering
from minesweeper.ui.painter import Painter
from minesweeper.ui.themes import Theme, ink_on
from minesweeper.ui.tiles import tiles_for
from minesweeper.ui.viewport import Viewport

CORNER_SHARE = 0.56
STAY_IN_VIEW = (FLAG, WRONG_FLAG, SHOWN_MINE, EXPLODED)  # no mark hides these


def draw_slide(paint: Painter, viewport: Viewport, rows: Sequence[str], slide: Slide) -> None:
    theme, size = paint.theme, viewport.size
    with paint.canvas.clipped(viewport.shown):
        for (x, y), mark in slide.marks.items():
            if mark is Mark.MINE and rows[y][x] in (FLAG, SHOWN_MINE, EXPLODED):
                continue  # the cell says so already
            is_occupied = rows[y][x] in STAY_IN_VIEW and mark is not Mark.WRONG_FLAG
            image = (mark_beside if is_occupied else mark_image)(mark, theme, size)
            corner = viewport.rect_of((x, y)).bottomright
            paint.canvas.add(image, image.get_rect(bottomright=corner))
    for cell, letter in slide.letters.items():
        rect = viewport.rect_of(cell)
        if viewport.shown.collidepoint(rect.center):
            colour = theme.danger if slide.marks.get(cell) is Mark.BROKEN_CLUE else theme.clue
            badge = letter_badge(letter, colour, max(paint.px(10), round(size * 0.46)))
            paint.canvas.add(
                badge, badge.get_rect(center=(rect.x + size // 16, rect.y + size // 16))
            )


def draw_cursor(paint: Painter, viewport: Viewport, cell: Cell) -> None:
    size = viewport.size
    line = max(2, size // 12)
    radius = 0 if paint.theme.bevelled else size // 5
    with paint.canvas.clipped(viewport.shown):
        frame = assets.rounded_square(size, radius, paint.theme.accent, line)
        paint.canvas.add(frame, viewport.rect_of(cell))


def mark_beside(mark: Mark, theme: Theme, size: int) -> Surface:
    """For a cell with a flag or a mine: a shape goes around it, and any other mark in a corner."""
    line = max(1, round(size / 16))
    if mark is Mark.RING:
        return assets.rounded_square(size, size // 2, theme.clue, line)
    if mark is Mark.SQUARE:
        return assets.rounded_square(size, 0, theme.text, line)
    return mark_image(mark, theme, round(size * CORNER_SHARE))


@lru_cache(maxsize=32)
def mark_image(mark: Mark, theme: Theme, size: int) -> Surface:
    tiles = tiles_for(theme, size)
    side = tiles.body.w

    def solid(colour: str, icon: str) -> Surface:
        return tiles.stamped(tiles.flat(colour), assets.sprite(icon, side, ink_on(colour), colour))

    def over(*images: Surface) -> Surface:
        tile = Surface((size, size), SRCALPHA)
        for image in images:
            tiles.stamped(tile, image)
        return tile

    def outline(colour: str) -> Surface:
        return assets.rounded_square(side, tiles.radius, colour, max(1, round(size / 12.5)))

    def hollow(colour: str, icon: str) -> Surface:
        tile = tiles.stamped(tiles.flat(theme.open), outline(colour))
        return tiles.stamped(tile, assets.sprite(icon, round(side * 0.85), colour, theme.open))

    def badged(icon: str, colour: str) -> Surface:
        """On a covered tile of its own, so that it never mixes with a mine or a percentage."""
        tile = tiles.raised(theme.covered, theme.lip)
        return tiles.stamped(tile, assets.sprite(icon, side, colour))

    match mark:
        case Mark.CLUE:
            return over(outline(theme.clue))
        case Mark.BROKEN_CLUE:
            wash = assets.rounded_square(side, tiles.radius, theme.danger).copy()
            wash.set_alpha(70)
            return over(wash, outline(theme.danger))
        case Mark.RING:
            return badged("ring", theme.clue)
        case Mark.SQUARE:
            return badged("square", theme.text)
        case Mark.SAFE:
            return solid(theme.safe, "tick")
        case Mark.MINE:
            return solid(theme.clue, "mine")
        case Mark.SUPPOSED_SAFE:
            return hollow(theme.safe, "tick")
        case Mark.SUPPOSED_MINE:
            return hollow(theme.text, "mine")
        case Mark.WRONG_FLAG:
            return tiles.stamped(tiles[WRONG_FLAG].copy(), outline(theme.danger))
        case Mark.GUESS:
            return solid(theme.accent, "star")


@lru_cache(maxsize=64)
def letter_badge(letter: str, colour: str, size: int) -> Surface:
    badge = assets.rounded_square(size, size, colour).copy()
    glyph = lettering.glyphs(
        letter, "ExtraBold", round(size * (0.72 if len(letter) == 1 else 0.5)), ink_on(colour)
    )
    badge.blit(glyph, ((size - glyph.width + 1) // 2, (size - glyph.height) // 2))
    return badge

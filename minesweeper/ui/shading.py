"""Areas of the board that the coach points out: groups of cells, and what a number touches."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import product

from pygame import SRCALPHA, Color, Rect, Surface

from minesweeper.coach.slides import Group, Shade, Slide
from minesweeper.language import say
from minesweeper.model.board import COVERED, FLAG, NUMBERS
from minesweeper.model.grid import Cell
from minesweeper.ui import assets, lettering
from minesweeper.ui.painter import Painter
from minesweeper.ui.themes import Theme, ink_on, mix
from minesweeper.ui.tiles import tiles_for
from minesweeper.ui.viewport import Viewport

SIDES = (0, -1), (0, 1), (-1, 0), (1, 0)
LIGHT_ALPHA = 46
LABEL_HEIGHTS, OVERHANG = (13, 20), 8
TINT = 0.24


def light_up(paint: Painter, viewport: Viewport, number: Cell) -> None:
    theme, size = paint.theme, viewport.size
    for cell in viewport.grid.neighbours(number):
        paint.canvas.add(wash(theme.clue, size, LIGHT_ALPHA), viewport.rect_of(cell))


def label_needs(paint: Painter, viewport: Viewport, slide: Slide) -> None:
    """Frame what each lit number touches, and say above or below how many mines it still needs."""
    size = viewport.size
    busy = [viewport.rect_of(cell).move(-size // 4, -size // 4) for cell in slide.letters]
    for number, need in slide.lit.items():
        if not viewport.rect_of(number).colliderect(viewport.shown):
            continue
        with paint.canvas.clipped(viewport.shown):
            _draw_border(paint, viewport, viewport.grid.block(number), paint.theme.clue, 0)
        text = say("needs {count}", count=need) if need >= 0 else "too many"
        colour = paint.theme.danger if need < 0 else paint.theme.clue
        label = pill(text, colour, _label_height(paint, viewport))
        frame = viewport.rect_of(number).inflate(2 * size, 2 * size).clip(viewport.shown)
        frame.inflate_ip(0, -label.height // 2)
        places = label.get_rect(midbottom=frame.midtop), label.get_rect(midtop=frame.midbottom)
        busy.append(place := min(places, key=lambda rect: len(rect.collidelistall(busy))))
        _add_label(paint, viewport, label, place)


def draw_groups(
    paint: Painter, viewport: Viewport, rows: Sequence[str], groups: Sequence[Group]
) -> None:
    """A cell gets a dot or a ring for each group that holds it. A flag stays in view."""
    dots, rings = (
        Counter(cell for group in groups if group.shade is shade for cell in group.cells)
        for shade in Shade
    )
    for x, y in dots | rings:
        image = _shaded(paint.theme, viewport.size, dots[x, y], rings[x, y], rows[y][x] == FLAG)
        paint.canvas.add(image, viewport.rect_of((x, y)))
    counted = [group for group in groups if group.is_counted]
    for group in counted:
        depth = int(group.shade is not counted[0].shade)
        _draw_border(paint, viewport, group.cells, _colour(paint.theme, group.shade), depth)


def label_groups(paint: Painter, viewport: Viewport, rows: Sequence[str], slide: Slide) -> None:
    """Each count hangs on its group's frame, where it hides the least."""
    shaded = Counter(cell for group in slide.groups for cell in group.cells)
    taken: set[Cell] = set()

    def cost(edge: tuple[Cell, Cell]) -> tuple[int, ...]:
        (x, y), (i, j) = edge
        beyond = x + i, y + j
        face = rows[y + j][x + i] if viewport.grid.holds(beyond) else COVERED
        is_needed = beyond in slide.marks or beyond in shaded
        hidden = (face not in (COVERED, "0")) + (face in NUMBERS[1:])
        return beyond in taken, is_needed, hidden, shaded[x, y], abs(i)

    height = _label_height(paint, viewport)
    for group in (group for group in slide.groups if group.is_counted):
        (x, y), (i, j) = min(product(sorted(group.cells), SIDES), key=cost)
        taken.add((x + i, y + j))
        label = pill(str(group.mines), _colour(paint.theme, group.shade), height, "mine")
        cell = viewport.rect_of((x, y))
        reach = (cell.w + label.width) // 2 - 2, (cell.h + label.height) // 2 - 2
        if cell.colliderect(viewport.shown):
            centre = cell.move(i * reach[0], j * reach[1]).center
            _add_label(paint, viewport, label, label.get_rect(center=centre))


def _label_height(paint: Painter, viewport: Viewport) -> int:
    least, most = map(paint.px, LABEL_HEIGHTS)
    return min(max(viewport.size // 2, least), most)


def _add_label(paint: Painter, viewport: Viewport, label: Surface, place: Rect) -> None:
    """Clear of the bars above and below the board."""
    room = viewport.shown.inflate(2 * label.width, 2 * paint.px(OVERHANG))
    paint.canvas.add(label, place.clamp(room).clamp(paint.pixels(paint.bounds)))


@lru_cache(maxsize=32)
def pill(text: str, colour: str, height: int, icon: str = "") -> Surface:
    """A few characters on a rounded label."""
    ink = ink_on(colour)
    line, ascent = lettering.line(text, "ExtraBold", size := round(height * 0.74), ink)
    margin = height // (4 if icon else 2)
    width = line.width + margin + (height if icon else margin)
    label = Surface((width, height), SRCALPHA)
    end = assets.rounded_square(height, height, colour)
    label.fblits([(end, (0, 0)), (end, (width - height, 0))])
    label.fill(colour, (height // 2, 0, width - height, height))
    label.blit(line, (margin, round(height / 2 + size * 0.36) - ascent))
    if icon:
        label.blit(assets.sprite(icon, height, ink, colour), (width - height, 0))
    return label


@lru_cache(maxsize=8)
def wash(colour: str, size: int, alpha: int) -> Surface:
    image = Surface((size, size), SRCALPHA)
    image.fill((*Color(colour).rgb, alpha))
    return image


def _colour(theme: Theme, shade: Shade) -> str:
    return theme.clue if shade is Shade.DOTS else theme.accent


def _draw_border(
    paint: Painter, viewport: Viewport, cells: Collection[Cell], colour: str, depth: int
) -> None:
    """A line round some cells. A deeper one runs inside the others, so that both are seen."""
    width = max(1, round(viewport.size / 16))
    for x, y in cells:
        inset = [0 if (x + i, y + j) in cells else depth * width for i, j in SIDES]
        top, bottom, left, right = inset
        cell = viewport.rect_of((x, y))
        box = Rect(cell.x + left, cell.y + top, cell.w - left - right, cell.h - top - bottom)
        edges = (
            Rect(box.left, box.top, box.w, width),
            Rect(box.left, box.bottom - width, box.w, width),
            Rect(box.left, box.top, width, box.h),
            Rect(box.right - width, box.top, width, box.h),
        )
        for (i, j), edge in zip(SIDES, edges, strict=True):
            if (x + i, y + j) not in cells:
                paint.canvas.add(colour, edge)


@lru_cache(maxsize=32)
def _shaded(theme: Theme, size: int, dots: int, rings: int, is_flagged: bool) -> Surface:
    tint = mix(theme.clue, theme.accent, rings / (dots + rings))
    tiles = tiles_for(theme, size)
    tile = tiles.raised(mix(mix(theme.open, theme.covered, 0.4), tint, TINT))
    tiles.stamped(tile, _token(theme, size - 2 * round(size * 0.14), dots, rings))
    if is_flagged:
        tile.blit(tiles_for(theme, size // 2)[FLAG], (0, size - size // 2))
    return tile


def _token(theme: Theme, size: int, dots: int, rings: int) -> Surface:
    """Rings one inside the other, around dots side by side."""
    token = Surface((size, size), SRCALPHA)
    line = max(1, round(size / (14 if rings > 1 else 10)))
    for ring in range(rings):
        side = size - 4 * line * ring
        token.blit(assets.rounded_square(side, side, theme.accent, line), [(size - side) // 2] * 2)
    side = max(2, round(size * (0.4 if dots == 1 and rings < 2 else 0.27)))
    side += (size - side) % 2
    left = (size - dots * (side + 1) + 1) // 2
    for dot in range(dots):
        place = left + dot * (side + 1), (size - side) // 2
        token.blit(assets.rounded_square(side, side, theme.clue), place)
    return token

"""Build the game's own faces into fonts/: LED digits and the Classic theme's numerals."""

import re
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

Contour = list[tuple[int, int]]

FOLDER = Path(__file__).resolve().parent.parent / "fonts"
EM = 1000
TIMESTAMP = 3_850_000_000  # fixed, so that a rebuild gives the same bytes

LED_ADVANCE, LED_LEFT, LED_RIGHT = 700, 130, 570
HALF_STROKE, SEGMENT_GAP = 68, 16
LOW, MIDDLE, HIGH = HALF_STROKE, EM // 2, EM - HALF_STROKE
SEGMENTS = {
    "a": ((LED_LEFT, HIGH), (LED_RIGHT, HIGH)),
    "b": ((LED_RIGHT, MIDDLE), (LED_RIGHT, HIGH)),
    "c": ((LED_RIGHT, LOW), (LED_RIGHT, MIDDLE)),
    "d": ((LED_LEFT, LOW), (LED_RIGHT, LOW)),
    "e": ((LED_LEFT, LOW), (LED_LEFT, MIDDLE)),
    "f": ((LED_LEFT, MIDDLE), (LED_LEFT, HIGH)),
    "g": ((LED_LEFT, MIDDLE), (LED_RIGHT, MIDDLE)),
}
LIT = {
    "0": "abcdef", "1": "bc", "2": "abdeg", "3": "abcdg", "4": "bcfg", "5": "acdfg",
    "6": "acdefg", "7": "abc", "8": "abcdefg", "9": "abcdfg", "-": "g",
}  # fmt: skip

BLOCK = EM // 10
NUMERALS = "12345678?"
NUMERAL_PICTURES = """
...###... .#######. ########. ###..###. ######### ..######. ######### .#######. .#######.
..####... ######### ######### ###..###. ######### .#######. ######### ######### #########
.#####... ###...### ......### ###..###. ###...... ###...... ......### ###...### ###...###
...###... ......### ......### ###..###. ###...... ###...... .....###. ###...### ......###
...###... ....####. ..######. ######### ########. ########. .....###. .#######. ....####.
...###... ..####... ..######. ######### ######### ######### ....###.. .#######. ...###...
...###... .###..... ......### .....###. ......### ###...### ....###.. ###...### ...###...
...###... ###...... ......### .....###. ......### ###...### ...###... ###...### .........
.#######. ######### ######### .....###. ######### ######### ...###... ######### ...###...
.#######. ######### ########. .....###. ########. .#######. ...###... .#######. ...###...
"""


def segment(name: str) -> Contour:
    """A bar with pointed ends, clockwise."""
    (x0, y0), (x1, y1) = SEGMENTS[name]
    length = x1 - x0 + y1 - y0
    tip, shoulder = SEGMENT_GAP, SEGMENT_GAP + HALF_STROKE
    along = [tip, shoulder, length - shoulder, length - tip, length - shoulder, shoulder]
    across = [0, HALF_STROKE, HALF_STROKE, 0, -HALF_STROKE, -HALF_STROKE]
    pairs = zip(along, across, strict=True)
    return [(x0 + a, y0 + b) if y0 == y1 else (x0 - b, y0 + a) for a, b in pairs]


def numeral(index: int) -> list[Contour]:
    """One rectangle for each run of blocks in the numeral's picture."""
    contours = []
    for row, line in enumerate(NUMERAL_PICTURES.strip().splitlines()):
        top = EM - row * BLOCK
        for run in re.finditer("#+", line.split()[index]):
            left, right = run.start() * BLOCK, run.end() * BLOCK
            contours.append([(left, top - BLOCK), (left, top), (right, top), (right, top - BLOCK)])
    return contours


def build(path: Path, family: str, advance: int, shapes: dict[str, list[Contour]]) -> None:
    names = {ord(character): f"uni{ord(character):04X}" for character in shapes}
    outlines = {".notdef": [], **dict(zip(names.values(), shapes.values(), strict=True))}
    glyphs, metrics = {}, {}
    for name, contours in outlines.items():
        pen = TTGlyphPen(None)
        for first, *others in contours:
            pen.moveTo(first)
            for point in others:
                pen.lineTo(point)
            pen.closePath()
        glyphs[name] = pen.glyph()
        metrics[name] = advance, min((x for contour in contours for x, _ in contour), default=0)
    font = FontBuilder(EM, isTTF=True)
    font.updateHead(created=TIMESTAMP, modified=TIMESTAMP)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(names)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(metrics)
    font.setupHorizontalHeader(ascent=EM, descent=0)
    font.setupNameTable({"familyName": family, "styleName": "Regular", "licenseDescription": "MIT"})
    font.setupOS2(sTypoAscender=EM, sTypoDescender=0, usWinAscent=EM, usWinDescent=0, fsType=0)
    font.setupPost()
    font.save(path)


def main() -> None:
    digits = {character: [segment(name) for name in lit] for character, lit in LIT.items()}
    build(FOLDER / "led.ttf", "Minesweeper LED", LED_ADVANCE, digits)
    numerals = {character: numeral(index) for index, character in enumerate(NUMERALS)}
    build(FOLDER / "classic.ttf", "Minesweeper Classic", 9 * BLOCK, numerals)


if __name__ == "__main__":
    main()

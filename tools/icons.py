"""The game's icon in the files that Windows and macOS want: each is a list of PNG images."""

import struct
from io import BytesIO

import pygame

from minesweeper.ui.assets import sprite

ICO_SIZES = (16, 20, 24, 32, 40, 48, 64, 128, 256)
ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def ico() -> bytes:
    images = {size: _png(size) for size in ICO_SIZES}
    index = struct.pack("<3H", 0, 1, len(images))
    offset = len(index) + 16 * len(images)
    for size, image in images.items():
        side = size % 256  # 0 stands for 256
        index += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return index + b"".join(images.values())


def icns() -> bytes:
    return _chunk(b"icns", b"".join(_chunk(kind, _png(size)) for kind, size in ICNS_SIZES.items()))


def _chunk(kind: bytes, data: bytes) -> bytes:
    return kind + struct.pack(">I", 8 + len(data)) + data


def _png(size: int) -> bytes:
    file = BytesIO()
    pygame.image.save(sprite("icon", size), file, "png")
    return file.getvalue()

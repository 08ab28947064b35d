"""The licences of the game and of everything that its executables bundle."""

import re
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent / "licences"


class Notice(NamedTuple):
    name: str
    terms: str
    files: str  # the stems of its texts, in order
    libraries: str = ""  # a pattern for how its native libraries' names start, after any "lib"

    def paragraphs(self) -> list[str]:
        """The texts without their line breaks and rules, ready to wrap at any width."""
        texts = ((FOLDER / f"{stem}.txt").read_text("utf-8") for stem in self.files.split())
        unruled = re.sub(r"(?m)^[ \t]*[-=*~]{4,}[ \t]*$", "", "\n\n".join(texts))
        parts = re.split(r"\n\s*\n|\n(?=Copyright )", unruled)
        return [" ".join(part.split()) for part in parts if part.strip()]


NOTICES = (
    Notice("Minesweeper", "MIT", "minesweeper"),
    Notice("Manrope", "SIL Open Font License 1.1", "manrope"),
    Notice("Python", "PSF, with its parts’ licences", "python", "python|ffi|expat|mpdec"),
    Notice("pygame-ce", "LGPL 2.1", "pygame-ce lgpl-2.1"),
    Notice("SDL", "zlib, as are its image, mixer and ttf", "sdl", "SDL2"),
    Notice("platformdirs", "MIT", "platformdirs"),
    Notice("PyInstaller", "GPL, with an exception", "pyinstaller apache-2.0"),
    Notice("SQLite", "Public domain", "sqlite", "sqlite3"),
    Notice("Brotli", "MIT", "brotli", "brotli"),
    Notice("FLAC", "BSD", "flac", "FLAC"),
    Notice("FluidSynth", "LGPL 2.1", "fluidsynth lgpl-2.1", "fluidsynth"),
    Notice("FreeType", "FreeType License", "freetype", "freetype"),
    Notice("HarfBuzz", "MIT", "harfbuzz", "harfbuzz"),
    Notice("libjpeg", "Independent JPEG Group", "libjpeg", "jpeg"),
    Notice("libpng", "libpng License", "libpng", "png"),
    Notice("libsndfile", "LGPL 2.1", "libsndfile lgpl-2.1 apache-2.0", "sndfile"),
    Notice("libtiff", "libtiff License", "libtiff", "tiff"),
    Notice("libwebp", "BSD", "libwebp", "webp|sharpyuv"),
    Notice("libxmp", "MIT", "libxmp", "xmp"),
    Notice("mpg123", "LGPL 2.1", "mpg123 lgpl-2.1", "mpg123"),
    Notice("Ogg and Vorbis", "BSD", "ogg-vorbis", "ogg|vorbis"),
    Notice("Opus and opusfile", "BSD", "opus", "opus"),
    Notice("Visual C++ runtime", "Microsoft, on Windows only", "visual-cpp", "vcruntime"),
    Notice("WavPack", "BSD", "wavpack", "wavpack"),
    Notice("zlib", "zlib", "zlib", r"z\.|zlib"),
)

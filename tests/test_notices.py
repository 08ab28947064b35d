import re

from minesweeper.notices import FOLDER, NOTICES, Notice
from tools import bundle


def test_every_text_is_shown():
    stems = {stem for notice in NOTICES for stem in notice.files.split()}
    assert stems == {path.stem for path in FOLDER.iterdir()}


def test_the_games_notice_is_its_licence():
    assert (
        " ".join(NOTICES[0].paragraphs()).split() == (bundle.ROOT / "LICENSE").read_text().split()
    )


def test_paragraphs_lose_no_word():
    words = re.findall(r"\w+", (FOLDER / "python.txt").read_text("utf-8"))
    assert re.findall(r"\w+", " ".join(Notice("", "", "python").paragraphs())) == words


def test_a_library_without_a_notice_is_found():
    libraries = ["libs/libSDL2_ttf-2.so.0", "zlib1.dll", "libz.so.1", "libzstd.so.1"]
    assert bundle.without_notice(libraries) == ["libzstd.so.1"]


def test_executables_get_every_weight_of_the_interface():
    source = "".join(path.read_text("utf-8") for path in bundle.ROOT.glob("minesweeper/**/*.py"))
    assert set(re.findall(r'Style\("(\w+)"', source)) == set(bundle.WEIGHTS)

import subprocess
import sys
import zipfile

import pytest

from tests.packaging.playing import output_of, play_briefly, play_everything
from tools.bundle import ROOT


def install(source, folder):
    """Both ways to start the game from a new virtual environment."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    python = folder / "bin" / "python"
    subprocess.run([sys.executable, "-m", "pip", "--python", python, "install", source], check=True)
    return [folder / "bin" / "minesweeper"], [python, "-m", "minesweeper"]


def test_the_wheel_plays_every_scene(distributions, screen, tmp_path):
    script, module = install(distributions["wheel"], tmp_path)
    play_everything(screen, script)
    play_briefly(screen, module)


@pytest.mark.parametrize("kind", ["sdist", "git"])
def test_other_installs_play(kind, distributions, screen, tmp_path):
    source = f"git+{ROOT.as_uri()}" if kind == "git" else distributions[kind]
    script, module = install(source, tmp_path)
    play_briefly(screen, script)
    play_briefly(screen, module)
    where = output_of(screen, [module[0], "-c", "import minesweeper; print(minesweeper.__file__)"])
    assert where.startswith(str(tmp_path))


def test_the_wheel_holds_all_the_art_and_one_package(distributions):
    with zipfile.ZipFile(distributions["wheel"]) as wheel:
        names = {name for name in wheel.namelist() if ".dist-info/" not in name}
    art = [*ROOT.glob("sprites/*"), *ROOT.glob("fonts/*")]
    assert {f"minesweeper/{path.relative_to(ROOT)}" for path in art} <= names
    assert {name.split("/")[0] for name in names} == {"minesweeper"}

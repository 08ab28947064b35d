import subprocess
import sys

import pytest

from tools import xserver
from tools.bundle import ROOT


@pytest.fixture
def screen():
    if not xserver.is_available():
        pytest.skip("needs Xvfb, openbox and xdotool")
    with xserver.private_screen() as screen:
        yield screen


@pytest.fixture(scope="session")
def executable(tmp_path_factory):
    if sys.platform != "linux":
        pytest.skip("these tests are of the Linux executable")
    folder = tmp_path_factory.mktemp("executable")
    spec = ROOT / "packaging" / "minesweeper.spec"
    subprocess.run([sys.executable, "-m", "PyInstaller", spec], cwd=folder, check=True)
    return folder / "dist" / "minesweeper"


@pytest.fixture(scope="session")
def distributions(tmp_path_factory):
    """The sdist, and a wheel that is built from it."""
    folder = tmp_path_factory.mktemp("distributions")
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True)
    return {"wheel": next(folder.glob("*.whl")), "sdist": next(folder.glob("*.tar.gz"))}

import pygame

from minesweeper.notices import NOTICES
from minesweeper.scenes.licences import LicenceScene, LicencesScene
from minesweeper.ui.painter import Painter


def test_the_keyboard_reaches_every_licence(menu):
    menu.keys("e l")
    for notice in NOTICES[:3]:
        menu.keys("tab return")
        assert isinstance(menu.scene, LicenceScene)
        assert menu.scene.title == notice.name
        menu.keys("escape")
    for _ in NOTICES[3:]:
        menu.key("tab")
    assert isinstance(menu.scene, LicencesScene)
    assert pygame.Rect((0, 0), menu.app.window.size).collidepoint(menu.place_of(NOTICES[-1]))
    menu.keys("return")
    assert menu.scene.title == NOTICES[-1].name


def test_a_long_text_scrolls_to_its_end_and_draws_only_what_is_in_view(menu, monkeypatch):
    python = next(notice for notice in NOTICES if notice.name == "Python")
    menu.keys("e l")
    menu.push(python)
    menu.keys("down")
    assert menu.scene.scroll > 0
    menu.keys("end")
    drawn = []
    monkeypatch.setattr(Painter, "text", lambda self, text, *_: drawn.append(text))
    menu.settle()
    assert python.paragraphs()[-1][-60:] in " ".join(drawn)
    assert len(drawn) < 80

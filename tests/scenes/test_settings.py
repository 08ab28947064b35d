import pygame
import pytest

from minesweeper.engine import sdl
from minesweeper.scenes.settings.scene import SWITCHES
from minesweeper.storage.settings import MAX_PLAYER_NAME
from minesweeper.ui.painter import SMALLEST_WINDOW
from minesweeper.ui.widgets.controls import Scrollbar, Tile


def test_each_switch_is_in_one_group_that_needs_no_scrolling(menu):
    menu.resize(SMALLEST_WINDOW)
    before, switched = menu.context.settings, []
    for keys in "e", "2", "3":
        menu.keys(keys)
        widgets = menu.scene.widgets()
        assert not any(isinstance(widget, Scrollbar) for widget in widgets)
        for tile in (widget for widget in widgets if isinstance(widget, Tile)):
            menu.push(tile.name)
            switched.append(tile.name)
    assert sorted(switched) == sorted(SWITCHES)
    assert all(getattr(menu.context.settings, name) != getattr(before, name) for name in SWITCHES)


@pytest.mark.parametrize(("typed", "size"), [("1 2", 12), ("4 1", 41), ("5", 32), ("9 9 9", 99)])
def test_a_typed_cell_size_counts_once_it_is_possible(menu, typed, size):
    menu.keys("e")
    menu.push(("fixed", True))
    menu.push("cell_size")
    menu.keys(f"{typed} escape 1")
    assert menu.table.viewport.size == size


@pytest.fixture
def name_field(menu):
    menu.keys("e 3")
    menu.push("player_name")
    return menu


def test_letters_typed_as_a_name_are_no_commands(name_field):
    name_field.keys("m k l 1 x backspace")
    assert name_field.context.settings.player_name == "mkl1"
    assert name_field.context.settings.sound


def test_a_name_takes_composed_and_pasted_text_but_no_letter_twice(name_field):
    name_field.send(pygame.KEYDOWN, key=pygame.K_e, mod=0, unicode="é")
    name_field.send(pygame.TEXTINPUT, text="é")
    name_field.send(pygame.TEXTINPUT, text="王明")
    pygame.scrap.put_text("a\r\nb\x07" + "c" * 99)
    name_field.key("v", pygame.KMOD_CTRL)
    assert name_field.context.settings.player_name == "é王明a b".ljust(MAX_PLAYER_NAME, "c")


def test_an_input_method_gets_the_keys_only_while_a_name_is_typed(name_field):
    assert is_text_input_on()
    name_field.keys("escape")
    assert not is_text_input_on()


def is_text_input_on():
    return sdl._library().SDL_IsTextInputActive()


def test_live_counters_bring_the_speed_figures_with_them(menu):
    menu.keys("e 3")
    menu.push("live_counters")
    assert menu.context.settings.details

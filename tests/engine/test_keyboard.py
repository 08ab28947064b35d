import pygame
import pytest

from minesweeper.engine.keyboard import Keyboard

ALT_GR_ON_WINDOWS = pygame.KMOD_LCTRL | pygame.KMOD_RALT


@pytest.fixture(autouse=True)
def not_a_mac(monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")


def press(code, text="", mod=0, place=0):
    event = pygame.Event(pygame.KEYDOWN, key=code, unicode=text, mod=mod, scancode=place)
    return Keyboard().press(event)


@pytest.mark.parametrize(
    ("event", "best_name"),
    [
        ((pygame.K_h, "H", pygame.KMOD_LSHIFT), "H"),
        ((pygame.K_c, "\x03", pygame.KMOD_LGUI), "Ctrl+C"),
        ((pygame.K_6, "-"), "-"),  # French
        ((pygame.K_8, "[", pygame.KMOD_MODE), "["),  # German
        ((pygame.K_9, "]", ALT_GR_ON_WINDOWS), "]"),
        ((0x445, "", 0, pygame.KSCAN_LEFTBRACKET), "["),  # Russian
        ((0x440, "", 0, pygame.KSCAN_H), "H"),
        ((pygame.K_KP_4, "", pygame.KMOD_NUM), "4"),
        ((pygame.K_KP_4,), "Left"),
        ((pygame.K_KP_ENTER, "\r", pygame.KMOD_LALT), "Alt+Enter"),
    ],
)
def test_a_key_has_the_name_that_is_printed_on_it(event, best_name):
    assert press(*event).names[0] == best_name


def test_a_french_digit_needs_no_shift():
    assert "1" in press(pygame.K_1, "&").names


def test_the_keypad_types_digits_although_text_input_is_off():
    assert press(pygame.K_KP_7, "", pygame.KMOD_NUM).text == "7"


def test_a_letter_made_with_alt_gr_is_text_and_no_command():
    key = press(pygame.K_o, "ó", ALT_GR_ON_WINDOWS)
    assert (key.text, key.names, key.held.ctrl) == ("ó", (), False)


@pytest.mark.parametrize("alt", [pygame.KMOD_LALT, pygame.KMOD_RALT, pygame.KMOD_MODE])
def test_alt_keys_are_left_to_the_desktop(alt):
    assert press(pygame.K_r, "r", alt) is press(pygame.K_TAB, "\t", alt) is None

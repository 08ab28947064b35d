"""Scenes that are a column of widgets, which scrolls if the window is too short for it."""

import pygame
from pygame import FRect

from minesweeper.engine.events import Key, Modifiers
from minesweeper.language import say
from minesweeper.scenes.common.context import AppContext
from minesweeper.scenes.common.screen import Screen
from minesweeper.ui.keys import commands
from minesweeper.ui.painter import TITLE
from minesweeper.ui.widgets.basic import GAP, Column, Curtain, Text, Widget
from minesweeper.ui.widgets.controls import (
    BUTTON_HEIGHT,
    Button,
    Control,
    Scrollbar,
    command_button,
    do_nothing,
)
from minesweeper.ui.widgets.notice import notice_card

MARGIN = 20
HEADER_HEIGHT = 68
LEAST_BUTTON_WIDTH = 88
LINE = 48  # scrolled by a notch of the wheel or an arrow
SCROLL_KEYS = {
    pygame.K_UP: -LINE,
    pygame.K_DOWN: LINE,
    pygame.K_PAGEUP: -8 * LINE,
    pygame.K_PAGEDOWN: 8 * LINE,
    pygame.K_HOME: -1e9,
    pygame.K_END: 1e9,
}


class Page(Screen):
    title = ""  # a page with a title has a header, with the way back
    widest = 720

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.scroll = 0.0

    def content(self, column: Column) -> list[Widget]:
        raise NotImplementedError

    def header_buttons(self) -> list[Button]:
        """Buttons yet to be placed, which stand beside the way back and do not scroll."""
        return []

    def back(self) -> None:
        self.context.scenes.pop()

    def widgets(self) -> list[Widget]:
        bounds, view = self.paint.bounds, self._view
        width = min(self.widest, bounds.w - 2 * MARGIN)
        column = Column(FRect((bounds.w - width) / 2, 0, width, 0))
        widgets = self.content(column)
        height = column.y + MARGIN
        self.scroll = max(0, min(self.scroll, height - view.h))
        for widget in widgets:
            widget.rect = widget.rect.move(0, view.y + 4 - round(self.scroll))
        if height > view.h + 1:
            widgets.append(self._scrollbar(height))
        if self.title:
            widgets += self._header(FRect(column.x, 0, width, HEADER_HEIGHT))
        if notice := self.context.notice:
            widgets.append(notice_card(self.paint, notice, self.context.dismiss_notice))
        return widgets

    def wheelmoved(self, x: float, y: float, held: Modifiers) -> None:
        self.scroll -= y * LINE

    def move_focus(self, widgets: list[Widget], key: Key) -> None:
        """Keys that cannot move the focus scroll instead."""
        if not self.focus.move(widgets, key):
            self.scroll += SCROLL_KEYS.get(key.code, 0)
        elif (control := self.focus.control(widgets)) and not self._is_in_header(control):
            self._scroll_to(control)

    @property
    def _view(self) -> FRect:
        top = HEADER_HEIGHT if self.title else 0
        return FRect(0, top, self.paint.bounds.w, self.paint.bounds.h - top)

    def _is_in_header(self, control: Control) -> bool:
        return control.name in (commands.BACK, *(button.name for button in self.header_buttons()))

    def _scroll_to(self, control: Control) -> None:
        wanted = control.rect.inflate(0, 2 * MARGIN)
        self.scroll += wanted.y - wanted.clamp(self._view).y

    def _scrollbar(self, height: float) -> Scrollbar:
        view = self._view

        def centre_on(share: float) -> None:
            self.scroll = share * height - view.h / 2

        rect = FRect(view.right - 16, view.y + 4, 16, view.h - 12)
        shown = self.scroll / height, view.h / height
        return Scrollbar(rect, "scrollbar", do_nothing, *shown, centre_on)

    def _header(self, rect: FRect) -> list[Widget]:
        buttons = [*self.header_buttons(), command_button(commands.BACK, self.back)]
        title = rect.copy()
        for button in reversed(buttons):
            size = max(button.natural_width(self.paint), LEAST_BUTTON_WIDTH), BUTTON_HEIGHT
            button.rect = FRect((0, 0), size).move_to(midright=title.midright)
            title.w -= button.rect.w + GAP
        curtain = Curtain(FRect(0, 0, self.paint.bounds.w, rect.h))
        return [curtain, Text(title, say(self.title), TITLE), *buttons]

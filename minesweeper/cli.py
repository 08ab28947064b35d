"""The command line: opens the window, or reports on a file or converts it."""

import argparse
import os
import re
import sys
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from minesweeper import identity
from minesweeper.console import tell
from minesweeper.model.level import LEVELS, Level
from minesweeper.model.record import Record
from minesweeper.model.rules import CLASSIC, NO_GUESS
from minesweeper.version import VERSION

FAILED, BAD_ARGUMENTS, INTERRUPTED = 1, 2, 130


class Refusal(Exception):
    """Bad input, which ends the program with one line."""

    def __init__(self, cause: object, status: int) -> None:
        super().__init__(" ".join(str(cause).split()))
        self.status = status


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(message, BAD_ARGUMENTS)

    def print_help(self, file: object = None) -> None:
        _print(self.format_help().rstrip())


def main(argv: Sequence[str] | None = None) -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    os.environ.setdefault("PATH", "")  # on Windows pygame cannot be imported without one
    is_windowed = False
    try:
        args = _parse(argv)
        is_windowed = not (args.report or args.export or args.version or args.add_to_menu)
        (_open_window if is_windowed else _run_command)(args)
    except Refusal as refusal:
        tell(f"minesweeper: {refusal}", is_error=True)
        return refusal.status
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        _report_crash(error, in_box=is_windowed)
        return FAILED
    return 0


def _report_crash(error: BaseException | None, *, in_box: bool = False) -> None:
    from minesweeper import crash

    if error:
        crash.report(error, in_box=in_box)


def _print(text: str) -> None:
    try:
        tell(text)
    except OSError as error:
        sys.stdout = None  # or Python would try once more as it exits
        raise Refusal(f"cannot print: {error.strerror}", FAILED) from error


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = _Parser(
        prog="minesweeper",
        description="Minesweeper with a coach. It opens on your game in progress, or the menu.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("source", nargs="*", metavar="FILE|CODE", help="play a board, or review a replay")
    add("--level", choices=LEVELS, type=str.lower, help="go straight to a new board")
    add("--size", type=_size, metavar="COLUMNSxROWS", help="a custom board; needs --mines")
    add("--mines", type=int, metavar="N", help="the number of mines on a custom board")
    add("--no-guess", action="store_true", help="a board that logic alone can clear")
    add("--seed", type=int, metavar="N", help="the same mines for the same first click")
    add("--report", action="store_true", help="print FILE's figures and verdict")
    add("--json", action="store_true", help="print the report as JSON")
    add("--export", type=Path, metavar="OUT", help="convert FILE to .sweep, .evf or .mbf")
    add("--data-dir", type=Path, metavar="DIR", help="keep settings and games there")
    add("--add-to-menu", action="store_true", help="install a desktop entry and icon, on Linux")
    add("--version", action="store_true", help="print the version")
    args = parser.parse_intermixed_args(argv)
    is_new = args.level or args.size
    for is_wrong, cause in (
        (
            args.level and (args.size or args.mines is not None),
            "--level goes without --size and --mines",
        ),
        ((args.size is None) != (args.mines is None), "--size and --mines go together"),
        (args.source and is_new, "give a file or a code, or --level or --size, not both"),
        (args.no_guess and not is_new, "--no-guess needs --level or --size"),
        (args.seed is not None and not is_new, "--seed needs --level or --size"),
        (args.json and not args.report, "--json needs --report"),
        (args.report and not args.source, "--report needs a file"),
        (args.export and not args.source, "--export needs a file to convert"),
        (args.data_dir and args.data_dir.is_file(), f"--data-dir {args.data_dir} is not a folder"),
        (args.add_to_menu and sys.platform in ("win32", "darwin"), "--add-to-menu is for Linux"),
    ):
        if is_wrong:
            parser.error(cause)
    return args


def _size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not COLUMNSxROWS, such as 30x16")
    return int(match[1]), int(match[2])


# Each way imports only what it needs: a report no pygame, and a new game no file formats.


def _run_command(args: argparse.Namespace) -> None:
    if args.version:
        _print(f"minesweeper {VERSION}")
    elif args.add_to_menu:
        _add_to_menu()
    else:
        record = _read(args.source)
        if args.export:
            _export(record, args.export)
        if args.report:
            from minesweeper.report import report

            _print(report(record, as_json=args.json))


def _add_to_menu() -> None:
    from minesweeper import desktop_entry

    try:
        paths = desktop_entry.install()
    except OSError as error:
        raise Refusal(f"cannot add the game to the menu: {error}", FAILED) from error
    _print("\n".join(f"Wrote {path}" for path in paths))


def _new_record(args: argparse.Namespace) -> Record | None:
    if not (args.level or args.size):
        return None
    level = LEVELS[args.level] if args.level else Level(args.size[0], args.size[1], args.mines)
    try:
        level.check()
    except ValueError as error:
        raise Refusal(error, BAD_ARGUMENTS) from error
    return Record(level, rules=NO_GUESS if args.no_guess else CLASSIC)


def _read(words: list[str]) -> Record:
    """A code that was pasted without quotes may arrive in several words."""
    from minesweeper.formats import files, text

    source = " ".join(words)
    is_text = not os.path.lexists(source) and text.looks_like_board(source)
    if len(words) > 1 and not is_text:
        raise Refusal(f"give one file or code, not {len(words)}", BAD_ARGUMENTS)
    try:
        return text.read_text(source) if is_text else files.load(source)
    except ValueError as error:
        raise Refusal(error, FAILED) from error


def _export(record: Record, path: Path) -> None:
    from minesweeper.formats import files

    try:
        files.save(record, path)
    except ValueError as error:
        raise Refusal(error, FAILED) from error


def _open_window(args: argparse.Namespace) -> None:
    record = _read(args.source) if args.source else _new_record(args)
    identity.claim()
    threading.excepthook = lambda failure: _report_crash(failure.exc_value)
    from minesweeper.app import App
    from minesweeper.engine.clock import Clock
    from minesweeper.engine.display import NoDisplay
    from minesweeper.storage.folders import data_folder

    try:
        app = App(args.data_dir or data_folder(), Clock(), record, args.seed)
    except NoDisplay as error:
        raise Refusal(error, FAILED) from error
    app.run()

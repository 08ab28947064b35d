"""A game's figures and verdict, for the terminal."""

import json
from contextlib import suppress
from typing import Any

from minesweeper.coach.analysis import Analysis, MomentKind
from minesweeper.coach.speed.figure_table import FIGURES
from minesweeper.coach.survival import survival_sentence
from minesweeper.coach.verdict import judge
from minesweeper.model.board import Status
from minesweeper.model.figures import figures_of
from minesweeper.model.playthrough import Playthrough
from minesweeper.model.record import Record
from minesweeper.solver.work import OverBudget, finish


def report(record: Record, *, as_json: bool) -> str:
    analysis = Analysis(record)
    finish(analysis.run())
    facts = _facts(Playthrough(record), analysis)
    return json.dumps(facts, indent=2) if as_json else _as_text(facts, analysis)


def _facts(game: Playthrough, analysis: Analysis) -> dict[str, Any]:
    record, figures, status = game.record, figures_of(game.record), game.board.status
    verdict = None
    if status is Status.LOST:
        with suppress(OverBudget):
            verdict = finish(judge(record))
    kinds = [moment.kind for moment in analysis.moments]
    return {
        **record.level._asdict(),
        "player": record.player,
        "status": status.value,
        "won": status is Status.WON,
        "assisted": bool(record.aids),
        **{figure.id: figure.value(figures) for figure in FIGURES.values()},
        "forced_guesses": kinds.count(MomentKind.FORCED_GUESS),
        "needless_guesses": kinds.count(MomentKind.NEEDLESS_GUESS),
        "survival": analysis.survival,
        "verdict": verdict and verdict.kind.value,
        "verdict_text": verdict and verdict.text,
    }


def _as_text(facts: dict[str, Any], analysis: Analysis) -> str:
    def figure(name: str, style: str) -> str:
        return "-" if facts[name] is None else format(facts[name], style)

    result = {"ready": "not played", "playing": "unfinished"}.get(facts["status"], facts["status"])
    is_played = facts["status"] != "ready"
    lines = {
        "Board": "{width}x{height}, {mines} mines".format(**facts),
        "Player": facts["player"],
        "Result": result + (", assisted" if facts["assisted"] and is_played else ""),
        "Time": is_played and f"{facts['time_ms'] / 1000:.3f} s",
        "3BV": "{solved_bbbv} of {bbbv}".format(**facts) if is_played else facts["bbbv"],
        "3BV/s": is_played and figure("bbbv_per_s", ".2f"),
        "Clicks": facts["clicks"],
        "Efficiency": is_played and figure("efficiency", ".0%"),
        "Guesses": is_played and survival_sentence(analysis),
        "Verdict": facts["verdict_text"],
    }
    return "\n".join(f"{name:<11} {value}" for name, value in lines.items() if value)

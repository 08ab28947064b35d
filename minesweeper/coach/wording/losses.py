"""What the verdict on a loss says. Each function shows one slide on a storyboard."""

from collections.abc import Collection, Sequence

from minesweeper.coach.slides import Mark
from minesweeper.coach.wording.phrases import a, capital, form, listed, percent
from minesweeper.coach.wording.storyboard import Storyboard
from minesweeper.model.grid import Cell
from minesweeper.solver.proofs.notes import Proof
from minesweeper.solver.proofs.steps import Pair, uses_count


def provable_mine(storyboard: Storyboard, proof: Proof) -> None:
    cell = f"the cell you opened{storyboard.at([proof.cell])}"
    storyboard.show(
        "That cell had to be a mine.", f"{_provers(storyboard, proof)} that {cell} was a mine."
    )


def wrong_flag(
    storyboard: Storyboard, flags: Sequence[Cell], risk: float, proof: Proof | None
) -> None:
    """With the proof of a safe cell under a flag or of a mine under the chord, if there was one."""
    crossed, count = storyboard.cells(flags, Mark.WRONG_FLAG, "flag"), len(flags)
    text = f"{crossed} had no mine under {form(count, 'it', 'them')}. "
    if proof and proof.cell in flags:
        text += f"{_provers(storyboard, proof)} {form(count, 'it', 'one of them')} wrong."
    elif proof:
        text += f"{_provers(storyboard, proof)} that the chord would hit a mine."
    elif risk == 1:
        text += "The flags around that number could not all be right."
    else:
        text += f"The chord was a guess, with {a(percent(risk))} chance of a mine."
    storyboard.show(f"The chord trusted {form(count, 'a wrong flag', 'wrong flags')}.", text)


def needless_guess(storyboard: Storyboard, risk: float, proof: Proof) -> None:
    provers, cell = _provers(storyboard, proof), storyboard.cells([proof.cell], Mark.SAFE)
    storyboard.show("There was a safe cell.", f"{_odds(risk)} {provers} {cell} safe.")


def missed_start(storyboard: Storyboard, risk: float, start: Cell) -> None:
    cell = capital(storyboard.cells([start], Mark.SAFE))
    storyboard.show("There was a safe cell.", f"{_odds(risk)} {cell} is this board’s safe start.")


def forced_guess(storyboard: Storyboard, risk: float, best: Cell, best_risk: float) -> None:
    if percent(risk) == percent(best_risk):
        than = "any safer" if risk <= best_risk else "much safer"
        storyboard.show("Bad luck: you had to guess.", f"{_odds(risk)} No cell was {than}.")
    else:
        cell = capital(storyboard.cells([best], Mark.GUESS))
        storyboard.show(
            "You had to guess.", f"{_odds(risk)} {cell} was safest, at {percent(best_risk)}."
        )


def fifty_fifty(storyboard: Storyboard, twins: Collection[Cell]) -> None:
    """With the two cells that shared the mine, where one number shows them."""
    outcome = f"told {storyboard.cells(twins, Mark.RING)} apart" if twins else "settled it"
    text = f"{_odds(0.5)} No number could ever have {outcome}."
    storyboard.show("Bad luck: that was a true 50/50.", text)


def first_click(storyboard: Storyboard, risk: float) -> None:
    text = (
        f"This board’s mines were laid in advance, so any first click had {a(percent(risk))} risk."
    )
    storyboard.show("Bad luck: you had to guess.", text)


def fatal_move(cells: Sequence[Cell]) -> str:
    return f"The move hit {form(len(cells), 'a mine', 'mines')} at {listed([*map(str, cells)])}."


def _odds(risk: float) -> str:
    return f"Your click had {a(percent(risk))} chance of a mine."


def _provers(storyboard: Storyboard, proof: Proof) -> str:
    """Such as "A and B prove"."""
    if any(map(uses_count, proof.shown)):
        return "Counting the mines proves"
    if isinstance(last := proof.shown[-1], Pair):
        storyboard.mark(last.shared, Mark.RING)
    clues = proof.shown_clues
    return f"{capital(storyboard.names(clues))} {form(len(clues), 'proves', 'prove')}"

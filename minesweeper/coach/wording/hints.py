"""What a hint says."""

from collections.abc import Collection

from minesweeper.coach.slides import Mark, Slide
from minesweeper.coach.wording.explanation import Explanation
from minesweeper.coach.wording.phrases import a, form, percent
from minesweeper.coach.wording.storyboard import Storyboard, Transcript
from minesweeper.model.grid import Cell
from minesweeper.solver.proofs.notes import Proof
from minesweeper.solver.proofs.steps import Pair, Single, Step, uses_count
from minesweeper.solver.work import Work

Told = tuple[tuple[Slide, ...], str]  # as slides, and as text that needs no drawing


def tell_proof(proof: Proof) -> Work[Told]:
    """Where to look, and then the lesson."""
    storyboard, transcript = Storyboard(), Transcript()
    _invite(storyboard, proof)
    yield from Explanation(storyboard, proof).teach()
    yield from Explanation(transcript, proof).teach()
    opening = f"Open {proof.cell}."
    if proof.is_wrong_flag:
        opening = f"Take the wrong flag off {proof.cell} and open it."
    return tuple(storyboard.slides), transcript.text(opening)


def tell_guess(cell: Cell, risk: float, is_flagged: bool, mines_hit: Collection[Cell]) -> Told:
    given = f"Given the {form(len(mines_hit), 'mine', 'mines')} that you hit, " if mines_hit else ""
    advice = " Take its flag off first." if is_flagged else ""
    storyboard, transcript = Storyboard(), Transcript()
    for page in storyboard, transcript:
        page.mark(mines_hit, Mark.MINE)
        if risk:
            starred, chance = page.cells([cell], Mark.GUESS), a(percent(risk))
            text = f"{starred} is the best guess, with {chance} chance"
            page.show("No cell is certain to be safe.", f"{given}{text} of a mine.{advice}")
        else:
            text = f"{page.cells([cell], Mark.SAFE)} is safe."
            page.show("The numbers alone prove nothing.", f"{given}{text}{advice}")
    return tuple(storyboard.slides), transcript.text("")


def _invite(storyboard: Storyboard, proof: Proof) -> None:
    """Point at the numbers, and give a nudge that leaves the finding to the player."""
    if any(map(uses_count, proof.shown)):
        storyboard.outline(proof.shown[-1].clues)
        title = "Count the mines that are left."
        nudge = "This one takes the mine total. How many mines are left, and where must they go?"
    else:
        title, nudge = f"Look at {storyboard.names(proof.shown_clues)}.", _nudge(proof.shown)
    storyboard.show(title, f"One of your flags is wrong. {nudge}" if proof.is_wrong_flag else nudge)


def _nudge(steps: list[Step]) -> str:
    if not all(isinstance(step, Single | Pair) for step in steps):
        return "Imagine a mine in a cell that they touch. Could they all still be right?"
    if any(isinstance(step, Pair) for step in steps):
        return "Compare the numbers that share covered cells. Where can their mines be?"
    if len(steps) > 1:
        return "First find the cells that must be mines. Which number then has all its mines?"
    return "How many mines does it touch for certain? Does it need any more?"

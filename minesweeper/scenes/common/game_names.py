"""What the screens call the rules, the grades and a game."""

from minesweeper.language import say
from minesweeper.model.record import Record
from minesweeper.model.rules import Grade, Rules, Variant

VARIANTS = {Variant.CLASSIC: "Classic", Variant.NO_GUESS: "No guessing", Variant.FAIR: "Fair"}
GRADES = {
    None: "Any",
    Grade.GENTLE: "Gentle",
    Grade.TRICKY: "Tricky",
    Grade.HARD: "Hard",
    Grade.EVIL: "Evil",
}

_ABOUT: dict[Variant | Grade, str] = {
    Variant.CLASSIC: "The mines lie at random, so now and then you have to guess.",
    Variant.NO_GUESS: "Logic alone clears every board.",
    Variant.FAIR: "No luck: a guess is safe if you had to make it, and loses if you did not.",
    Grade.GENTLE: "Logic alone, one number at a time.",
    Grade.TRICKY: "Logic alone, at times with two numbers together.",
    Grade.HARD: "Logic alone, with a step that takes three numbers or more.",
    Grade.EVIL: "Logic alone, with several steps of three numbers or more.",
}
_TITLES = {
    Variant.CLASSIC: "{level}",
    Variant.NO_GUESS: "{level}, no guessing",
    Variant.FAIR: "{level}, fair rules",
}


def about(rules: Rules) -> str:
    return _ABOUT[rules.grade or rules.variant]


def title_of(record: Record) -> str:
    level, rules = record.level.name, record.rules
    if record.daily:
        return "Daily board"
    if record.position:
        return say("{level}, from a position", level=level)
    if rules.grade:
        return say("{level}, {grade} logic", grade=GRADES[rules.grade], level=level)
    return say(_TITLES[rules.variant], level=level)

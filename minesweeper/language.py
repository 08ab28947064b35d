"""The way from a template to a sentence, and so the one place that a translation has to enter.

A template is a whole sentence with named blanks. Sentences are never glued from pieces, since
another language may need the pieces in another order.
"""


def say(template: str, /, **blanks: object) -> str:
    return template.format(**blanks)


def say_count(count: int, one: str, many: str, /, **blanks: object) -> str:
    """The singular or the plural form. Either may use the blank `count`."""
    return say(one if count == 1 else many, count=count, **blanks)

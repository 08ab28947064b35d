import pytest

from minesweeper.coach.wording.phrases import listed, percent, spelled


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0, "0%"),
        (1e-9, "<0.1%"),
        (0.004, "0.4%"),
        (0.00999, "1%"),
        (1 / 6, "17%"),
        (0.996, "99.6%"),
        (1 - 1e-9, ">99.9%"),
        (1, "100%"),
    ],
)
def test_only_a_certainty_reads_as_one(chance, words):
    assert percent(chance) == words


@pytest.mark.parametrize("chance", [-0.1, 1.1, float("nan")])
def test_what_is_no_chance_is_refused(chance):
    with pytest.raises(ValueError, match="between 0 and 1"):
        percent(chance)


def test_a_list_reads_as_one():
    assert [listed("A"), listed("AB"), listed("ABC")] == ["A", "A and B", "A, B and C"]


def test_only_small_counts_are_spelled_out():
    assert [spelled(count) for count in (2, 9, 10)] == ["Two", "Nine", "10"]

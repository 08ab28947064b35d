import pickle
from functools import partial

from minesweeper.model.trail import Trail, TrailPoint

POINTS = [TrailPoint(0, 16, 80), TrailPoint(25, -7, 12), TrailPoint(25, 3, 3), TrailPoint(90, 0, 0)]


def test_a_trail_reads_like_a_list():
    trail = Trail(POINTS[:2])
    trail.append(POINTS[2])
    trail.extend(POINTS[3:])
    assert [trail[at] for at in range(-4, 4)] == POINTS * 2
    for part in slice(None), slice(1, 3), slice(-2, 9), slice(3, 1), slice(None, None, 2):
        assert list(trail[part]) == POINTS[part]


def test_steps_lead_from_any_point_to_the_rest():
    trail = Trail(POINTS)
    assert trail.steps(1, 2) == [25, -23, -68]
    for known in range(5):
        copy = trail[:known]
        copy.take_steps(trail.steps(known))
        assert copy == trail


def test_a_deferred_trail_is_worked_out_once_and_only_when_used():
    answers = [[5, 6, 7]]
    trail = Trail.deferred(answers.pop)
    assert answers
    assert (len(trail), trail[0]) == (1, (5, 6, 7))


def test_a_deferred_trail_can_go_to_another_process():
    trail = Trail.deferred(partial(range, 3))
    assert pickle.loads(pickle.dumps(trail)) == Trail([(0, 1, 2)])

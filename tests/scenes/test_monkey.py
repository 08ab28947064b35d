from tools.monkey import Monkey


def test_a_monkey_breaks_nothing(tmp_path):
    monkey = Monkey(tmp_path, seed=1)
    monkey.run(3000)
    assert len(monkey.visits) >= 6

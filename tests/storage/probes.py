"""Ways to see what a store has done."""

import sqlite3
import time
from contextlib import closing


def notices(store):
    return list(iter(store.take_notice, None))


def log_of(path):
    return path.with_name(f"{path.name}-wal")


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement, values).fetchall()


def eventually(condition):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return result

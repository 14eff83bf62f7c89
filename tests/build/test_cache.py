import random
import sqlite3
from contextlib import closing

import pytest

from stp.build.cache import FILE, Cache

VALUES = {f"key {number}": bytes([number]) * 3_000 for number in range(20)}


@pytest.fixture
def filled(workspace):
    with Cache() as cache:
        cache.put("output", "stage", VALUES)
    return workspace / FILE


def test_reading_makes_no_file(workspace):
    with Cache() as cache:
        assert cache.get("output", "key") is None
    assert list(workspace.iterdir()) == []


@pytest.mark.parametrize("change", ["value = x'00'", "value = 'text'", "value = null", "checksum = 'other'"])
def test_an_altered_row_is_a_miss(filled, change):
    with closing(sqlite3.connect(filled)) as connection, connection:
        connection.execute(f"update entries set {change} where key = 'key 1'")
    with Cache() as cache:
        assert cache.get("output", "key 1") is None
        assert cache.get("output", "key 2") == VALUES["key 2"]


@pytest.mark.parametrize("seed", range(40))
def test_a_damaged_file_gives_the_right_bytes_or_none_and_can_be_written_again(filled, seed):
    dice = random.Random(seed)
    content = bytearray(filled.read_bytes())
    start = dice.randrange([100, 4_096, 12_288, len(content)][seed % 4])
    content[start : start + 64] = dice.randbytes(64)
    filled.write_bytes(content[: dice.randrange(len(content))] if seed % 5 == 0 else content)
    with Cache() as cache:
        assert all(cache.get("output", key) in (value, None) for key, value in VALUES.items())
        cache.put("output", "stage", VALUES)
        assert cache.get("output", "key 3") in (VALUES["key 3"], None)
        cache.put("output", "stage", {"new": b"1"})
        assert cache.get("output", "new") == b"1"


def test_the_cache_may_be_deleted_while_it_is_open(filled):
    with Cache() as cache:
        cache.put("output", "stage", {"a": b"1"})
        filled.unlink()
        filled.parent.rmdir()
        cache.put("output", "stage", {"b": b"2"})
        assert cache.get("output", "b") == b"2"

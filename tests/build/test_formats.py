import pytest
from hypothesis import given
from hypothesis import strategies as st

from stp.build.explain import file_changes, setting_changes
from stp.build.hashing import digest_of, unix_lines
from stp.build.lock import Entry, Lock, read_lock, write_lock
from stp.build.record import Reply, decode_record, encode_record
from stp.errors import BadInput

LOCK = Lock(1, {"café": Entry("pack", {"k": 60}, {"a.txt": "1"}, {"split": "2"}, {"pack.json": "3"})})


@given(st.dictionaries(st.text(max_size=8), st.builds(Reply, st.text(), st.text(), st.text(), st.binary())))
def test_a_record_keeps_any_reply_through_a_windows_checkout(replies):
    checked_out = encode_record(replies).replace(b"\n", b"\r\n")
    assert decode_record(checked_out, "record") == replies


@given(st.dictionaries(st.text(), st.integers(0, 99)))
def test_the_order_of_a_map_does_not_reach_its_digest(value):
    assert digest_of(value) == digest_of(dict(reversed(value.items())))


@given(st.text("a\r\n").map(str.encode))
def test_line_ends_are_settled_in_one_pass(content):
    assert unix_lines(unix_lines(content)) == unix_lines(content)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_lock_reads_back_however_an_editor_saved_it(workspace, encoding):
    write_lock(LOCK)
    path = workspace / "stp.lock"
    path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    assert read_lock() == LOCK


@pytest.mark.parametrize(
    ("text", "message"),
    [('{\n<<<<<<< HEAD\n"format": 1}', "stp.lock is damaged.*Finish the merge"), ('{"format": 2}', "Upgrade stp")],
)
def test_a_lock_that_cannot_be_read_says_what_to_do(workspace, text, message):
    (workspace / "stp.lock").write_text(text)
    with pytest.raises(BadInput, match=message):
        read_lock()


def test_changes_are_told_in_a_designers_words():
    assert setting_changes({"k": 60, "a": {"b": 1}}, {"k": 100, "a": {"b": 1}}) == {"k": "k: 60 → 100"}
    changes = file_changes({"a": "1", "b": "1", "c": "1"}, {"a": "2", "b": "2", "d": "1"}, ("story", "stories"))
    assert changes == ["two stories changed (a, b)", "one story added (d)", "one story removed (c)"]

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stp.errors import BadInput
from stp.game.logs.files import MAX_LOG_BYTES, log_files, read_log
from stp.game.logs.jsonl import decode_logs, encode_log
from stp.game.logs.records import Found, Note, pack_hash
from stp.game.logs.simulate import simulate
from stp.game.policy import ARCHETYPES
from stp.game.rules import compile_rules
from tests.game.logs.mappings import mapping
from tests.game.playable import plain_pack


@pytest.fixture(scope="module")
def logs():
    return simulate(compile_rules(plain_pack(turns_per_stage=3)), ARCHETYPES["random"], range(3), "Zoë")


def read(tmp_path, data):
    (path := tmp_path / "game.jsonl").write_bytes(data)
    return [entry.log if isinstance(entry, Found) else entry.kind for entry in read_log(path, mapping())]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\n\n", "\r"])
def test_a_log_reads_the_same_however_an_editor_saved_it(tmp_path, logs, encoding, newline):
    text = encode_log(logs[0]).decode().replace("\n", newline)
    assert read(tmp_path, text.encode(encoding)) == [logs[0]]


def test_a_log_that_a_data_tool_rewrote_keeps_its_seed_and_ending(tmp_path, logs):
    rows = [json.loads(line, parse_int=float) for line in encode_log(logs[0]).splitlines()]
    assert read(tmp_path, json.dumps(rows, indent=2).encode()) == [logs[0]]


def test_a_damaged_header_is_reported_and_not_read_as_ids_alone(tmp_path, logs):
    assert read(tmp_path, encode_log(logs[0]).replace(b'"format":1', b'"format":null')) == ["cut_off"]


def test_logs_joined_into_one_file_are_each_read(tmp_path, logs):
    assert read(tmp_path, b"".join(b"\xef\xbb\xbf" + encode_log(log) for log in logs)) == logs


@given(st.data())
def test_a_log_cut_anywhere_keeps_its_whole_rows_and_says_so(logs, data):
    text = encode_log(logs[0]).decode()
    cut = text[: data.draw(st.integers(text.index("\n"), len(text) - 2))]
    *notes, found = decode_logs(cut, "log")
    whole = [line for line in cut.split("\n") if line in text.split("\n")[:-1]]
    assert found.log.turns == logs[0].turns[: len(whole) - 1]
    clean = cut.endswith("\n") or cut.endswith(whole[-1])
    assert ([note.kind for note in notes], found.log.ending) == (
        ([], "abandoned") if clean else (["cut_off"], "unknown")
    )


@given(st.data())
def test_damage_gives_logs_notes_or_a_message_and_never_a_crash(tmp_path_factory, logs, data):
    sound = encode_log(logs[1])
    start, length = data.draw(st.integers(0, len(sound))), data.draw(st.integers(0, 300))
    path = tmp_path_factory.getbasetemp() / "damaged.jsonl"
    path.write_bytes(sound[:start] + data.draw(st.binary(max_size=8)) + sound[start + length :])
    try:
        entries = read_log(path, mapping())
    except BadInput as error:
        assert "damaged.jsonl" in str(error)
    else:
        assert entries and all(isinstance(entry, Found | Note) for entry in entries)


@pytest.mark.parametrize("data", [b"", b"notes to self", b'{"format": 1, "events": []}', b"\x89PNG\0\0\0\xff"])
def test_another_file_among_the_logs_is_passed_over_with_a_note(tmp_path, data):
    assert read(tmp_path, data) == ["not_a_log"]


def test_a_newer_format_is_refused(tmp_path, logs):
    with pytest.raises(BadInput, match=r"format 2.*Upgrade"):
        read(tmp_path, encode_log(logs[0]).replace(b'"format":1', b'"format":2'))


def test_files_past_the_limits_are_refused(tmp_path):
    with pytest.raises(BadInput, match="nested too deeply"):
        read(tmp_path, b"[" * 100_000)
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(MAX_LOG_BYTES + 1)
    with pytest.raises(BadInput, match="the limit is 256 MB"):
        read_log(tmp_path / "huge.csv", mapping())


def test_a_folder_is_searched_at_every_depth_but_not_for_litter(tmp_path):
    for name in ("a/b/one.JSONL", "two.csv", "._two.csv", "__MACOSX/two.csv", "~$two.csv", "photo.png"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    assert [path.name for path in log_files(tmp_path)] == ["one.JSONL", "two.csv"]


def test_a_packs_hash_follows_its_rules_and_not_its_prose():
    pack = plain_pack()
    before = pack_hash(pack)
    pack.title = pack.events[0].options[0].text = pack.events[0].descriptions[0].text = "Reworded."
    assert pack_hash(pack) == before
    pack.events[0].options[0].effects["standing"] = 77
    assert pack_hash(pack) != before

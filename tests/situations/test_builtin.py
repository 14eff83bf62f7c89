import dataclasses
import sys

import msgspec
import pytest
from msgspec import structs

from stp.build.replies import MemoryJournal
from stp.corpus.records import Scene, Speech
from stp.errors import BadInput
from stp.situations.builtin import WEIGHTS_VARIABLE, read_builtin, skim, weights_path
from stp.situations.classifier import model
from stp.situations.taxonomy import load_taxonomy

TAXONOMY = load_taxonomy("taxonomies/situations")
ACTS = {
    "money_request": "Would you lend me six shillings until the fleet is paid?",
    "debt_demand": "You owe me for nine weeks' lodging, and I want it paid to-day.",
    "job_offer": "I'll give you a job in my foundry at twelve dollars a week. Will you take it?",
    "threat": "Touch that rope again and I'll break every bone in your body.",
    "invitation": "Won't you come and have supper with us at the lighthouse on Friday?",
}
IDLE = "The tide was out, and the boats lay on their sides in the mud."
TALE = "We lay off the island for three weeks that winter, and the ice closed in behind the ship. " * 6
REPLIES = ("No, I won't do it, and that's final.", "No, Captain Orme, I won't do it, whatever he says.")
PROPHECIES = (
    "I see it in the cards: you will cross the sea and marry a dark stranger.",
    "The stars foretell that you will be rich before the year is out.",
    "It is written in your palm that you will die far from home.",
)


def scene(index, *speeches):
    text = "\n\n".join(f'"{speech}"' for speech in speeches)
    return Scene("sea.txt", "Ebb", index, text, tuple(Speech(speech, f'"{speech}"') for speech in speeches))


SCENES = (
    scene(0, *ACTS.values()),
    scene(1, IDLE, *REPLIES, "", "?", "Aye."),
    scene(2, TALE + "Now I beg you, for pity's sake, help me to find my son."),
    scene(3, ACTS["threat"]),
    scene(4),
)


class Witness(MemoryJournal):
    def __init__(self, replies=()):
        super().__init__()
        self.heard = []
        for entry in replies:
            super().record(*entry)

    def record(self, task, model, replies):
        self.heard.append((task, model, replies))
        super().record(task, model, replies)

    @property
    def scenes_read(self):
        return [request for *_, replies in self.heard for request, _ in replies]


@pytest.fixture(scope="module")
def first():
    journal = Witness()
    return read_builtin(SCENES, TAXONOMY, journal), journal.heard


def with_prophecy(examples):
    added = structs.replace(TAXONOMY.types["advice"], examples=examples)
    return structs.replace(TAXONOMY, types={**TAXONOMY.types, "prophecy": added})


def test_plain_acts_are_typed_and_description_is_not(first):
    lines = first[0].lines
    assert [line.signal.type for line in lines if line.usable][:5] == list(ACTS)
    assert IDLE not in [line.text for line in lines]
    assert all(0 <= line.merit <= line.signal.confidence <= 1 for line in lines)


def test_a_long_speech_is_trimmed_to_its_act_and_quoted_whole(first):
    (line,) = [line for line in first[0].lines if line.signal.source == SCENES[2].id]
    assert (line.signal.type, line.text) == ("plea", "Now I beg you, for pity's sake, help me to find my son.")
    assert line.signal.evidence == SCENES[2].text


def test_only_a_reply_that_anyone_could_say_is_usable(first):
    assert [(line.signal.type, line.usable) for line in first[0].replies] == [
        ("reply_refuse", True),
        ("reply_refuse", False),
    ]


def test_a_repeated_speech_counts_once(first):
    assert [(refusal.source, refusal.reason) for refusal in first[0].rejected] == [(SCENES[3].id, "duplicate")]


def test_a_record_is_replayed_with_no_encoder(first, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    assert read_builtin(SCENES, TAXONOMY, Witness(first[1])) == first[0]


def test_an_edit_has_its_own_scene_read_again_with_the_same_verdicts(first):
    journal = Witness(first[1])
    edited = scene(0, *ACTS.values(), IDLE)
    assert read_builtin((edited, *SCENES[1:]), TAXONOMY, journal).lines == first[0].lines
    assert journal.scenes_read == [[*ACTS.values(), IDLE]]


def test_a_record_is_not_used_for_other_weights(first, tmp_path, monkeypatch):
    shipped = model.load(weights_path())
    model.save(dataclasses.replace(shipped, ranker=shipped.ranker / 2), tmp_path / "other.npz")
    monkeypatch.setenv(WEIGHTS_VARIABLE, str(tmp_path / "other.npz"))
    assert read_builtin(SCENES[:1], TAXONOMY, Witness(first[1])).lines[0].merit < first[0].lines[0].merit


@pytest.mark.parametrize("damage", [b"", b"{", b'{"0": ["plea"]}', msgspec.json.encode({9: ["plea", 0, 5, 500, 400]})])
def test_a_damaged_record_is_named(first, damage):
    damaged = [(task, name, [(request, damage) for request, _ in replies]) for task, name, replies in first[1]]
    with pytest.raises(BadInput, match=r"sea\.txt#Ebb#0 is damaged"):
        read_builtin(SCENES, TAXONOMY, Witness(damaged))


@pytest.mark.parametrize("content", [None, b"", b"PK\x03\x04", b"weights"])
def test_a_file_that_holds_no_weights_is_named(content, tmp_path, monkeypatch):
    if content is not None:
        (tmp_path / "mine.npz").write_bytes(content)
    monkeypatch.setenv(WEIGHTS_VARIABLE, str(tmp_path / "mine.npz"))
    with pytest.raises(BadInput, match=r"mine\.npz"):
        read_builtin(SCENES, TAXONOMY, MemoryJournal())


def test_a_new_type_is_found_by_its_examples():
    foretold = "The tea leaves say that you will come into a fortune and travel over water."
    reading = read_builtin([scene(0, foretold, ACTS["threat"], IDLE)], with_prophecy(PROPHECIES), MemoryJournal())
    assert [line.signal.type for line in reading.lines] == ["prophecy", "threat"]


def test_a_new_type_without_examples_stops_a_reading_but_not_a_skim(first):
    with pytest.raises(BadInput, match=r"`prophecy`.*3 or more `examples`"):
        read_builtin(SCENES, with_prophecy(PROPHECIES[:2]), MemoryJournal())
    assert skim(SCENES, with_prophecy(()), Witness(first[1])) == first[0]


def test_a_type_that_the_taxonomy_drops_is_not_found():
    types = {name: entry for name, entry in TAXONOMY.types.items() if name != "threat"}
    reading = read_builtin(SCENES[:1], structs.replace(TAXONOMY, types=types), MemoryJournal())
    assert [line.signal.type for line in reading.lines if line.usable] == [name for name in ACTS if name != "threat"]


def test_the_shipped_weights_are_small():
    assert weights_path().stat().st_size < 5_000_000

import copy
import json
from pathlib import Path

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st

from stp.errors import BadInput
from stp.game.numbers import list_numbers, pinned_numbers, with_values
from stp.game.packfile import MAX_BYTES, decode_pack, encode_pack, pack_schema, read_pack, with_numbers
from stp.game.rules import compile_rules
from tests.game.drafts import synthetic_draft

PACK = synthetic_draft(1, stages=2, turns_per_stage=6, characters=3)
PACK.title = "The Café’s “5” Rules"
TEXT = encode_pack(PACK).decode()
SAVED = {
    "plain": TEXT.encode(),
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "Windows": TEXT.replace("\n", "\r\n").encode("cp1252"),
    "UTF-16": TEXT.encode("utf-16"),
    "one line": json.dumps(json.loads(TEXT), separators=(",", ":")).encode(),
    "tabs, sorted": json.dumps(json.loads(TEXT), indent="\t", sort_keys=True).encode(),
}


def refusal(text):
    with pytest.raises(BadInput) as error:
        decode_pack(text.encode(), "pack.json")
    return str(error.value)


def edited(edit):
    document = json.loads(TEXT)
    edit(document)
    return json.dumps(document, indent=2)


@pytest.mark.parametrize("form", SAVED)
def test_a_pack_reads_and_takes_new_numbers_however_it_was_saved(form):
    assert decode_pack(SAVED[form], "pack.json") == PACK
    changed = copy.deepcopy(PACK)
    changed.economy.debt_limit, changed.events[1].cooldown, changed.events[1].weight = 987654, 3, 7
    assert decode_pack(with_numbers(SAVED[form], changed), "pack.json") == changed


@pytest.mark.parametrize("form", SAVED)
def test_new_numbers_change_no_other_byte(form):
    changed = copy.deepcopy(PACK)
    changed.economy.debt_limit = 2
    after = with_numbers(SAVED[form], changed)
    assert [(a, b) for a, b in zip(SAVED[form], after, strict=True) if a != b] == [(ord("1"), ord("2"))]


def test_a_designers_own_keys_survive_new_numbers():
    own = {"art": {"debt_limit": 1, "sizes": [1.50, {"a": '"}]'}]}, "_cooldown": 4}
    data = edited(lambda pack: pack["events"][0].update(own)).encode()
    after = with_numbers(data, with_values(PACK, [n.value * (1 + n.is_quantity) for n in list_numbers(PACK)]))
    assert own.items() <= json.loads(after)["events"][0].items()


@pytest.mark.parametrize(
    ("right", "typo", "nearest"),
    [
        ('"standing":', '"standng":', "standing"),
        ('"skills.craft":', '"craft":', "skills.craft"),
        ('"skill": "skills.wits"', '"skill": "wit"', "skills.wits"),
        ('"speaker": "person1"', '"speaker": "Person1"', "person1"),
        ('"effects":', '"efects":', "effects"),
        ('"requires":', '"require":', "requires"),
        ('"debt_limit":', '"debtLimit":', "debt_limit"),
        ('"archetype"', '"archetpye"', "archetype"),
    ],
)
def test_a_typo_gets_its_line_and_the_nearest_name(right, typo, nearest):
    message = refusal(TEXT.replace(right, typo, 1))
    assert message.startswith(f"pack.json:{TEXT[: TEXT.index(right)].count(chr(10)) + 1}:")
    assert f"The nearest is {nearest}." in message.replace('"', "")


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ('"debt_limit": 1', '"debt_limit": 1,', "no comma before"),
        ('"debt_limit": 1', '"debt_limit": 1 // low', "no comments"),
        ('"debt_limit": 1', '"debt_limit": +1', "plus sign"),
        ('"debt_limit": 1', "“debt_limit”: 1", "straight double"),
        ('"debt_limit": 1', '"debt_limit": "1"', "economy.debt_limit: this must be a whole number"),
        ('"debt_limit": 1', '"debt_limit": 1.5', "whole number"),
        ('"debt_limit": 1', '"debt_limit": true', "whole number"),
        ('"debt_limit": 1', '"debt_limit": 0', "Use 1 to 1,000,000"),
        ('"debt_limit": 1', '"debt_limit": 1, "debt_limit": 2', "given twice"),
        ('"debt_limit": 1', '"debt_limit": ' + "9" * 5000, "thousands of digits"),
        ('"debt_limit": 1', '"debt_limit": 1, "x": ' + "[" * 100_000, "nested more than 64"),
        ('"pay_every": 1,', "", '"pay_every" is missing'),
        ('"format": 1', '"format": 2', "Upgrade stp"),
        ('"format": 1', '"format": 1, "pinned": ["economy.debt_limt"]', 'nearest is "economy.debt_limit"'),
        ('"id": "event2"', '"id": "event1"', "an earlier one has the id"),
        ('"start": {}', '"start": {"standing": 200}', "Use 0 to 100"),
        ('"turns": 6', '"turns": 5000', "the limit is 2,000"),
        ('"flags.memory1": 1', '"flags.memory1": 5', "a flag is yes or no"),
        ('"name": "synthetic"', '"name": "\\ud800"', "half of a"),
        (TEXT, TEXT[: TEXT.index('"events"')], "ends too soon"),
        (TEXT, "", "is empty"),
        (TEXT, "[1]", "is not a pack"),
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_a_fault_is_named(right, wrong, cause):
    assert cause in refusal(TEXT.replace(right, wrong, 1))


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    with (path := tmp_path / "pack.json").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(BadInput, match="limit is 32 MB"):
        read_pack(path)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=5), inner, max_size=2),
    max_leaves=3,
)


def reads_or_is_refused(data):
    try:
        pack = decode_pack(data, "pack.json")
    except BadInput as error:
        assert str(error).startswith("pack.json")
    else:
        assert compile_rules(pack).to_pack() == pack
        assert with_numbers(data, pack) == data


@given(st.data())
def test_any_value_anywhere_gives_a_pack_or_a_message(data):
    holder = document = json.loads(TEXT)
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (isinstance(holder[key], dict | list) and holder[key] and data.draw(st.integers(0, 4))):
            break
        holder = holder[key]
    holder[key] = data.draw(JSON)
    reads_or_is_refused(json.dumps(document).encode())


@given(st.integers(0, len(TEXT)), st.integers(0, 9), st.text('{}[]",:\\ 1-ae\n', max_size=3))
def test_any_slip_of_the_keys_gives_a_pack_or_a_message(at, cut, typed):
    reads_or_is_refused((TEXT[:at] + typed + TEXT[at + cut :]).encode())


def test_a_pin_covers_an_address_what_is_under_it_or_a_pattern():
    numbers = list_numbers(PACK)

    def covered(pin):
        return {numbers[index].address for index in pinned_numbers(numbers, [pin])}

    assert covered("stages.*.upkeep") == {"stages.stage1.upkeep", "stages.stage2.upkeep"}
    assert "events.event1.weight" in covered("events.event1")
    assert "events.event10.weight" not in covered("events.event1")


def test_the_published_schema_is_current_and_accepts_a_pack():
    published = json.loads((Path(__file__).parents[2] / "docs" / "pack.schema.json").read_text())
    assert published == pack_schema(), "run: python -m stp.game.packfile > docs/pack.schema.json"
    jsonschema.validate(json.loads(TEXT), published)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(json.loads(edited(lambda pack: pack["events"][0].pop("options"))), published)

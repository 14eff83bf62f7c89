import csv
import io
import json
import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from stp.errors import BadInput
from stp.game.logs.mapping import mapped_logs
from stp.game.logs.records import Found
from tests.game.logs.mappings import mapping

TABLE = "session,turn,event,choice\na1,1,past_due,pay\na1,2,insult,laugh\nb2,1,past_due,argue\n"
GAMES = {"a1": [("past_due", "pay"), ("insult", "laugh")], "b2": [("past_due", "argue")]}


def logs(text, settings):
    return [entry.log for entry in mapped_logs(text, "export", settings) if isinstance(entry, Found)]


def games(text, settings):
    return {log.player: [(turn.event, turn.option) for turn in log.turns] for log in logs(text, settings)}


def test_the_manuals_examples_read_as_it_says():
    manual = Path(__file__).parents[3].joinpath("docs", "playtesting.md").read_text(encoding="utf-8")
    examples = re.findall(r"```(?:json|csv)\n([^`]+)```\s+```yaml\n([^`]+)```", manual)
    assert len(examples) == 2
    for text, config in examples:
        fields = {key: value for key, value in yaml.safe_load(config).items() if key != "defaults"}
        assert games(text, mapping(**fields)) == GAMES
        assert [log.ending for log in logs(text, mapping(**fields))] == ["top", "abandoned"]


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        TABLE.replace(",", ";"),
        TABLE.replace(",", "\t"),
        TABLE.replace(",", " , "),
        "Playtest, week 2\n\n" + TABLE + ",,,\n",
        TABLE.replace("session,turn,event,choice", "Session,TURN,Event ,Choice"),
        TABLE.replace("a1,2", ",2"),
        TABLE.replace(",1,", ",1.0,"),
        TABLE.replace(",1,", ",1.000E+00,"),
        TABLE.replace("a1,2", "\uff411\u00a0,2"),
        TABLE + TABLE,
        "session,turn,event,choice\na1,2,insult,laugh\nb2,1,past_due,argue\na1,1,past_due,pay",
    ],
)
def test_a_table_reads_the_same_as_spreadsheets_save_it(text):
    assert games(text, mapping("csv")) == GAMES


@given(
    st.dictionaries(
        st.from_regex(r"g[0-9]{1,3}", fullmatch=True),
        st.lists(
            st.tuples(*[st.from_regex(r'[a-zé][a-z,;"_ ]{0,6}[0-9]', fullmatch=True)] * 2), min_size=1, max_size=4
        ),
        min_size=1,
        max_size=3,
    ),
    st.sampled_from(",;\t"),
)
def test_tables_json_lines_and_nested_json_give_the_same_games(played, separator):
    header = ["session", "turn", "event", "choice"]
    rows = [[name, turn, *ids] for name, turns in played.items() for turn, ids in enumerate(turns)]
    csv.writer(table := io.StringIO(), delimiter=separator, lineterminator="\n").writerows([header, *rows])
    lines = "\n".join(json.dumps(dict(zip(header, row, strict=True))) for row in rows)
    sessions = [
        {"id": name, "history": [{"card": {"id": event}, "choice": {"id": option}} for event, option in turns]}
        for name, turns in played.items()
    ]
    assert games(table.getvalue(), mapping("csv")) == games(lines, mapping("csv")) == played
    assert games(json.dumps({"sessions": sessions}, indent=2), mapping("nested")) == played


def test_the_optional_fields_are_read():
    text = 'event,option,shown,roll,owed,result\n3,1,1|2,FALSE,"$1,250.00",\n4,2,,,(40),Bankrupt\n'
    (log,) = logs(text, mapping(offered="shown", check="roll", debt="owed", ending="result"))
    assert [(turn.event, turn.offered, turn.check, turn.state) for turn in log.turns] == [
        ("3", ("1", "2"), False, {"debt": 1250}),
        ("4", (), None, {"debt": 40}),
    ]
    assert log.ending == "ruin"


def test_a_document_cut_off_keeps_its_whole_turns():
    text = '{"sessions": [{"id": "a1", "history": [{"card": {"id": "x"}, "choice": {"id": "y"}}, {"card": {"id": "z'
    note, found = mapped_logs(text, "export", mapping("nested"))
    assert (note.kind, len(found.log.turns), found.log.ending) == ("cut_off", 1, "unknown")


@pytest.mark.parametrize(
    ("text", "fields", "message"),
    [
        (TABLE, {"game": ""}, "two different rows for turn 1.*playlog.game"),
        (TABLE, {"debt": "owed"}, "no columns named 'owed'"),
        (TABLE.replace("a1,2", "a1,two"), {}, "'two', which is not a number"),
        (TABLE, {"ending": "event"}, "'insult', which playlog.endings does not list"),
    ],
)
def test_what_cannot_be_read_for_sure_is_named(text, fields, message):
    with pytest.raises(BadInput, match=message):
        logs(text, mapping("csv", **fields))


def test_a_first_choice_with_no_game_is_not_made_a_game_of_its_own():
    with pytest.raises(BadInput, match="first choice has no 'session'"):
        games(TABLE.replace("a1,1", ",1"), mapping(game="session", option="choice"))

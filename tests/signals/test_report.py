import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from msgspec.structs import replace

from stp.signals.chatlog import parse_log
from stp.signals.compose import compose_report
from stp.signals.grounding import check_report
from stp.signals.lexicon import default_lexicon
from stp.signals.report import escape, read_report, to_markdown
from stp.signals.story import find_story

CALM = "No speculative trading took place, a calm reception."


def story_of(records, graph=None):
    return find_story(parse_log(records, graph or {}), 30, default_lexicon())


def kinds(goal, story, **changes):
    markdown = to_markdown(replace(compose_report(goal, story), **changes))
    return [fault.partition(":")[0] for fault in check_report(markdown, goal, story)]


@pytest.fixture
def calm(sample):
    goal, story = sample
    scale = replace(story.signals.sim_scale, market_stress="none_observed")
    return goal, replace(story, trades=[0, 0, 0], traders=[], signals=replace(story.signals, sim_scale=scale))


def test_the_samples_report(sample, file_regression):
    file_regression.check(to_markdown(compose_report(*sample)), extension=".md", encoding="utf-8")


def test_a_report_is_read_back_leniently():
    findings = "### SLOT=Market - Dear\nOne.\nTwo.\ncitation: Ann\n### slot=weather – Wet\nRain.\n_Citation: Bob_\n" * 3
    report = read_report(f"Preamble\n## VERDICT\n  Yes,\n\n {'very ' * 100}\n## key findings\n{findings}")
    assert (report.brief, report.verdict[:9], len(report.verdict)) == ("", "Yes, very", 400)
    assert [(f.slot, f.title, f.body, f.citation, f.accent_color) for f in report.findings] == 2 * [
        ("market", "Dear", "One. Two.", "Ann", "#6EE7B7"),
        ("weather", "Wet", "Rain.", "Bob", "#22D3EE"),
    ]


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*"*_`[]()<>#!\\&;-+=|~.a \n", "12.", "amp", "http://x"]), max_size=8).map("".join))
def test_escaped_text_stays_text_in_markdown(text):
    tokens = MarkdownIt().parse(escape(text))
    assert {token.type for token in tokens} <= {"paragraph_open", "inline", "paragraph_close"}
    inline = [child for token in tokens for child in token.children or []]
    assert {child.type for child in inline} <= {"text"}
    assert "".join(child.content for child in inline) == " ".join(text.split())


NAMES = ["Ann", "K.G.M.", "Round 2 Ltd.", "city council", "Zoë <b>", "Sold_Out Bank", "Ann"]
TEXTS = ["We oppose tolls", "We support trams", "We support trams", 'He sold shares in "round 3". Google!', "", "## a"]
RECORDS = st.tuples(
    st.integers(0, len(NAMES) - 1),
    st.sampled_from(["create_post"] * 5 + ["reply", "buy", "sell", "do_nothing"]),
    st.sampled_from(TEXTS),
    st.integers(0, 4),
)


@settings(max_examples=100)
@given(st.lists(RECORDS, max_size=8) | st.lists(RECORDS, min_size=30, max_size=40), st.sampled_from(["", "Will it?"]))
def test_builtin_prose_passes_the_checks_and_reads_back_on_any_log(act, records, goal):
    story = story_of([act(NAMES[who], text, kind=kind, at=at, agent_id=who) for who, kind, text, at in records])
    report = compose_report(goal, story)
    assert check_report(to_markdown(report), goal, story) == []
    assert read_report(to_markdown(report)) == report


@pytest.mark.parametrize("name", ["simswarm_demo_box_office", "simswarm_demo_social_media_trial"])
def test_builtin_prose_passes_the_checks_on_real_runs(real_data, name):
    run = json.loads((real_data / f"signals/real-logs/{name}.json").read_bytes())
    assert kinds(run["goal"], story_of(run["chat_log"], run["graph"])) == []


@pytest.mark.parametrize(
    ("sentence", "kind"),
    [
        ("The toll was opposed by Northgate Freight.", "name not in the signals"),
        ("The toll was opposed by the Haulage Council.", "name not in the signals"),
        ("Microsoft was against the toll.", "name not in the signals"),
        ("Apple opposed the toll.", "name not in the signals"),
        ("Ruth Okafor and the EPA agreed.", "name not in the signals"),
        ("Ruth Smith chaired it.", "name not in the signals"),
        ("Opinion turned in round 7.", "round number"),
        ("Opinion turned in rounds five to eight.", "round number"),
        ("Opinion turned by the third round.", "round number"),
        ("Ruth Okafor said “the toll is daylight robbery”.", "quote not in the signals"),
        ("Support reached 85%.", "figure not in the signals"),
        ("Ruth Okafor bought shares in the bridge.", "trade that never happened"),
        ("Ruth Okafor, who took no side, bought shares in the bridge.", "trade that never happened"),
        ("Wend Ferry Company sold its shares.", "trade that never happened"),
    ],
)
def test_an_invention_is_caught(sample, sentence, kind):
    assert kinds(*sample, brief=f"The town argued. {sentence}") == [kind]


@pytest.mark.parametrize(
    "sentence",
    [
        "Critics objected, and Kestrel Haulage's lawyers led the Opposition Bloc.",
        "Meanwhile Ruth Okafor kept order. Ultimately, residents came round to a year-round pass.",
        "Marlow’s Bakery said that “a toll on deliveries is unworkable” in Weeks 1–2.",
        "In the Late phase the Repairs-focused supports group had 5 members. Nobody shares that view.",
        "Kestrel Haulage sold its shares, while Ruth Okafor never traded.",
    ],
)
def test_grounded_prose_is_let_through(sample, sentence):
    assert kinds(*sample, brief=sentence) == []


@pytest.mark.parametrize(
    ("market", "expected"),
    [
        (CALM, []),
        ("Nobody bought or sold. There were no trades, which suggests calm.", []),
        ("No trading took place: nothing was bought, sold or wagered.", []),
        ("The market was quiet.", ["calm market not stated"]),
        (f"{CALM} Kestrel Haulage bought heavily.", ["trade that never happened"]),
        ("No speculative trading took place, but prices rose late on.", ["trade that never happened"]),
        (f"{CALM} With no doubts left, traders piled in.", ["trade that never happened"]),
    ],
)
def test_a_calm_market_must_be_stated_and_kept_calm(calm, market, expected):
    assert sorted(set(kinds(*calm, market=market))) == expected


def test_trading_may_not_be_denied(sample):
    assert kinds(*sample, market=CALM) == ["trades denied"]


def test_the_form_is_checked(sample):
    report = compose_report(*sample)
    first, *rest = report.findings
    assert kinds(*sample, findings=rest) == kinds(*sample, findings=[rest[0], *rest]) == ["wrong findings"]
    assert kinds(*sample, findings=[replace(first, citation="the data"), *rest]) == ["no citation"]
    assert kinds(*sample, findings=[replace(first, title="Industry Pushes Back"), *rest]) == []
    assert kinds(*sample, findings=[replace(first, title="Tesla Pushes Back"), *rest]) == ["name not in the signals"]
    assert kinds(*sample, conclusion="It may pass.") == ["verdict not repeated"]
    assert kinds(*sample, verdict="It passes. Just.", conclusion="It passes. Just.") == ["verdict is not one sentence"]
    markdown = to_markdown(report)
    assert check_report(markdown.replace(report.coalitions, "- one\n- two"), *sample)[0].startswith("no prose")
    assert check_report(markdown.replace("## Agent Coalitions", "## Groups"), *sample)[0].startswith("wrong sections")

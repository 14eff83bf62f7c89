import pytest
from hypothesis import given
from hypothesis import strategies as st

from stp.build.replies import MemoryJournal
from stp.corpus.names import build_lexicon
from stp.corpus.records import Corpus, Story
from stp.corpus.scenes import cut_scenes
from stp.providers.generation import open_generator
from stp.signals.evidence import Signal
from stp.situations.judge import SHOWN, Judgement, judge_groups
from stp.situations.lines import collect, make_line
from stp.situations.modelled import read_with_model, reading_calls
from stp.situations.scene_question import Claim, SceneReader
from stp.situations.taxonomy import load_taxonomy
from tests.providers.mock_server import PROVIDERS, serving, settings

LOAN = "Lend me five dollars until the end of the week."
THREAT = "Ask me once more, and I will throw you in the river."
PARAGRAPHS = (
    "Mr. Orrin Vesey came into the shop at Caskford and shook the rain from his hat.",
    f'"It has been a hard month for all of us at the mill. {LOAN} I would do as much for you," said Vesey.',
    '"Ask me once more," said Tamsin, "and I will throw you in the river."',
)
CORPUS = Corpus((Story("a.txt", "Rain", PARAGRAPHS, 60), Story("b.txt", "Snow", ("It snowed all night.",), 4)))
SCENES, LEXICON, TAXONOMY = cut_scenes(CORPUS), build_lexicon(CORPUS), load_taxonomy("taxonomies/situations")
SCENE = SCENES[0]


def signal(quote=LOAN, type="money_request", **changes):
    return {"quote": quote, "type": type, "stands_alone": True, "intensity": 0.5, "confidence": 0.9} | changes


def reply(*signals, summary="A man begs a loan and is refused."):
    return {"summary": summary, "signals": list(signals)}


def skimmed(kind):
    found = Signal(kind, SCENE.speeches[0].quote, 0.4, 0.6, SCENE.id)
    return collect([make_line(SCENE, 0, found, LOAN, 0.5, True)])


@pytest.fixture
def server(monkeypatch, tmp_path):
    with serving(monkeypatch, tmp_path) as running:
        yield running


@pytest.fixture
def generator(server):
    journal = MemoryJournal()
    return lambda provider="ollama", **changes: open_generator(
        settings("generate", provider, **changes), journal, print
    )


@pytest.fixture
def read(server, generator):
    def run(*replies, provider="ollama", builtin=None, **changes):
        server.script.extend(replies)
        server.answer = lambda asked: replies[-1]
        return read_with_model(SCENES, LEXICON, TAXONOMY, builtin or collect([]), generator(provider, **changes))

    return run


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_scene_gives_a_summary_and_lines_with_the_speech_as_evidence(read, provider):
    reading = read(reply(signal(), signal(THREAT, "threat")), provider=provider)
    assert [(line.signal.type, line.text, line.usable) for line in reading.lines] == [
        ("money_request", LOAN, True),
        ("threat", THREAT, True),
    ]
    assert [line.signal.evidence for line in reading.lines] == [speech.quote for speech in SCENE.speeches]
    assert list(reading.summaries) == [scene.id for scene in SCENES]
    assert reading.rejected == ()


@pytest.mark.parametrize("provider", PROVIDERS)
@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        (signal(type="blackmail"), "unknown type"),
        (signal("Lend me fifty dollars."), "quote not in the source"),
        (signal("shook the rain from his hat"), "quote is not dialogue"),
        (signal("said Tamsin"), "quote is not dialogue"),
        (signal("…"), "no quote"),
        (signal(confidence=90), "out of range"),
    ],
)
def test_a_bad_signal_among_good_ones_is_rejected_and_counted(read, provider, bad, reason):
    reading = read(reply(bad, signal(THREAT, "threat")), provider=provider)
    assert [line.text for line in reading.lines] == [THREAT]
    assert [rejection.reason for rejection in reading.rejected] == [reason]


def test_a_mostly_bad_reply_is_retried_and_then_the_builtin_reading_stands_in(read, server):
    reading = read(reply(signal("Give me the deeds.")), builtin=skimmed("plea"))
    assert ["quote not in the source" in asked.user for asked in server.chats[:3]] == [False, True, True]
    assert reading.lines == skimmed("plea").lines
    assert [(rejection.source, rejection.reason) for rejection in reading.rejected] == [
        (SCENE.id, "quote not in the source")
    ]


@pytest.mark.parametrize(
    ("quote", "text"),
    [
        (f"“{LOAN}”", LOAN),
        (f"'{LOAN}'", LOAN),
        ("me five dollars until", LOAN),
        (PARAGRAPHS[2], THREAT),
        ("ask me once more and I will throw you in the river!", THREAT),
        ('once more," said Tamsin, "and I will throw', THREAT),
        ("I would do as much for you.", SCENE.speeches[0].text),
    ],
)
def test_a_quote_is_shown_as_whole_spoken_sentences(read, quote, text):
    assert [line.text for line in read(reply(signal(quote))).lines] == [text]


READER = SceneReader(TAXONOMY)


@given(st.integers(0, len(SCENE.text)), st.integers(0, len(SCENE.text)), st.text(max_size=2))
def test_whatever_is_quoted_a_line_holds_only_the_speechs_own_words(start, end, noise):
    findings, rejected = READER.sift(SCENE, [Claim(SCENE.text[start:end] + noise, "plea", True, 0.5, 0.5)])
    assert len(findings) + len(rejected) == 1
    for finding in findings:
        assert finding.text in SCENE.speeches[finding.speech].text
        assert finding.signal.evidence in SCENE.text


def test_a_speech_keeps_its_surest_type(read):
    reading = read(reply(signal(type="plea", confidence=0.5), signal()))
    assert [line.signal.type for line in reading.lines] == ["money_request"]
    assert [rejection.reason for rejection in reading.rejected] == ["duplicate"]


@pytest.mark.parametrize("doubt", [{"stands_alone": False}, {"confidence": 0.3}])
def test_a_doubtful_line_is_clustered_but_not_shown(read, doubt):
    assert [line.usable for line in read(reply(signal(**doubt))).lines] == [False]


def test_the_builtin_readers_agreement_raises_a_lines_merit(read):
    alike, unlike = (read(reply(signal()), builtin=skimmed(kind)).lines[0] for kind in ("money_request", "plea"))
    assert unlike.merit < alike.merit < 1


@pytest.mark.parametrize(("kind", "believed"), [("money_request", True), ("praise", False), (None, False)])
def test_a_model_that_misreads_the_plainest_lines_gives_way_to_the_builtin_reader(server, generator, kind, believed):
    loans = [f"Lend me {count} dollars until the end of the week." for count in range(2, 10)]
    scenes = cut_scenes(Corpus(tuple(Story("a.txt", loan, (f'"{loan}" said he.',), 12) for loan in loans)))
    signals = [Signal("money_request", scene.speeches[0].quote, 0.4, 0.6, scene.id) for scene in scenes]
    builtin = collect(make_line(s, 0, found, s.story, 0.5, True) for s, found in zip(scenes, signals, strict=True))
    server.answer = lambda asked: reply(*[signal("Lend me", kind)] * bool(kind))
    reading = read_with_model(scenes, LEXICON, TAXONOMY, builtin, generator())
    assert len(reading.lines) == len(loans)
    assert (reading.lines != builtin.lines, reading.rejected == ()) == (believed, believed)


def test_names_left_in_a_summary_are_replaced_without_a_retry(read, server):
    reading = read(reply(summary="Mr. Orrin Vesey begs Tamsin for a loan."))
    assert reading.summaries[SCENE.id] == "Someone begs someone for a loan."
    assert len(server.chats) == len(SCENES)


def test_only_signals_that_most_samples_hold_are_kept(read):
    reading = read(
        reply(signal(), signal(THREAT, "threat")), reply(signal(THREAT, "insult")), reply(signal()), samples=3
    )
    assert [line.text for line in reading.lines] == [LOAN]
    assert [rejection.reason for rejection in reading.rejected] == ["not stable over samples"] * 2


def test_the_estimate_is_what_is_then_spent(read, generator, server):
    assert [spend.calls for spend in reading_calls(SCENES, TAXONOMY, generator(samples=3))] == [3, 1]
    read(reply(signal()), samples=3)
    assert len(server.chats) == 4
    assert [spend.calls for spend in reading_calls(SCENES, TAXONOMY, generator(samples=3))] == [0, 0]


def test_the_prompt_and_the_schema_list_every_type_and_hold_no_example(read, server):
    read(reply())
    asked = server.chats[0]
    types = asked.schema["properties"]["signals"]["items"]["properties"]["type"]["enum"]
    assert types == [*TAXONOMY.types, *TAXONOMY.replies]
    assert all(kind.definition in asked.system for kind in TAXONOMY.types.values())
    assert '"' not in asked.system and asked.material == SCENE.text


def test_anthropic_is_sent_no_constraint_that_it_refuses(read, server):
    read(reply(), provider="anthropic")
    assert "maxItems" not in server.chats[0].schema["properties"]["signals"]


def test_the_judge_names_members_and_may_not_invent_one(generator, server):
    server.answer = lambda asked: {"situation": "a\nloan", "members": [3, 1, 1]}
    many, few = judge_groups(generator(), [[f"line {n}" for n in range(30)], ["one", "two"]])
    assert many == Judgement(SHOWN, (0, 2), "a loan")
    assert few.members == () and few.rejected.startswith("invented member")

import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from stp import data
from stp.errors import BadInput
from stp.signals.resilience.dossier import read_dossier
from stp.signals.resilience.extraction import passages
from stp.signals.resilience.gathering import gather_evidence
from stp.signals.resilience.records import Article
from stp.signals.resilience.scoring import score_evidence
from stp.signals.resilience.weights import load_weighted

TAXONOMY = load_weighted("taxonomies/resilience")
ARTICLE = {"source": "gazette", "date": "2026-04-21", "text": "The ferry didn’t sail. Neighbours shared a boat."}
SOUND = {
    "signal_type": "service_disruption",
    "evidence": "The ferry didn't sail.",
    "intensity": 0.8,
    "confidence": 0.9,
    "source_url": "gazette",
    "published_at": "2026-04-21",
}


def scores_of(text):
    return score_evidence(gather_evidence(read_dossier({"f": text.encode()}, "detect"), TAXONOMY, None), TAXONOMY)


def scores(*rows):
    return scores_of("\n".join(map(json.dumps, rows)))


def components(*rows):
    return {each.component: each for each in scores(*rows).days[0].components}


def test_a_score_is_the_sum_of_weight_intensity_and_confidence_on_a_curve():
    second = SOUND | {"intensity": 0.5, "confidence": 0.8, "source_url": "radio"}
    aid = SOUND | {"signal_type": "mutual_aid", "intensity": 0.6}
    found = components(SOUND, second, aid)
    services, wellbeing = found["functional_continuity"], found["wellbeing_atrisk"]
    # -1.5 × (0.72 + 0.4) = -1.68; 5.5 + 4.5 tanh(-1.68 / 2.5) = 2.86; 1 - exp(-1.68 / 2) = 0.568
    assert (services.raw, services.score, services.certainty, services.confidence) == (-1.68, 3, 0.568, "medium")
    assert [(part.signal, part.points) for part in wellbeing.trail] == [(0, -0.288), (1, -0.16), (2, 0.378)]
    assert (wellbeing.raw, wellbeing.score, wellbeing.certainty) == (-0.07, 5, 0.338)
    assert (found["leadership"].score, found["leadership"].confidence) == (None, "insufficient_data")
    # (3 × 0.568 + 5 × 0.338 + 6 × 0.237 + 6 × 0.15) / 1.293 = 4.42
    assert scores(SOUND, second, aid).days[0].score == 4


def test_confidence_takes_several_sources_as_well_as_weight():
    one, four = ([SOUND | {key: str(n)} for n in range(4)] for key in ("evidence", "source_url"))
    assert [components(*rows)["functional_continuity"].confidence for rows in (one, four)] == ["low", "high"]


def test_a_survey_figure_is_in_the_trail_and_in_no_score():
    [day] = scores(SOUND | {"signal_type": "survey_stat"}).days
    assert (day.score, len(day.signals), {each.score for each in day.components}) == (None, 1, {None})


SIGNALS = st.tuples(
    st.sampled_from(sorted(TAXONOMY.types)), st.floats(0, 1), st.floats(0, 1), st.sampled_from([21, 22])
)


@given(st.lists(SIGNALS, min_size=1, max_size=12))
def test_scores_stay_in_range_follow_their_sums_and_ignore_order(signals):
    rows = [
        SOUND
        | {"signal_type": kind, "intensity": i, "confidence": c, "published_at": f"2026-04-{day}", "evidence": str(n)}
        for n, (kind, i, c, day) in enumerate(signals)
    ]
    forward, backward = (
        [(day.date, each.score, each.raw) for day in scores(*order).days for each in day.components]
        for order in (rows, rows[::-1])
    )
    assert forward == backward
    assert scores(*rows).rejected == []
    assert all(score is None or (6 <= score <= 10 if raw > 0 else 1 <= score <= 6) for _, score, raw in forward)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"signal_type": "weather"}, "unknown type"),
        ({"intensity": 80}, "out of range"),
        ({"confidence": -0.1}, "out of range"),
        ({"confidence": "high"}, "unreadable"),
        ({"intensity": None}, "unreadable"),
        ({"evidence": ["a"]}, "unreadable"),
        ({"source_url": " "}, "no source"),
        ({"published_at": "April"}, "no date"),
        ({"evidence": ""}, "no quote"),
        ({"evidence": "The ferry sank."}, "quote not in the source"),
        ({"source_url": "herald"}, "source not among the articles"),
        ({"evidence": "The ferry didn’t sail.", "intensity": 1}, "duplicate"),
    ],
)
def test_an_invalid_signal_is_rejected_with_its_reason_and_never_scored(change, reason):
    result = scores(ARTICLE, SOUND, SOUND | change)
    assert [rejection.reason for rejection in result.rejected] == [reason]
    assert result.days == scores(ARTICLE, SOUND).days


def test_a_quote_is_found_among_many_messages_of_one_source():
    others = [ARTICLE | {"text": f"The ferry is number {n}."} for n in range(9)]
    result = scores(*others, ARTICLE, SOUND, SOUND | {"evidence": "The ferry is number 10."})
    assert (len(result.days[0].signals), len(result.rejected)) == (1, 1)
    assert result.notes == ["No signal cites nine articles of the 10 given."]


def test_a_quote_without_its_source_is_marked_as_unchecked():
    result = scores(SOUND)
    assert not result.days[0].signals[0].checked
    assert "could not be checked" in result.notes[0]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"signals": [SOUND]}, indent=1),
        "Flood log\n\nDate;Source;Type;Quote;Intensity;Confidence\n;;;;;\n"
        "21.04.2026;gazette;Service Disruption;The ferry didn't sail.;0,8;90 %\n",
        "url\tday\tsignal\tevidence\tintensity\tconfidence\n"
        "gazette \t21 Apr 2026\tSERVICE_DISRUPTION\tThe ferry didn't sail.\t.8\t9E-01",
    ],
)  # fmt: skip
def test_a_file_as_people_save_it_gives_the_same_scores(text):
    assert scores_of(text) == scores(SOUND)


def test_builtin_says_that_it_cannot_read_articles():
    with pytest.raises(BadInput, match="builtin cannot read the resilience taxonomy"):
        scores(ARTICLE)


def test_the_taxonomy_has_the_31_types_and_three_more():
    weights = TAXONOMY.weights
    assert (len(TAXONOMY.types), len(TAXONOMY.components), weights["survey_stat"]) == (34, 8, 0)
    assert weights["mutual_aid"] == weights["solidarity_help_others"]
    assert weights["leadership_message"] == weights["leadership_clear_guidance"]


@pytest.mark.parametrize(
    ("section", "change", "message"),
    [
        ("types", {"looting": {"definition": "Theft."}}, "type looting has no weight"),
        ("weights", {"looting": {"narrative": -1}}, "weight of looting has no type"),
        ("weights", {"mutual_aid": {"morale": 1}}, "morale, which is not a component"),
    ],
)
def test_types_and_weights_must_agree(workspace, section, change, message):
    taxonomy = data.load("taxonomies/resilience", dict)
    taxonomy[section] |= change
    (workspace / "conf/data").mkdir(parents=True)
    (workspace / "conf/data/mine.yaml").write_text(yaml.safe_dump(taxonomy))
    with pytest.raises(BadInput, match=message):
        load_weighted("mine")


@given(st.lists(st.sampled_from(["The river rose. " * 90, "word " * 700, "x" * 5000, "\n\n"]), min_size=1, max_size=5))
def test_a_long_article_is_read_in_parts_that_lose_nothing(parts):
    text = "Start. " + "".join(parts)
    cut = [part.text for part in passages([Article("gazette", "2026-04-21", text)])]
    assert "".join("".join(cut).split()) == "".join(text.split())
    assert max(map(len, cut)) <= 4800

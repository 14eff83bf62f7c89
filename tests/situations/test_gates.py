import pytest
from msgspec.structs import replace
from scipy.stats import hypergeom

from benchmarks import planted
from benchmarks.planted import gate
from stp.errors import BadInput
from stp.providers.slots import Answer
from stp.situations.cluster import cluster_members
from stp.situations.gates import gate_clusters
from stp.situations.gating.words import SharedWords
from stp.situations.records import Members
from tests.situations.members import around, grouped, line

GATES = ("default", "g1", "g2", "g3", "g4", "g2_and_g4", "none")
GROUPS = [range(start, start + 8) for start in range(0, 80, 8)]


class Judge:
    """A generation model that picks the members whose text has "OK" in it, or gives no valid reply."""

    def __init__(self, rejected=""):
        self.rejected, self.asked = rejected, []

    def ask(self, task, questions):
        self.asked += questions
        return [Answer(None, self.rejected) if self.rejected else self._answer(question) for question in questions]

    def _answer(self, question):
        picked = [number for number, text in enumerate(question.material.splitlines(), 1) if "OK" in text]
        return Answer(question.shape("a loan is asked", picked))


def first_of(name, first, topics=None, typed=True, generator=None, **changes):
    """The verdict on a cluster of eight, among nine sound ones."""
    rest = [line(number, f"type{number // 8}") for number in range(8, 80)]
    topics = topics and [*topics, *(number // 8 for number in range(8, 80))]
    members, clustering = grouped([*first, *rest], GROUPS, topics, typed)
    return gate_clusters(members, clustering, replace(gate(name), **changes), 11, generator).clusters[0]


SOUND = [line(number, text="OK") for number in range(8)]
SCATTERED = list(range(20, 28))


@pytest.mark.parametrize("typed", [True, False])
@pytest.mark.parametrize("name", GATES)
def test_every_gate_keeps_a_sound_cluster_and_says_why(name, typed):
    changes = {"cohesion_rank": 0} if name == "g1" else {}
    cluster = first_of(name, SOUND, typed=typed, generator=Judge(), **changes)
    assert cluster.kept
    assert cluster.why.startswith("Every cluster is kept" if name == "none" else "It occurs in 8 stories")


@pytest.mark.parametrize("name", GATES[:-1])
def test_a_cluster_from_one_story_is_dropped(name):
    cluster = first_of(name, [line(number, story=0, text="OK") for number in range(8)], generator=Judge())
    assert not cluster.kept
    assert cluster.why.startswith("It occurs in only one story")


@pytest.mark.parametrize(
    ("name", "why"), [("g1", "among the loosest"), ("g2", "too much like 8 lines picked"), ("g3", "better than only")]
)
def test_a_loose_cluster_is_dropped(name, why):
    cluster = first_of(name, SOUND, SCATTERED)
    assert not cluster.kept
    assert why in cluster.why


def test_g3_drops_a_cluster_with_a_stray():
    cluster = first_of("g3", SOUND, [0] * 7 + [20], member_floor=0.85)
    assert (cluster.kept, cluster.why) == (False, "1 of its 8 lines has too little in common with the rest.")


@pytest.mark.parametrize(("name", "changes"), [("g1", {"cohesion_rank": 0}), ("g2", {})])
def test_a_cluster_held_together_by_a_word_is_dropped(name, changes):
    cluster = first_of(name, [line(n, text="The Horse’s shoe" if n else "a horse") for n in range(8)], **changes)
    assert (cluster.kept, cluster.why) == (False, "What it shares is the word “horse”, which is in 8 of its 8 lines.")


@pytest.mark.parametrize("elsewhere", [0, 10, 40, 72])
def test_a_shared_word_is_significant_as_scipy_reckons_it(elsewhere):
    members = [line(n, text="horse" if n < 6 or 8 <= n < 8 + elsewhere else "") for n in range(80)]
    cluster = grouped(members, GROUPS)[1].clusters[0]
    chance = hypergeom.sf(5, 80, 6 + elsewhere, 8)
    assert SharedWords(members).dominant(cluster, 0.6, chance * 1.001) == ("horse", 6)
    assert SharedWords(members).dominant(cluster, 0.6, chance * 0.999) is None


def test_the_default_drops_what_the_reader_is_unsure_of():
    cluster = first_of("default", [line(number, "money_request", sureness=150) for number in range(8)])
    assert not cluster.kept
    assert cluster.why.startswith("It hardly reads as “money request” (15.0% sure on average, and it needs")


def test_the_default_drops_scenes_that_are_alike_but_hold_different_situations():
    cluster = first_of("default", [line(number, f"type{number}") for number in range(8)], typed=False)
    assert not cluster.kept
    assert "share a situation 0.0 times as often" in cluster.why


def test_the_default_drops_scenes_without_a_situation():
    cluster = first_of("default", [line(number, "") for number in range(8)], typed=False)
    assert (cluster.kept, cluster.why) == (False, "Nobody in it asks anything of a listener.")


def test_the_default_treats_planted_clusters_of_3_to_50_alike():
    rates = planted.planted_rates("default", each=40)
    assert rates["Clear"] == rates["Faint"] == [1] * 5
    assert rates["Spurious"] == [0] * 5
    assert all(0.3 <= rate <= 0.7 for rate in rates["Borderline"])


def test_g2_keeps_a_faint_cluster_only_if_it_is_large():
    smallest, *_, largest = planted.planted_rates("g2", each=10)["Faint"]
    assert (smallest, largest) == (0, 1)


@pytest.mark.parametrize(("name", "least", "most"), [("g2", 36, 40), ("default", 10, 26), (planted.STRICT, 0, 4)])
def test_what_k_means_finds_in_noise_beats_random_sets_and_agrees_only_by_chance(name, least, most):
    gated = gate_clusters(*planted.noise_clusters(size=20, count=40, seed=1), gate(name), 1)
    assert least <= sum(cluster.kept for cluster in gated.clusters) <= most


def test_g4_keeps_only_the_members_that_the_model_picks():
    cluster = first_of("g4", [line(n, text="OK" if n < 5 else "no") for n in range(8)], generator=Judge())
    assert (cluster.kept, cluster.members, cluster.stories) == (True, (0, 1, 2, 3, 4), 5)
    assert cluster.why.endswith("The model finds one situation (“a loan is asked”) in 5 of the 8 lines it read.")


@pytest.mark.parametrize(
    ("first", "judge", "why"),
    [
        ([line(n, text="OK" if n < 3 else "no") for n in range(8)], Judge(), "and it needs 50%"),
        ([line(n, story=max(n, 4), text="OK" if n < 5 else "no") for n in range(8)], Judge(), "fewer than 3 stories"),
        (SOUND, Judge("not JSON"), "no usable answer about it (not JSON)"),
    ],
)
def test_g4_drops_a_cluster(first, judge, why):
    cluster = first_of("g4", first, generator=judge)
    assert not cluster.kept
    assert why in cluster.why


def test_g2_and_g4_spends_no_call_on_what_g2_drops():
    judge = Judge()
    assert not first_of("g2_and_g4", SOUND, SCATTERED, generator=judge).kept
    assert len(judge.asked) == len(GROUPS) - 1


@pytest.mark.parametrize("name", ["g4", "g2_and_g4"])
def test_a_gate_that_needs_a_model_says_so(name):
    with pytest.raises(BadInput, match=f"gate={name} .* generate=ollama"):
        first_of(name, SOUND)


@pytest.mark.parametrize("count", [0, 1, 4])
@pytest.mark.parametrize("typed", [True, False])
@pytest.mark.parametrize("name", GATES)
def test_a_tiny_corpus_of_equal_vectors_gets_a_verdict(name, typed, count):
    members = Members(tuple(map(line, range(count))), around([0] * count, noise=0), typed)
    gated = gate_clusters(members, cluster_members(members, 60, 11), gate(name), 11, Judge())
    assert [bool(cluster.why) for cluster in gated.clusters] == [True] * min(count, 1)

"""The gate stage: keeps the clusters that are one recurring situation, and says why of each."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from stp.providers.slots import Generator
from stp.situations.cluster import make_cluster
from stp.situations.gating import criteria
from stp.situations.gating.criteria import Finding
from stp.situations.gating.space import Space
from stp.situations.judge import SHOWN, Judgement, judge_groups
from stp.situations.records import Cluster, Clustering, Gated, Members
from stp.situations.settings import G1, G2, G3, G4, DefaultGate, G2AndG4, GateSettings, NoGate, require_model

_Criterion = Callable[[Cluster], Finding]


def gate_clusters(
    members: Members, clustering: Clustering, gate: GateSettings, seed: int, generator: Generator | None = None
) -> Gated:
    """Every cluster, with `kept` and `why` filled in. Only g4 and g2_and_g4 use the generator."""
    require_model(gate, generator is not None)
    demands = _criteria(gate, Space(members, clustering.clusters, seed))
    clusters = [_decide(cluster, (demand(cluster) for demand in demands)) for cluster in clustering.clusters]
    if generator and isinstance(gate, G4 | G2AndG4):
        clusters = _ask_model(members, clusters, gate, generator)
    return Gated(tuple(clusters), clustering.note, gate.name)


def _criteria(gate: GateSettings, space: Space) -> list[_Criterion]:
    if isinstance(gate, NoGate):
        return [lambda cluster: Finding(True, "every cluster is kept under gate=none")]
    demands: list[_Criterion] = [partial(criteria.recurs, stories=gate.stories)]
    match gate:
        case DefaultGate():
            demands.append(partial(criteria.surely_read, space, least=gate.sureness))
            if not space.typed:  # Typed members agree by construction.
                demands.append(partial(criteria.agrees, space, least=gate.agreement))
        case G1():
            demands.append(partial(criteria.among_the_tighter, space, rank=gate.cohesion_rank))
            demands.append(_no_one_word(space, gate.word_share, chance=1))
        case G2():
            demands.append(partial(criteria.far_above_chance, space, sets=gate.sets, least=gate.z))
            demands.append(_no_one_word(space, gate.word_share, gate.word_chance))
        case G3():
            demands.append(partial(criteria.beats_chance, space, sets=gate.sets, least=gate.percentile))
            demands.append(partial(criteria.no_strays, space, floor=gate.member_floor))
    return demands


def _no_one_word(space: Space, share: float, chance: float) -> _Criterion:
    from stp.situations.gating.words import SharedWords  # Importing scikit-learn takes a second.

    words = SharedWords(space.members)
    return lambda cluster: criteria.no_one_word(space, cluster, words.dominant(cluster, share, chance))


def _decide(cluster: Cluster, findings: Iterable[Finding]) -> Cluster:
    """Dropped for the first criterion that it fails, or kept for them all."""
    clauses = []
    for met, clause in findings:
        if not met:
            return _dropped(cluster, clause)
        clauses.append(clause)
    return replace(cluster, kept=True, why=_sentence("; ".join(clauses)))


def _dropped(cluster: Cluster, clause: str) -> Cluster:
    return replace(cluster, kept=False, why=_sentence(clause))


def _sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


def _ask_model(members: Members, clusters: list[Cluster], gate: G4 | G2AndG4, generator: Generator) -> list[Cluster]:
    """Puts the clusters that are still kept to the model. The members that it leaves out leave the cluster."""
    shown = {cluster.id: _sample(cluster.members) for cluster in clusters if cluster.kept}
    texts = [[members.members[index].text for index in sample] for sample in shown.values()]
    judgements = dict(zip(shown, judge_groups(generator, texts), strict=True))

    def judged(cluster: Cluster, sample: Sequence[int], judgement: Judgement) -> Cluster:
        if judgement.rejected:
            return _dropped(cluster, f"the model gave no usable answer about it ({judgement.rejected})")
        agreeing = {sample[position] for position in judgement.members}
        named = f" (“{judgement.situation}”)" if judgement.situation and agreeing else ""
        found = f"the model finds one situation{named} in {len(agreeing)} of the {len(sample)} {members.noun}s it read"
        if len(agreeing) / len(sample) < gate.agreeing:
            return _dropped(cluster, f"{found}, and it needs {gate.agreeing:.0%}")
        if len({members.members[index].story for index in agreeing}) < gate.stories:
            return _dropped(cluster, f"{found}, but those span fewer than {gate.stories} stories")
        staying = [index for index in cluster.members if index in agreeing or index not in sample]
        return replace(make_cluster(cluster.id, staying, members), why=f"{cluster.why} {_sentence(found)}")

    return [judged(each, shown[each.id], judgements[each.id]) if each.kept else each for each in clusters]


def _sample(members: Sequence[int]) -> list[int]:
    """Spread evenly from the centre to the edge, so that a large cluster is not judged by its best."""
    count = min(len(members), SHOWN)
    return [members[position * len(members) // count] for position in range(count)]

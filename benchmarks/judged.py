"""A capable model's recorded answers to g4's question, replayed so that g4 can be measured without a server."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from benchmarks.clusters import LabelledScene
from stp.providers.slots import Answer, Question
from stp.situations.cluster import make_cluster
from stp.situations.records import Clustering, Members


class _Judged(msgspec.Struct):
    scenes: list[int]
    same: list[int] | None = None


class RecordedJudge:
    """Stands in for the generation slot. It knows a cluster by the first summary shown, which is its most central."""

    def __init__(self, scenes: Sequence[LabelledScene], members: Members) -> None:
        judged = msgspec.yaml.decode(Path(__file__).with_name("judged_clusters.yaml").read_bytes(), type=list[_Judged])
        index = {member.text: at for at, member in enumerate(members.members)}
        groups = [[index[scenes[row].summary] for row in each.scenes] for each in judged]
        self.clustering = Clustering(tuple(make_cluster(at, group, members) for at, group in enumerate(groups, 1)))
        self._same = {f"1. {scenes[each.scenes[0]].summary}": each.same for each in judged if each.same is not None}

    def ask(self, task: str, questions: Sequence[Question]) -> list[Answer]:
        return [Answer(each.shape("", self._same[each.material.partition("\n")[0]])) for each in questions]

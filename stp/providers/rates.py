"""How often a generation model's replies were rejected, task by task, going by a build's record."""

from collections import Counter, defaultdict
from collections.abc import Iterable

import msgspec

from stp.build.record import decode_record


class Rate(msgspec.Struct, frozen=True):
    task: str
    total: int
    reasons: dict[str, int]
    """The commonest first."""

    @classmethod
    def of(cls, task: str, rejections: Iterable[str]) -> "Rate":
        """From the reason for each rejection, and "" for each acceptance."""
        reasons = Counter(reason.partition(":")[0] for reason in rejections)
        return cls(task, reasons.total(), {reason: count for reason, count in reasons.most_common() if reason})

    @property
    def rejected(self) -> int:
        return sum(self.reasons.values())

    def words(self, noun: str) -> str:
        rate = f"{self.rejected:,} of {self.total:,} {noun} rejected ({self.rejected / self.total:.0%})"
        return "; ".join([rate, *(f"{count:,} {reason}" for reason, count in list(self.reasons.items())[:4])])

    def __str__(self) -> str:
        return f"{self.task}: {self.words('replies')}."


class _Judged(msgspec.Struct):
    rejected: str = ""


def rates(records: Iterable[bytes]) -> list[Rate]:
    """Every reply counts, retries included. The records are those of stages, in the order in which they ran."""
    rejections: defaultdict[str, list[str]] = defaultdict(list)
    for record in filter(None, records):
        for reply in decode_record(record, "record").values():
            if reply.task != "embed" and not reply.model.startswith("builtin/"):
                rejections[reply.task].append(msgspec.json.decode(reply.content, type=_Judged).rejected)
    return [Rate.of(task, reasons) for task, reasons in rejections.items()]

"""The last page of a build: the situations' report, with the numbers' section in it."""

from stp.corpus.records import Corpus
from stp.reports.numbers import numbers_section
from stp.reports.pack import pack_report
from stp.situations.records import Gated, Members, Reading
from stp.tuning.records import Tuned
from stp.writing.records import Outline


def page(
    tuned: Tuned,
    corpus: Corpus,
    reading: Reading,
    members: Members,
    gated: Gated,
    outline: Outline,
    skipped: tuple[str, ...],
) -> str:
    return pack_report(
        tuned.pack, corpus, reading, members, gated, outline, numbers_section(tuned.pack, tuned.verdict), skipped
    )

"""What it would cost to have a model read the articles against the present taxonomy."""

from msgspec import Struct

from stp.providers.sampling import sampled
from stp.providers.slots import Generator
from stp.providers.spending import Spend, tokens_in
from stp.signals.resilience.extraction import TASK, Extractor, passages
from stp.signals.resilience.gathering import Given
from stp.signals.resilience.records import Dossier
from stp.signals.taxonomy import Taxonomy


class Backfill(Struct, frozen=True):
    stale_signals: int
    """Those that were read against an earlier version."""
    articles: int
    days: int
    spend: Spend
    """Replies on record cost nothing. Without a model to name, only the prompts' tokens are counted."""


def estimate_backfill(dossier: Dossier, taxonomy: Taxonomy, generator: Generator | None) -> Backfill:
    given = Given(dossier, taxonomy)
    articles = given.to_read()
    questions = Extractor(taxonomy).questions(passages(articles))
    if generator:
        spend = generator.estimate(TASK, sampled(questions, generator.samples))
    else:
        tokens = sum(tokens_in(question.instructions + question.material) for question in questions)
        spend = Spend(TASK, "a generation model", len(questions), tokens)
    stale = sum(given.is_stale(entry) for entry, _ in given.verdicts)
    return Backfill(stale, len(articles), len({article.date for article in articles}), spend)

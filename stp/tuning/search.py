"""Finds a draft's numbers, or mends a pack's. On Ctrl-C both return the best so far, marked as interrupted."""

from collections.abc import Sequence

from msgspec.structs import replace

from stp.game.pack import Pack
from stp.game.rules import compile_rules
from stp.game.settings import ChecksSettings
from stp.tuning.drafting import draft_rounds
from stp.tuning.records import Change, Goal, Tuned
from stp.tuning.revision import revision_merit, revision_rounds
from stp.tuning.rounds import Work
from stp.tuning.settings import SearchSettings
from stp.tuning.space import Space

_REVISION_POLISH = 6
"""Only a fresh start can find a smaller change, and each takes about as many candidates as a draft's whole polish."""


def search_numbers(draft: Pack, checks: ChecksSettings, search: SearchSettings, seed: int) -> Tuned:
    """Sets the sizes of effects, the thresholds, the cooldowns and the economy. Directions stay as they are."""
    work = Work(checks, seed)
    best = work.best_of(draft_rounds(draft, work), lambda found: (found.verdict.score,), search)
    return Tuned(pack=best.rules.to_pack(), verdict=best.verdict, evaluations=work.spent, interrupted=work.interrupted)


def revise_numbers(
    pack: Pack,
    checks: ChecksSettings,
    search: SearchSettings,
    seed: int,
    goals: Sequence[Goal] = (),
    frozen: Sequence[str] = (),
) -> Tuned:
    """Viable first, then as near to the goals as can be, then with the least change. `frozen` holds more pins."""
    work, space = Work(checks, seed, goals), Space(compile_rules(pack), [*pack.pinned, *frozen])
    search = replace(search, polish=min(_REVISION_POLISH * search.polish, max(search.polish, search.evaluations)))
    best = work.best_of(revision_rounds(space, work), revision_merit, search)
    after = zip(space.rules.numbers, best.rules.values.tolist(), strict=True)
    return Tuned(
        pack=best.rules.to_pack(),
        verdict=best.verdict,
        evaluations=work.spent,
        changes=tuple(Change(number.address, number.value, value) for number, value in after if value != number.value),
        missed=best.missed,
        interrupted=work.interrupted,
    )

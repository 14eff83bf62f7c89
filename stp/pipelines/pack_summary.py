"""What a build says at its end: what it made, whether that is viable, and how to play it."""

import shlex

from stp.build.explain import count
from stp.build.stage import Summary
from stp.corpus.records import Corpus
from stp.tuning.records import Tuned
from stp.writing.records import Sufficiency

MAX_NOTICES = 5


def summarise(
    tuned: Tuned, corpus: Corpus, clustering: str, sufficiency: Sufficiency, notes: tuple[str, ...] = ()
) -> Summary:
    pack, verdict = tuned.pack, tuned.verdict
    descriptions = sum(len(event.descriptions) for event in pack.events)
    options = sum(len(event.options) for event in pack.events)
    odd = [str(notice) for notice in corpus.notices if notice.odd]
    more = [f"And {len(odd) - MAX_NOTICES} more: `stp plan` lists them."] if len(odd) > MAX_NOTICES else []
    remarks = [*odd[:MAX_NOTICES], *more, *filter(None, [clustering]), *notes]
    folder, name = f"packs/{pack.name}", shlex.quote(f"pack={pack.name}")
    lines = [
        *remarks,
        *[""] * bool(remarks),
        f"Built “{pack.title}” from {count(len(corpus.stories), ('story', 'stories'))}: {folder}/pack.json",
        f"  {len(pack.events)} events, with {descriptions} descriptions and {options} options",
        f"  {pack.turns} turns, {len(pack.cast)} characters, from {pack.ranks[0].title} to {pack.ranks[-1].title}",
        *_verdict(tuned),
        f"Play it:   stp play {name}   (or open {folder}/play.html)",
        f"Read why:  {folder}/report.html",
    ]
    facts = {
        "viable": verdict.viable,
        "score": verdict.score,
        "failed": [check.id for check in verdict.failed],
        "stories": len(corpus.stories),
        "situations": sufficiency.found,
        "events": len(pack.events),
    }
    return Summary("\n".join(lines), facts, verdict.viable)


def _verdict(tuned: Tuned) -> list[str]:
    verdict = tuned.verdict
    stopped = ["The search was stopped early. Run the same command to finish it."] if tuned.interrupted else []
    if verdict.viable:
        return [f"It is viable: all {len(verdict.checks)} checks pass (score {verdict.score:g}).", *stopped]
    return [
        f"It is not viable: the best numbers found fail {count(len(verdict.failed), ('check', 'checks'))}.",
        *(f"  {check.line}" for check in verdict.failed),
        *(stopped or ["Try another seed, or search=overnight."]),
    ]

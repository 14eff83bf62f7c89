"""Ties events together: a choice in one sets a flag that brings another."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from stp.corpus.words import name_words
from stp.situations.taxonomy import Archetype, SituationTaxonomy, Thread
from stp.writing.chance import lot
from stp.writing.options import answers
from stp.writing.records import Situation
from stp.writing.vocabulary import words_of

_OPEN_EVENTS = 4
"""Events that each stage keeps unconditional, so that there is always something to draw."""


@dataclass(frozen=True)
class Link:
    cause: Situation
    choice: Archetype
    thread: Thread
    sequel: Situation

    @property
    def flag(self) -> str:
        return f"flags.{self.thread}_{self.cause.id.replace('-', '_')}"


def link_events(
    situations: Sequence[Situation], stage_of: Mapping[str, int], taxonomy: SituationTaxonomy, seed: int
) -> list[Link]:
    """About one event in six becomes a sequel. Only guilt can come home through somebody who was not there."""
    possible = [
        Link(cause, choice, choice.sets, sequel)
        for cause in situations
        for stance in answers(cause, taxonomy)
        for choice in stance
        for sequel in situations
        if choice.sets
        and choice.sets in taxonomy.types[sequel.type].follows
        and sequel.type != cause.type
        and 0 <= stage_of[sequel.id] - stage_of[cause.id] <= 1
        and (sequel.speaker == cause.speaker or (choice.sets == "guilt" and sequel.speaker == "authority"))
        and ("{boss}" if sequel.speaker == "authority" else f"{{{sequel.speaker}}}") not in choice.deed
    ]
    particulars = {situation.id: _particulars(situation) for situation in situations}
    still_open = Counter(stage_of.values())
    links: list[Link] = []

    def sameness(link: Link) -> tuple[int, int, int]:
        repeats = sum(
            2 * (made.thread == link.thread)
            + (made.sequel.speaker == link.sequel.speaker)
            + 2 * (stage_of[made.sequel.id] == stage_of[link.sequel.id])
            for made in links
        )
        aptness = taxonomy.types[link.sequel.type].follows.index(link.thread)
        return (
            repeats + particulars[link.sequel.id],
            aptness,
            lot(seed, link.cause.id, link.choice.text, link.sequel.id),
        )

    while len(links) < max(3, len(situations) // 6):
        tied = {situation.id for link in links for situation in (link.cause, link.sequel)}
        free = [
            link
            for link in possible
            if not {link.cause.id, link.sequel.id} & tied
            and all(link.choice != made.choice for made in links)
            and still_open[stage_of[link.sequel.id]] > _OPEN_EVENTS
        ]
        if not free:
            break
        links.append(min(free, key=sameness))
        still_open[stage_of[links[-1].sequel.id]] -= 1
    return links


def _particulars(situation: Situation) -> int:
    """How much its lines have of a matter of their own, which would sit ill beside the deed that a sequel recalls."""
    return max(len(set(words_of(line.text)) - name_words().grammar) for line in situation.lines) // 2

"""Casts the recurring roles, with the corpus's titles and names that are nobody's in it."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal

from stp import data
from stp.corpus.records import Scene
from stp.errors import BadInput
from stp.writing.chance import lot, shuffled
from stp.writing.records import Extras, Member
from stp.writing.settings import Casting, StructureSettings, WritingSettings
from stp.writing.slurs import has_slur
from stp.writing.vocabulary import Vocabulary
from stp.writing.wording import Trade, world_wording

_RECURS = 3
"""Stories in which a title must appear to count as the corpus's own."""


def cast_world(
    trade: Trade,
    general: Trade,
    vocabulary: Vocabulary,
    scenes: Sequence[Scene],
    ranks: Sequence[str],
    naming: str,
    structure: StructureSettings,
    writing: WritingSettings,
) -> tuple[str, tuple[Member, ...], Extras]:
    """The player's name, the cast, and the names left over. They are drawn by `naming`: no seed changes them."""
    wording = world_wording()
    roles = list(wording.roles)[: structure.characters]
    if strangers := sorted(set(writing.cast) - set(roles)):
        raise BadInput(f"writing.cast: this pack has no {strangers[0]}. Its roles are {', '.join(roles)}.")
    style = data.load("writing/names", dict[str, Extras])[trade.names or general.names]
    given = {"m": _unused(style.m, vocabulary, naming), "f": _unused(style.f, vocabulary, naming)}
    family = _unused(style.family, vocabulary, naming)
    player = writing.player or _take(family, [])
    speakers = _speaking_titles(scenes, wording.nobodies)
    listed = {
        title.partition("/")[0] for source in (trade, general) for titles in source.cast.values() for title in titles
    }
    cast: list[Member] = []
    for part in roles:
        casting = writing.cast.get(part, Casting())
        taken = {rank.lower() for rank in ranks} | {member.title.removeprefix("the ") for member in cast}
        choices = vocabulary.ranked(trade.cast.get(part) or general.cast[part])
        if part == "peer" and vocabulary.stories_with(choices[0]) < _RECURS:
            choices = [title for title in speakers if title not in listed] + choices
        choices += general.cast[part]
        title, _, fixed = next((c for c in choices if c.partition("/")[0] not in taken), choices[0]).partition("/")
        fixed = "" if casting.title else fixed or vocabulary.gender_of(title)
        gender = casting.gender or _gender(fixed, cast, lot(naming, part))
        others = [player, *(word for member in cast for word in member.name.split())]
        first = _take(given[gender], others)
        name = casting.name or f"{first} {_take(family, [*others, first])}"
        short = name.split()[-1 if wording.roles[part].formal else 0]
        cast.append(Member(part, name, short, casting.title or f"the {title}", gender))
    return player, tuple(cast), Extras(tuple(given["m"]), tuple(given["f"]), tuple(family))


def _unused(names: Sequence[str], vocabulary: Vocabulary, naming: str) -> list[str]:
    """Names that the corpus does not use. Where it uses nearly all, their halves are joined into new ones."""
    fresh = shuffled((name for name in names if name not in vocabulary), naming)
    coined = {head[: len(head) // 2] + tail[len(tail) // 2 :] for head in names for tail in names if head != tail}
    spare = shuffled((name for name in coined if name not in vocabulary and not has_slur(name)), naming)
    return fresh + [name for name in spare if name not in names][: max(0, 14 - len(fresh))]


def _take(names: list[str], others: Sequence[str]) -> str:
    """The next name, with an initial of its own if there is one: readers tell a cast apart by initials."""
    initials = {other[0] for other in others}
    return names.pop(next((at for at, name in enumerate(names) if name[0] not in initials), 0))


def _gender(fixed: str, cast: Sequence[Member], toss: int) -> Literal["m", "f"]:
    if fixed:
        return "m" if fixed == "m" else "f"
    lead = sum(1 if member.gender == "m" else -1 for member in cast)
    return "f" if lead > 0 or (lead == 0 and toss % 2) else "m"


def _speaking_titles(scenes: Sequence[Scene], nobodies: frozenset[str]) -> list[str]:
    """Occupations that speech tags name in several stories: how a world that no trade lists shows its people."""
    found = {
        (match[1], scene.story_id)
        for scene in scenes
        for speech in scene.speeches
        if (match := re.fullmatch(r"[Tt]he ([a-z]+(?:-[a-z]+)?)", speech.speaker)) and not has_slur(match[1])
    }
    stories = Counter(title for title, _ in sorted(found) if title not in nobodies)
    return [title for title, count in stories.most_common() if count >= _RECURS]

"""Fills the slots of the taxonomy's wording with a world's people and places."""

import re

from stp.errors import BadInput
from stp.writing.records import Member, World

_PRONOUNS = {
    "m": {"he": "he", "him": "him", "his": "his", "himself": "himself"},
    "f": {"he": "she", "him": "her", "his": "her", "himself": "herself"},
}

Slots = dict[str, str]


def world_slots(world: World) -> Slots:
    return {
        "player": world.player,
        "boss": world.member("authority").short,
        "peer": world.member("peer").short,
        "rival": world.member("rival").short,
        "setting": world.setting or world.community,
        "town": world.community,
        "haunt": world.haunt,
        "currency": world.labels.currency,
        "first_rank": with_article(world.ranks[0].lower()),
        "last_rank": world.ranks[-1].lower(),
    }


def speaker_slots(member: Member) -> Slots:
    pronouns = _PRONOUNS[member.gender]
    capitals = {slot.capitalize(): word.capitalize() for slot, word in pronouns.items()}
    intro = f"{member.name}, {member.title},"
    return {"name": member.short, "who": member.short, "intro": intro} | pronouns | capitals


def with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def fill(wording: str, slots: Slots) -> str:
    """One pass, so that braces in a designer's own words stay as they are."""

    def word(slot: re.Match[str]) -> str:
        if slot[1] not in slots:
            raise BadInput(f'There is no slot {slot[0]} for "{wording}". Use one of: {", ".join(slots)}.')
        return slots[slot[1]]

    return re.sub(r"\{(\w+)\}", word, wording)


def typeset(text: str) -> str:
    """Curly quotation marks and real dashes, whatever the corpus was typed with."""
    text = re.sub(r" ?-{2,} ?", "—", text)
    text = re.sub(r'(^|[\s(—“])"', r"\1“", text).replace('"', "”")
    text = re.sub(r"(^|[\s(—“])'(?=\w[^']*\S'(?!\w))", r"\1‘", text)
    return text.replace("'", "’")

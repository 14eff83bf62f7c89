"""Turns a line from a story into one said to the player: no names from the story, and no gender for the player."""

import re

from stp.corpus.names import Lexicon, Mention, find_names
from stp.corpus.words import name_words
from stp.writing.chance import lot
from stp.writing.records import World
from stp.writing.wording import SpeechRules

_INTRODUCES_SELF = re.compile(r"(?:\bI'm|\bI am|\bmy name is|\bmy name's|\bcall me) $", re.IGNORECASE)
_NAMES_LISTENER = re.compile(r"\b(?:you're|you are|are you|your name is)(?: not)? $", re.IGNORECASE)
_UNCLEAR_BEFORE = re.compile(r"(?:\b(?:your|my|his|her|by|in|these|those)|,) $", re.IGNORECASE)
"""As in `your Grace`, `by George`, `in Ellsworth`, or a form of address that lacks its second comma."""

_QUOTED_OR_LISTED = re.compile(r"(?:\w ['\"‘“]|\band[—,] ?)$")
"""As in `call me 'Jack'`: set off like a form of address, without being one."""

_WHERE = re.compile(r"\b(?:in|into|at|to|from|of|for|near|round|around|through|on|off|up|down|leave|reach) $", re.I)
"""A place is let stand only where it is spoken of as one, since people are called Florence and Sydney too."""

_CAPITALISED = re.compile(r"(?<![.!?:\"—] )(?<![\"'—])(?<!^)\b[A-Z][a-z]+(?:'[a-z]+)?")
_HAILED = re.compile(r"(?:^|[.!?] )([A-Z][\w-]+)[,!]")
_INITIALS = re.compile(r"\b(?![AP]\. ?M\.|O\. ?K\.)[A-Z]\. ?[A-Z]\.")
_ADDRESS = "\0"
"""Marks where a form of address stood, until the commas around it have been mended."""


class Unfit(Exception):
    """The line cannot be shown to a player. The message says why."""


class Recaster:
    def __init__(self, lexicon: Lexicon, world: World, rules: SpeechRules) -> None:
        self._lexicon, self._world, self._rules = lexicon, world, rules
        self._people = {*lexicon.surnames, *(name for names in lexicon.given_names.values() for name in names)}
        self._address = re.compile(
            rf"(^|, |[.!?;] |—)(?:{rules.addresses}|{rules.endearments})(?=[,.!?;:—]|$)", re.IGNORECASE
        )

    def recast(self, text: str, story_id: str) -> tuple[str, int]:
        """The line, and how many people and places it names that the player has never heard of."""
        text = _without_stray_quote(text.replace("’", "'"))
        pieces, at, strangers, known = [], 0, set(), set(self._rules.not_names)
        addressed = False
        for mention in find_names(text, self._lexicon, story_id):
            before = text[: mention.start]
            if mention.kind == "person" and _QUOTED_OR_LISTED.search(before):
                raise Unfit(f"it is not clear whom '{mention.text}' means")
            if mention.vocative:
                word = _ADDRESS if addressed else self._world.player
                addressed = True
            elif mention.kind == "person" and _INTRODUCES_SELF.search(before):
                word = "{speaker}"
            elif mention.kind == "person" and _NAMES_LISTENER.search(before):
                word = self._world.player
            elif mention.kind == "person" and _UNCLEAR_BEFORE.search(before):
                raise Unfit(f"it is not clear whom '{mention.text}' means")
            elif mention.kind == "person" and mention.text in self._rules.not_names:
                raise Unfit(f"'{mention.text}' may be a person or a day")
            elif mention.kind == "place" and not (mention.article or _WHERE.search(before)):
                raise Unfit(f"'{mention.text}' may be a person or a place")
            else:
                word = self._stand_in(mention)
                strangers.add(word)
            known.update(re.findall(r"[A-Z][a-z]+", word))
            pieces += [text[at : mention.start], word]
            at = mention.end
        text = _without_marks(self._address.sub(rf"\1{_ADDRESS}", "".join([*pieces, text[at:]])))
        for pattern, replacement in self._rules.rewrites.items():
            text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
        if re.search(self._rules.genders_player, text, re.IGNORECASE):
            raise Unfit("it gives the player a gender or a family")
        if initials := _INITIALS.search(text):
            raise Unfit(f"'{initials[0]}' may be a name from the story")
        for word in _CAPITALISED.findall(text) + _hailed(text):
            if not {word, word.partition("'")[0], word.removesuffix("s")} & known:
                raise Unfit(f"'{word}' may be a name from the story")
        return self._as_sentences(text), len(strangers)

    def _stand_in(self, mention: Mention) -> str:
        if mention.kind != "person":
            is_place = mention.kind == "place" or mention.name in self._lexicon.places
            if not is_place or self._people.intersection(re.findall(r"[A-Z][a-z]+", mention.text)):
                raise Unfit(f"'{mention.text}' means nothing outside its story")
            return mention.text
        extras = self._world.extras
        family = extras.family[lot(mention.name) % len(extras.family)]
        if mention.plural:
            return f"{'the ' if mention.article else ''}{family}{'es' if family.endswith('s') else 's'}"
        if not mention.gender or (mention.part != "given" and mention.title) or mention.part == "surname":
            return f"{mention.title} {family}".strip()
        given = extras.m if mention.gender == "m" else extras.f
        first = given[lot(mention.name) % len(given)]
        return " ".join(filter(None, [mention.title, first, family if mention.part == "full" else ""]))

    def _as_sentences(self, text: str) -> str:
        """Without an opener that answers something unheard, starting with a capital and ending with a stop."""
        rest = re.sub(f"^{self._rules.openers}", "", text, flags=re.IGNORECASE)
        text = (rest if len(rest.split()) > 3 else text).strip(" ,;:")
        return text[:1].upper() + text[1:] + ("." if text[-1:].isalnum() else "")


def _hailed(text: str) -> list[str]:
    """Strange words called out at the start of a sentence, such as a name in a foreign accent."""
    return [word for word in _HAILED.findall(text) if not all(map(name_words().is_everyday, word.lower().split("-")))]


def _without_stray_quote(text: str) -> str:
    """A line cut from a longer quotation may hold only one of its two marks."""
    if re.search(r"(?:^| )['‘]\w.*[.,!?]'", text):
        return text
    return re.sub(r"^['‘](?=[A-Z])(?!T(?:is|was|will)\b)|(?<=[.!?])'$", "", text)


def _without_marks(text: str) -> str:
    text = re.sub(rf"(^|[.!?] ){_ADDRESS}[,.!?;:—]* *(\w?)", lambda found: found[1] + found[2].upper(), text)
    return re.sub(rf"(?:, |; |—| )?{_ADDRESS}", "", text)

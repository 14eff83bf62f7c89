"""Tells a name that is called from a name that is spoken of."""

import re

from stp.corpus.words import name_words, people_words

_STOP = re.compile(r"""[_*]*(?:[,.!?;:…—–]|--| [-–—] |["”']?$)""")
_LEAD = re.compile(
    r"""(?:^|[,.!?;:…—–"“‘]|--|(?<!\w)')[ _*]*(?:(?:my|you) )?(?:(?:dear|good|poor|old|little) )*$""", re.I
)
_EXPLAINED = re.compile(
    r", (?:who(?:m|se)?\b(?![^.!]*\?)"
    r"|(?:the|an?|our|his|her|their|my(?! (?:boy|lad|girl|dear|man|friend|son|child|love|good|darling|old)\b))"
    r"(?: (?!is|are|was)[\w-]+){1,3}[,.]"
    r"|(?:and|or) [A-Z][a-z]+[,.]"
    r"|(?:of course|however|too|though|meanwhile|for one), (?:is|was|has|had)\b)"
)
_EXPLAINS = re.compile(r"\b(?:my|our|his|her|their|your|the|one) (?:\w+ )?(\w+), $", re.IGNORECASE)
_LISTED = re.compile(r"[a-z,] (?!I\b)[A-Z][a-z]+, $")


def is_called(text: str, start: int, end: int) -> bool:
    """Whether the name at this span is set off as a form of address: `Come here, Ann.`"""
    if not _STOP.match(text, end):
        return False
    before, after = text[max(0, start - 48) : start], text[end : end + 80]
    if not _LEAD.search(before if start <= 48 else f"x{before}"):
        return before.lower().rstrip().rpartition(" ")[2].lstrip("\"“'‘") in name_words().greetings
    if _EXPLAINED.match(after):
        return False
    if not before.endswith(", "):
        # A name that is a whole sentence answers a question.
        return not after.startswith(".") or before[-2:-1].isalpha() or before.endswith(("—", "-"))
    if _LISTED.search(before) and re.match(r",? (?:and |or )?[A-Z][a-z]", after):
        return False
    explains = _EXPLAINS.search(before)
    introduced = re.search(r"\b(?:is|was|meet|'s) (?:my|our|his|her)\b[^,]*, $", before) or after.startswith(",")
    return not (explains and introduced and explains[1] in people_words().relations)

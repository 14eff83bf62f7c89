"""Tells the chapters of one work from separate stories, by who is in them."""

import re
from collections import Counter
from collections.abc import Sequence

from stp.corpus.words import name_words, people_words

_NAME = re.compile(r"(?<=[a-z,] )(?:(?:Mrs?|Ms|Dr|Miss)\.? )?([A-Z][a-z]{2,})")
_LEADS = 3


def share_a_lead(texts: Sequence[str]) -> bool:
    """Whether one name is among the commonest in most of these texts."""
    leads = Counter(name for text in texts for name, _ in _names(text).most_common(_LEADS))
    return max(leads.values(), default=0) * 3 >= max(len(texts) * 2, 4)


def have_own_leads(texts: Sequence[str], thirds: int = 2) -> bool:
    """Whether so many thirds of these texts have a leading name that is in none of the others."""
    names = [_names(text) for text in texts]
    spread = Counter(name for each in names for name in each)
    own = sum(any(spread[name] == 1 and uses > 1 for name, uses in each.most_common(_LEADS)) for each in names)
    return own * 3 >= max(len(texts) * thirds, 6)


def _names(text: str) -> Counter[str]:
    common = name_words().not_names | name_words().grammar | people_words().titles.keys()
    return Counter(name for name in _NAME.findall(text) if name.lower() not in common)

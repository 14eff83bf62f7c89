"""Weighs how one story uses each of its names, to tell people from places and men from women."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence

from stp.corpus.address import is_called
from stp.corpus.capitals import Run, as_name, find_runs, straighten
from stp.corpus.records import Gender, Name, NameKind, NamePart
from stp.corpus.words import name_words, people_words, speech_words

_PRONOUN = re.compile(r"[^A-Z\"“”]{0,120}?(?:\. )?\b(?:([Hh]e|[Hh]is|himself)|[Ss]he|[Hh]er|herself)\b")
_SPEECH_ENDS = re.compile(r"""[,!?]["”'] (?:\w+ )?$""")

Cues = Counter[str]


def read_names(paragraphs: Sequence[str], plain: Container[str]) -> tuple[dict[str, Name], dict[str, str]]:
    """The names of a story and their separate words, and how the story spells each whole name."""
    text = straighten("\n".join(paragraphs))
    runs = list(find_runs(text))
    names: dict[str, Name] = {}
    # The first reading learns names from the middle of sentences. The second knows them at the start too.
    for _ in range(2):
        found = [name for run in runs if (name := as_name(run, names, plain) or _speaker(text, run))]
        names = _decide(_gather(text, found))
    spellings = {run.key: text[run.words[run.titles].start() : run.words[-1].end()] for run in reversed(found)}
    return names, spellings


def _speaker(text: str, run: Run) -> Run | None:
    """A run that only a speech tag shows to be a name: `"No," said May.`"""
    verbs, start = speech_words().verbs, run.words[0].start()
    if (run.before in verbs or run.after in verbs) and run.keys[-1] not in people_words().titles:
        is_tag = _SPEECH_ENDS.search(text, max(0, start - 20), start) and run.before != "the"
        return (
            run if is_tag and (not run.opens or run.key not in people_words().nouns) and "one" not in run.key else None
        )
    return None


def _gather(text: str, runs: Iterable[Run]) -> dict[str, Cues]:
    people, verbs = people_words(), speech_words().verbs
    found: dict[str, Cues] = defaultdict(Counter)
    for run in runs:
        cues, start, end = found[run.key], run.words[0].start(), run.words[-1].end()
        cues["uses"] += 1
        cues["inside"] += not run.opens or len(run.keys) > 1
        cues["bare"] += not run.titles
        cues["article"] += run.before in ("the", "a", "an")
        cues["located"] += run.before in ("in", "near", "at", "from") and run.after != "'s"
        cues["within"] += run.before in ("in", "near") and run.after != "'s"
        cues["acts"] += run.after in ("'s", "'ll", "who") or (run.is_subject and not run.before.isalpha())
        cues["speaks"] += (run.before in verbs and run.after != "'s") or run.after in verbs
        cues["called"] += (
            not run.opens and run.before == "," and not _is_adverb(run.key) and is_called(text, start, end)
        )
        cues["named"] += run.before in ("named", "old", "young", "poor", "dear") or run.before in people.relations
        for title in run.title_keys:
            cues["titled"] += 1
            cues["given" if title in people.familiar_titles else "miss" if title == "miss" else "surname"] += 1
            # Mrs. John Hale is no guide to John Hale.
            cues[people.titles[title]] += 5 * (title != "mrs")
        reach = 130 if run.is_subject else 40 if run.before in verbs else 0
        if pronoun := _PRONOUN.match(text, end, end + reach):
            cues["m" if pronoun[1] else "f"] += 1
    return found


def _is_adverb(key: str) -> bool:
    return key.endswith("ly") and key not in people_words().given_names and name_words().is_everyday(key)


def _decide(found: dict[str, Cues]) -> dict[str, Name]:
    names = {key: judge(key, cues) for key, cues in found.items()}
    for key, whole in sorted(names.items()):
        if whole.kind != "person" or " " not in key:
            continue
        words = key.split()
        for at, word in enumerate(words):
            own = names.get(word)
            if len(word) == 1 or (own and own.kind == "place" and found[word]["within"] > 1):
                continue
            is_given = at == 0 and (word in people_words().given_names or own is not None)
            part: NamePart = "surname" if at == len(words) - 1 else "given" if is_given else ""
            if part == "surname" and own and own.part == "given":
                part = "given"
            gender = (own.gender if own else "") or whole.gender
            names[word] = Name("person", gender, part or (own.part if own else ""), bool(own and own.alone))
    for key, name in list(names.items()):
        members = [names.get(word) for word in (key.removesuffix("s"), key.removesuffix("es"), key.split()[-1])]
        if name.kind == "place" and " " in key and key.split()[-1] not in name_words().sure_heads:
            members.append(names.get(key.split()[0]))
        elif name.kind != "other" or _kind_by_form(key):
            continue
        if key not in name_words().real_places and any(each and each.kind == "person" for each in members):
            names[key] = Name("person", "", "full" if " " in key else "surname")
    return names


def judge(key: str, cues: Cues) -> Name:
    """What a name is, from its own words and its uses."""
    kind = _kind(key, cues)
    if kind != "person":
        return Name(kind)
    given = people_words().given_names
    first, *rest = key.split()
    is_given = cues["given"] > cues["surname"] or (first in given and (not cues["surname"] or cues["bare"] > 0))
    is_surname = cues["surname"] or cues["miss"] > cues["bare"]
    part: NamePart = "full" if rest else "given" if is_given else "surname" if is_surname else ""
    lead = cues["m"] - cues["f"] + {"m": 4, "f": -4, "": 0}[given.get(first, "") if part != "surname" else ""]
    gender: Gender = "" if abs(lead) * 3 < max(cues["m"] + cues["f"], 4) else "m" if lead > 0 else "f"
    return Name(kind, gender, part, alone=not rest and cues["bare"] > 0 and cues["article"] * 2 < cues["uses"])


def _kind(key: str, cues: Cues) -> NameKind:
    """A place keeps its name in a pack and a person does not, so doubt goes against the place."""
    by_form, given_names = _kind_by_form(key), people_words().given_names
    personal = cues["titled"] * 3 + cues["speaks"] * 2 + cues["called"]
    if by_form == "place" and key.split()[-1] in name_words().surname_heads and not cues["located"] + cues["article"]:
        by_form = None
    if by_form:
        is_person = cues["titled"] or personal > cues["located"] * 2 + 1 or (cues["called"] and key in given_names)
        return "person" if is_person else by_form
    has_given_name = key.split()[0] in given_names and cues["article"] * 2 <= cues["uses"]
    if personal > cues["within"] or (has_given_name and cues["within"] * 2 <= cues["uses"]):
        return "person"
    if (
        cues["within"] > name_words().is_everyday(key)
        and cues["located"] > 2 * (cues["acts"] + cues["named"])
        and not has_given_name
    ):
        return "place"
    is_agent = cues["acts"] + cues["named"] > 0 and cues["article"] * 2 < cues["uses"]
    return "person" if is_agent and (cues["inside"] or not (name_words().is_everyday(key) or "'" in key)) else "other"


def _kind_by_form(key: str) -> NameKind | None:
    lists = name_words()
    first, *rest = key.split()
    if key in lists.real_places:
        return "place"
    if not rest:
        return None
    if rest[-1] in lists.organisation_heads:
        return "organisation"
    if rest[-1] in lists.surname_heads and first in people_words().given_names:
        return None
    if rest[-1] in lists.place_heads or first in lists.place_leads:
        return "place"
    return "other" if rest[-1] in lists.thing_heads else None

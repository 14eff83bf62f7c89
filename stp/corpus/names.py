"""The names stage: a lexicon of a corpus's proper nouns, and the search for them in a line."""

import re
from collections import Counter, defaultdict

from stp.corpus.address import is_called
from stp.corpus.capitals import Run, as_name, find_runs, straighten
from stp.corpus.evidence import judge, read_names
from stp.corpus.records import Corpus, Lexicon, Mention, Name
from stp.corpus.words import name_words, people_words

__all__ = ["Lexicon", "Mention", "build_lexicon", "find_names"]

_LOWER_CASE_WORD = re.compile(r"(?<![\w'-])[a-z][a-z']*+(?![\w-])")
_LEAD_IN = re.compile(r"\b(?:([Tt]he) )?((?:(?:old|young|little|poor) )*(?:([a-z]+) )?)$")


def build_lexicon(corpus: Corpus) -> Lexicon:
    plain = _plain_words(corpus)
    stories: dict[str, dict[str, Name]] = {}
    lists: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for story in corpus.stories:
        names, spellings = read_names(story.paragraphs, plain)
        stories[story.id] = names
        for key, name in names.items():
            spelling = spellings.get(key, key.title())
            if heading := _heading(key, name):
                lists[heading][spelling.title() if spelling.isupper() else spelling].append(story.id)

    def listed(heading: str) -> dict[str, tuple[str, ...]]:
        return {name: tuple(ids) for name, ids in sorted(lists[heading].items())}

    given = {"m": listed("m"), "f": listed("f")}
    return Lexicon(stories, plain, given, listed("surname"), listed("place"), listed("real"), listed("organisation"))


def find_names(text: str, lexicon: Lexicon, story_id: str) -> list[Mention]:
    """Every name in a text from that story, in order. A capital that nothing explains counts as a name."""
    known = lexicon.stories.get(story_id, {})
    straight = straighten(text)
    mentions: list[Mention] = []
    for run in find_runs(straight):
        if name := as_name(run, known, lexicon.plain_words):
            mentions.append(_mention(text, straight, name, known, mentions[-1].end if mentions else 0))
    return mentions


def _plain_words(corpus: Corpus) -> frozenset[str]:
    text = straighten("\n".join(paragraph for story in corpus.stories for paragraph in story.paragraphs))
    words = {word.rstrip("'") for word in set(_LOWER_CASE_WORD.findall(text))}
    return frozenset(word for word in words if not name_words().is_everyday(word))


def _heading(key: str, name: Name) -> str:
    """The list of the lexicon that a name belongs in, if any."""
    if name.kind == "place":
        return "real" if key in name_words().real_places else "place"
    if name.kind == "person":
        return "" if name.part == "full" else name.gender if name.part == "given" and name.gender else "surname"
    return name.kind if name.kind == "organisation" else ""


def _mention(text: str, straight: str, run: Run, known: dict[str, Name], floor: int) -> Mention:
    people = people_words()
    start, name_start, end = run.words[0].start(), run.words[run.titles].start(), run.words[-1].end()
    titles = run.title_keys
    cues = Counter(uses=1, titled=len(titles), called=is_called(straight, start, end) and not run.opens)
    one_of_them = known.get(run.key.removesuffix("s"))
    is_family = run.before == "the" and one_of_them and one_of_them.kind == "person"
    name = known.get(run.key) or (Name("person", part="surname") if is_family else judge(run.key, cues))
    if titles and name.kind != "person":
        name = judge(run.key, cues)
    if name.kind == "person" and not name.part and not titles and _is_owned(run):
        name = Name("other")
    lead = _LEAD_IN.search(straight, max(floor, start - 40), start)
    if name.kind != "person":
        name_start = start
    elif lead and _is_title(lead[2], lead[3], straight[max(0, lead.start(2) - 6) : lead.start(2)]):
        start = lead.start(2)
        titles += [lead[3]] * bool(lead[3])
    title_start = start
    # In `the Smith boy` the article is the boy's.
    has_noun = name.kind == "person" and run.after.isalpha() and not run.is_subject
    has_noun = has_noun and run.after not in name_words().grammar and not run.keys[-1].endswith("s")
    article = (
        start - 4 >= floor and bool(re.fullmatch(r"\W?[Tt]he ", straight[max(0, start - 5) : start])) and not has_noun
    )
    start -= 4 * article
    words = text[name_start:end]
    if name.kind != "person":
        return Mention(start, end, text[start:end], name.kind, name=words, article=article)
    genders = [gender for title in titles if (gender := people.titles.get(title) or people.nouns.get(title))]
    part = name.part
    if titles and " " not in run.key and not (part == "given" and titles[-1] == "miss"):
        part = "given" if titles[-1] in people.familiar_titles and part != "surname" else "surname"
    return Mention(
        start,
        end,
        text[start:end],
        "person",
        genders[0] if genders else name.gender,
        text[title_start:name_start].strip(),
        words,
        part,
        vocative=not article and is_called(straight, start, end),
        article=article,
        plural=article and run.key.endswith("s") and not name.alone and not titles,
    )


def _is_owned(run: Run) -> bool:
    """Some authors give a capital to any noun: `your Accountant`, `the Colonel's Wife`."""
    is_owner = run.before in ("my", "your", "his", "our", "their", "a", "an") or run.before.endswith("'s")
    return is_owner and name_words().is_everyday(run.key)


def _is_title(words: str, noun: str | None, before: str) -> bool:
    """Whether words in lower case belong to the name after them: `old man Ellison`, but not `my uncle Ned`."""
    if not words or re.search(r"\b(?:my|your|his|her|our|their|that|this|a)\s$", before, re.IGNORECASE):
        return False
    return not noun or words in ("old man ", "old lady ") or noun in ("uncle", "aunt", "cousin", "mister", "widow")

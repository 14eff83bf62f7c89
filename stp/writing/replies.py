"""Finds sentences in the corpus that the player could say in answer to many things."""

import re
from collections.abc import Mapping, Sequence

from stp import data
from stp.corpus.records import Scene
from stp.game.pack import Source
from stp.writing.records import Reply
from stp.writing.slurs import has_slur
from stp.writing.wording import ReplyForms, speech_rules

_SENTENCE = re.compile(r"(?:^|(?<=[.!?] ))[A-Z][^.!?]{3,70}[.!?]")


def find_replies(scenes: Sequence[Scene], clusters_in: Mapping[str, frozenset[int]]) -> tuple[Reply, ...]:
    """Each wording once for each form, the fullest first. `clusters_in` is by scene id."""
    listed = data.load("writing/replies", ReplyForms)
    forms = {
        form: re.compile(f"{listed.before}(?:{pattern}){listed.after}[.!?]", re.IGNORECASE)
        for form, pattern in listed.forms.items()
    }
    address = re.compile(rf", (?:(?i:{speech_rules().addresses})|(?:Mrs? |Miss )?[A-Z][a-z]+)(?=[,.!?])")
    found: dict[tuple[str, str], Reply] = {}
    for scene in scenes:
        for speech in scene.speeches:
            spoken = address.sub("", speech.text.replace("’", "'").replace("Mr. ", "Mr ").replace("Mrs. ", "Mrs "))
            for sentence in _SENTENCE.findall(spoken):
                for form, pattern in forms.items():
                    if pattern.fullmatch(sentence) and _said_as_meant(sentence) and not has_slur(speech.quote):
                        source = Source(file=scene.file, story=scene.story, scene=scene.index, quote=speech.quote)
                        reply = Reply(form, sentence, source, clusters_in.get(scene.id, frozenset()))
                        found.setdefault((form, reply.words), reply)
    return tuple(sorted(found.values(), key=lambda reply: -len(reply.text.split())))


def _said_as_meant(sentence: str) -> bool:
    """`All right?` is not `All right.`, and a sentence with a word in capitals is arguing with something."""
    is_question = re.search(r"\b(?:what|why|how)\b(?!,)", sentence.lower()) is not None
    return (is_question or not sentence.endswith("?")) and not re.search(r"[A-Z]{2}", sentence)

"""The chunk stage: stories to scenes of about 300 words."""

import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from msgspec import structs

from stp.corpus.records import Corpus, Scene, Speech, Story
from stp.corpus.speeches import find_speeches

SHORTEST, LONGEST = 200, 400


def cut_scenes(corpus: Corpus) -> tuple[Scene, ...]:
    return tuple(scene for story in corpus.stories for scene in _scenes(story))


def _scenes(story: Story) -> Iterator[Scene]:
    spoken = find_speeches(story.paragraphs)
    for index, (start, end) in enumerate(_cuts(story.paragraphs, spoken)):
        speeches = [speech for paragraph in spoken[start:end] for speech in paragraph]
        speeches[:1] = [structs.replace(first, answers=False) for first in speeches[:1]]
        yield Scene(story.file, story.title, index, "\n\n".join(story.paragraphs[start:end]), tuple(speeches))


def _cuts(paragraphs: Sequence[str], spoken: Sequence[tuple[Speech, ...]]) -> Iterator[tuple[int, int]]:
    """Each scene's first paragraph and the one after its last.

    Of the places that give a scene a fair length, the cut goes where it parts no speech from its answer, and among
    those by a hash of the paragraph. Counting words alone would let one edit move every later cut, and every scene
    that changes is read by a model again.
    """
    words_before = [0, *accumulate(len(paragraph.split()) for paragraph in paragraphs)]

    def cost(at: int) -> tuple[bool, int]:
        answered = any(speech.answers for paragraph in spoken[at : at + 2] for speech in paragraph[:1])
        return answered and bool(spoken[at - 1] or spoken[at]), zlib.crc32(paragraphs[at].encode())

    last = bisect_right(words_before, words_before[-1] - SHORTEST // 2)
    start = 0
    while start < len(paragraphs):
        first = bisect_left(words_before, words_before[start] + SHORTEST)
        beyond = max(bisect_right(words_before, words_before[start] + LONGEST), first + 1)
        fits = words_before[-1] - words_before[start] <= LONGEST
        end = len(paragraphs) if fits else min(range(first, min(beyond, last)), key=cost, default=len(paragraphs))
        yield start, end
        start = end

"""The embed stage: chooses what is to be clustered, and gives each a vector."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from stp.corpus.records import Scene
from stp.providers.slots import Embedder
from stp.situations.geometry import scaled, sums_by, unit_rows
from stp.situations.records import Line, Member, Members, Reading
from stp.situations.settings import DiscoverSettings, Open


def embed_members(reading: Reading, scenes: Sequence[Scene], discover: DiscoverSettings, embedder: Embedder) -> Members:
    """Members come in an order of their own, so that the order of the corpus's files changes no cluster."""
    members = _scenes(reading, scenes, discover) if isinstance(discover, Open) else _lines(reading, scenes)
    members.sort(key=lambda member: (member.text, member.story, member.lines))
    vectors = embedder.embed([member.text for member in members]) if members else np.empty((0, 0), np.int8)
    if members and isinstance(discover, Open) and discover.less_story_mean:
        vectors = less_story_mean(vectors, [member.story for member in members])
    return Members(tuple(members), vectors.tobytes(), typed=not isinstance(discover, Open))


def less_story_mean(vectors: NDArray[np.int8], stories: Sequence[str]) -> NDArray[np.int8]:
    """What sets each row apart from the others of its story."""
    rows = unit_rows(vectors)
    story = np.unique(stories, return_inverse=True)[1]
    sizes = np.bincount(story)
    apart = rows * sizes[story, None] - sums_by(rows, story, len(sizes))[story]
    return scaled(apart, np.abs(apart).max(axis=1), 127).astype(np.int8)


def _lines(reading: Reading, scenes: Sequence[Scene]) -> list[Member]:
    story_of = {scene.id: scene.story_id for scene in scenes}
    return [_member(story_of[line.signal.source], line.text, [line]) for line in reading.lines]


def _scenes(reading: Reading, scenes: Sequence[Scene], discover: Open) -> list[Member]:
    lines_in = defaultdict(list)
    for line in reading.lines:
        lines_in[line.signal.source].append(line)

    def gist(scene: Scene) -> str:
        """Its summary, or failing that its best line. Prose would group it with the rest of its own story."""
        best = max(lines_in[scene.id], key=lambda line: line.merit, default=None)
        return reading.summaries.get(scene.id) or (best.text if best else scene.text)

    summarise = discover.text == "summary"
    return [_member(scene.story_id, gist(scene) if summarise else scene.text, lines_in[scene.id]) for scene in scenes]


def _member(story: str, text: str, lines: Sequence[Line]) -> Member:
    surest_last = sorted(lines, key=lambda line: line.signal.confidence)
    acts = {line.signal.type: round(1000 * line.signal.confidence) for line in surest_last}
    shown = sorted({line.signal.type for line in lines if line.usable})
    return Member(story, text, tuple(line.id for line in lines), acts, tuple(shown))

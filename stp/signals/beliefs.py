"""SimSwarm's model of belief: how what one agent reads moves its position, its confidence and its trust.

The four formulas take one number or an array of them, so that `crowd` can apply them to everybody at once.
"""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct

from stp.signals.chatlog import convert

UNSURE = 0.5
"""Confidence in a new topic, and trust in a new author."""
NEW, REPEATED = 1.5, 0.5
HISTORY_CAP = 2000
LEANING = 0.2
"""A position nearer to 0 than this is undecided."""

_Signed = Annotated[float, Meta(ge=-1, le=1)]
_Share = Annotated[float, Meta(ge=0, le=1)]


class BeliefState(Struct, frozen=True):
    positions: dict[str, _Signed] = {}
    """By topic, from opposed to supportive."""
    confidence: dict[str, _Share] = {}
    trust: dict[str, _Share] = {}
    """By author's name."""
    exposure_history: tuple[str, ...] = ()
    """The keys of what has been read, oldest first."""


class Exposure(Struct, frozen=True, gc=False):
    author: str
    content_hash: str
    stance: _Signed
    likes: Annotated[int, Meta(ge=0)] = 0


def content_key(text: str) -> str:
    """The same for the same words, whoever says them and whenever."""
    return hashlib.blake2b(text.encode(errors="surrogatepass"), digest_size=8).hexdigest()


def resistance_of(confidence: Any) -> Any:
    return 0.3 + 0.7 * confidence


def influence_of(trust: Any, likes: int, novelty: Any, resistance: Any) -> Any:
    return trust * (0.3 + 0.07 * likes) * novelty / resistance


def trust_change(stance: float, position: Any) -> Any:
    return (1 - abs(stance - position) / 2 - 0.5) * 0.05


def confidence_change(likes: Any, dislikes: Any) -> Any:
    return 0.005 * likes - 0.008 * dislikes


def update_beliefs(
    state: BeliefState | Mapping[str, Any],
    topic: str,
    posts: Sequence[Exposure | Mapping[str, Any]],
    own_likes: int = 0,
    own_dislikes: int = 0,
) -> BeliefState:
    """The state of an agent after it reads `posts` and sees the votes on its own. The old state is left as it was."""
    if isinstance(state, Mapping) and isinstance(state.get("exposure_history"), set | frozenset):
        state = {**state, "exposure_history": sorted(state["exposure_history"])}  # hash order must not pick the oldest
    old = convert(state, BeliefState, "state")
    exposures = convert(posts, list[Exposure], "posts")
    position, confidence = old.positions.get(topic, 0.0), old.confidence.get(topic, UNSURE)
    history, trust = dict.fromkeys(old.exposure_history), dict(old.trust)

    resistance = resistance_of(confidence)
    pull = weight = 0.0
    for post in exposures:
        novelty = REPEATED if post.content_hash in history else NEW
        history[post.content_hash] = None
        influence = influence_of(trust.get(post.author, UNSURE), post.likes, novelty, resistance)
        pull += (post.stance - position) * influence * 0.1
        weight += influence * 0.1
    # However loud the crowd, it can bring an agent to its own view and no further.
    views = [position, *(post.stance for post in exposures)]
    position = _clamp(position + pull / max(1.0, weight), min(views), max(views))

    for post in exposures:
        trust[post.author] = _clamp(trust.get(post.author, UNSURE) + trust_change(post.stance, position), 0.0, 1.0)
    confidence = _clamp(confidence + confidence_change(own_likes, own_dislikes), 0.0, 1.0)
    return BeliefState(
        old.positions | {topic: position}, old.confidence | {topic: confidence}, trust, tuple(history)[-HISTORY_CAP:]
    )


def _clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def position_band(position: float) -> str:
    if abs(position) < LEANING:
        return "undecided"
    return f"{'strongly' if abs(position) >= 0.6 else 'leaning'} {'supportive' if position > 0 else 'opposed'}"


_CONFIDENCE_BANDS = (
    (0.75, "firmly held", "it would take a great deal to change your mind"),
    (0.45, "moderate", "a sound case could change your mind"),
    (0.2, "tentative", "you are still weighing it up"),
    (0.0, "uncertain", "it would take little to change your mind"),
)


def confidence_band(confidence: float) -> tuple[str, str]:
    """The band and what it means."""
    return next((band, gloss) for least, band, gloss in _CONFIDENCE_BANDS if confidence >= least)


def describe_beliefs(state: BeliefState) -> str:
    """A line for each topic, without numbers, fit for an agent's next prompt."""
    lines = []
    for topic, position in state.positions.items():
        band, gloss = confidence_band(state.confidence.get(topic, UNSURE))
        lines.append(f"- {topic}: {position_band(position)}; {band} ({gloss})")
    return "\n".join(lines)

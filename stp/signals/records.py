"""The six story signals, with SimSwarm's names for their fields, and what is reported beside them."""

from typing import Literal

from msgspec import Struct

Stance = Literal["opposed", "supports", "split", "neutral"]

BLOC_NAMES: dict[Stance, str] = {
    "opposed": "Opposition bloc",
    "supports": "Support bloc",
    "split": "Split bloc",
    "neutral": "Neutral bloc",
}

SLOT_COLORS = {
    "industry": "#F97316",
    "regulator": "#22D3EE",
    "intermediary": "#A78BFA",
    "market": "#6EE7B7",
    "turning_point": "#FF6B6B",
}


STANCE_SLOTS: dict[Stance, str] = dict(zip(BLOC_NAMES, SLOT_COLORS, strict=False))
"""The slot whose colour each bloc has on a page."""


def slot_color(slot: str) -> str:
    return SLOT_COLORS.get(slot, SLOT_COLORS["regulator"])


class Position(Struct, frozen=True):
    name: str
    stance: Stance
    members: list[str]
    member_count: int
    rationale_keywords: list[str]


class Coalition(Struct, frozen=True):
    name: str
    members: list[str]
    size: int
    stance: Stance


class Phase(Struct, frozen=True):
    phase: str
    rounds: list[int]
    """The first and the last."""
    week_range: str
    dominant_topic: str


class Quote(Struct, frozen=True):
    agent_name: str
    agent_role: str
    phase: str
    text: str
    engagement: int


class Scale(Struct, frozen=True):
    participants: int
    horizon_days: int
    bloc_count: int
    market_stress: Literal["present", "none_observed"]


class StorySignals(Struct, frozen=True):
    stakeholder_positions: list[Position]
    named_coalitions: list[Coalition]
    phase_boundaries: list[Phase]
    quotable_posts: list[Quote]
    disagreement_axis: str
    sim_scale: Scale


class Voice(Struct, frozen=True):
    """One participant who spoke: the counts behind their place in a bloc."""

    agent_id: str
    name: str
    role: str
    stance: Stance
    by_phase: list[dict[Stance, int]]
    """How many of their statements took each stance, in each phase."""


class Trader(Struct, frozen=True):
    name: str
    bought: int
    sold: int


class Story(Struct, frozen=True):
    signals: StorySignals
    voices: list[Voice]
    quote_stances: list[Stance]
    """The stance of each of the quotable posts."""
    trades: list[int]
    """How many went through in each phase."""
    traders: list[Trader]
    """Busiest first."""


class TrajectoryRound(Struct, frozen=True, gc=False):
    round: int
    posts: int
    actions: int
    sentiment: float | None
    """None for a round in which the agent said nothing."""


class Trajectory(Struct, frozen=True):
    agent_id: str
    name: str
    rounds: list[TrajectoryRound]
    mean_sentiment: float | None
    arc: str


class BeliefPath(Struct, frozen=True):
    agent_id: str
    name: str
    positions: list[float]
    """After each of the rounds listed in `Beliefs`."""
    confidence: float
    position_band: str
    confidence_band: str


class Beliefs(Struct, frozen=True):
    topic: str
    rounds: list[int]
    agents: list[BeliefPath]


class Finding(Struct, frozen=True):
    slot: str
    title: str
    body: str
    citation: str
    accent_color: str


class Report(Struct, frozen=True):
    """The six sections of a report, as plain text."""

    brief: str
    verdict: str
    findings: list[Finding]
    coalitions: str
    market: str
    conclusion: str


class Prose(Struct, frozen=True):
    report: Report
    author: Literal["builtin", "model"]
    rejected: str = ""
    """Why a model's report was not used."""


class Setting(Struct, frozen=True):
    """What a run was about."""

    goal: str
    days: int
    notes: list[str]
    """What the reader had to assume or leave out."""

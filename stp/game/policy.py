"""Simulated players, as data: the six archetypes, or one fitted to play logs."""

from msgspec import Struct

GOALS = ("money", "standing", "relationships", "skills")


class Policy(Struct, frozen=True, kw_only=True):
    """A player who takes the available option that is worth most to them, the first of equals.

    Worth is in thousandths of a logit, and each weight is the worth of one point of expected gain. A point is 1 of a
    stat or, in money, 1% of the debt limit.
    """

    money: int = 0
    standing: int = 0
    relationships: int = 0
    skills: int = 0
    focus: int = 0
    """For the one path that the next promotion, or the debt, most lacks."""
    asked: int = 0
    """For every path that the next rank requires."""
    concerns: dict[str, tuple[int, int, int]] = {}
    """For each of CONCERNS, while it is felt: the worth of a point, of any gain, and of any loss."""
    preferences: dict[tuple[str, str], int] = {}
    """Worth added to an option, by event id and option id."""
    noise: int = 0
    """Gumbel noise on each worth, in thousandths: 1000 makes the choice a softmax."""
    slip: int = 0
    """Percent of choices made at random."""
    slips: tuple[int, ...] = ()
    """In place of `slip`, one for each equal part of the game."""


def goal_of(path: str) -> str:
    """Which of GOALS a state path serves; `flags` for a flag."""
    return "money" if path == "debt" else path.partition(".")[0]


def _specialist(goal: str) -> Policy:
    """The other goals only break ties."""
    money, standing, relationships, skills = (1000 if other == goal else 1 for other in GOALS)
    return Policy(money=money, standing=standing, relationships=relationships, skills=skills, slip=15)


SPECIALISTS = dict(zip(("miser", "climber", "diplomat", "scholar"), GOALS, strict=True))
ARCHETYPES = {
    "random": Policy(slip=100),
    **{name: _specialist(goal) for name, goal in SPECIALISTS.items()},
    "planner": Policy(money=20, standing=1, relationships=1, skills=1, focus=300, asked=100, slip=15),
}

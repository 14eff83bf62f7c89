"""What the conformance checks found."""

from msgspec import Struct

VIABLE_SCORE = 100
SAFE_SCORE = 150
"""From here, every figure is so far inside its band that other seeds will not put it out."""
DEBTOR = "debtor"
"""The miser of `no_debt_trap`, who starts with no money and half the debt limit."""


class Replay(Struct, frozen=True):
    """A game that shows a failure."""

    player: str
    seed: int

    def __str__(self) -> str:
        return f"{self.player}:{self.seed}"


class Reading(Struct, frozen=True, kw_only=True):
    """One figure and its band."""

    measure: str
    value: float
    low: float
    high: float
    unit: str
    """`%`, ` points`, or empty for a count of faults."""
    passed: bool

    @property
    def figure(self) -> str:
        return f"{self.value:g}{self.unit}"

    @property
    def band(self) -> str:
        if not self.unit:
            return "none"
        if self.high == 100:
            return f"{self.low:g}{self.unit} or more"
        return f"{self.low:g} to {self.high:g}{self.unit}" if self.low else f"{self.high:g}{self.unit} or less"


class Check(Reading, frozen=True, kw_only=True):
    """Its own figure is that of the reading which is nearest to failing, or furthest out."""

    id: str
    readings: tuple[Reading, ...]
    findings: tuple[str, ...] = ()
    """Why it failed, a sentence each."""
    blame: tuple[str, ...] = ()
    """Addresses of the events and numbers behind a failure, the likeliest first."""
    replay: Replay | None = None

    @property
    def line(self) -> str:
        blame = f" Look at {', '.join(self.blame[:3])}." if self.blame else ""
        return f"{self.id}: {self.measure}: {self.figure}, wanted {self.band}.{blame}"


class Verdict(Struct, frozen=True, kw_only=True):
    viable: bool
    score: float
    """Below 100 and rising towards viability; then from 100 to 200 with the margins inside the bands."""
    runs: int
    first_seed: int
    checks: tuple[Check, ...]

    @property
    def failed(self) -> list[Check]:
        return [check for check in self.checks if not check.passed]

    def __str__(self) -> str:
        rows = [
            ("ok" if each.passed else "FAIL", "" if at else check.id, each.figure, each.band, each.measure)
            for check in self.checks
            for at, each in enumerate(check.readings)
        ]
        return "\n".join("{:<4}  {:<19}  {:>12}  {:<17}  {}".format(*row) for row in rows)

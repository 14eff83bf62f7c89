"""What a run would ask of a shared or paid host, so that it can be agreed first."""

from msgspec import Struct


class Spend(Struct, frozen=True):
    task: str
    model: str
    calls: int
    tokens: int
    """An estimate, of prompts and replies together."""
    dollars: float | None = None
    """None where the price is not known, or nothing is charged."""
    rough: bool = False
    """Whether even the number of calls is an estimate."""

    def __str__(self) -> str:
        cost = "" if self.dollars is None else f", about ${max(self.dollars, 0.01):,.2f}"
        calls = f"{'about ' * self.rough}{self.calls:,} call{'' if self.calls == 1 else 's'}"
        return f"{self.task}: {calls} to {self.model}, about {self.tokens:,} tokens{cost}"


def tokens_in(text: str) -> int:
    """A rough count for English. No tokenizer is at hand for most models."""
    return len(text.encode()) // 4 + 1

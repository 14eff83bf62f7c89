"""The resilience taxonomy: types for extraction, and the weights that scoring gives them."""

from typing import Annotated, Literal

from msgspec import Meta

from stp import data
from stp.signals.taxonomy import Taxonomy

Weight = Annotated[float, Meta(ge=-100, le=100)]


class WeightedTaxonomy(Taxonomy, frozen=True, forbid_unknown_fields=True):
    components: Annotated[dict[str, str], Meta(min_length=1)]
    """Each one's id, and its name in a report."""
    weights: dict[str, dict[str, Weight] | Literal[0]]

    def __post_init__(self) -> None:
        if unweighted := [name for name in self.types if self.weights.get(name, {}) == {}]:
            raise ValueError(f"the type {unweighted[0]} has no weight (0 keeps a type out of the scores)")
        if untyped := [name for name in self.weights if name not in self.types]:
            raise ValueError(f"the weight of {untyped[0]} has no type")
        for name in self.weights:
            if unknown := [component for component in self.weights_of(name) if component not in self.components]:
                raise ValueError(f"the weight of {name} names {unknown[0]}, which is not a component")

    def weights_of(self, name: str) -> dict[str, float]:
        return {component: weight for component, weight in (self.weights[name] or {}).items() if weight}


def load_weighted(file: str) -> WeightedTaxonomy:
    return data.load(file, WeightedTaxonomy)

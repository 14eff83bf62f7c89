"""How long the search for a pack's numbers goes on, as in `conf/search/`."""

from typing import Annotated

from msgspec import Meta, Struct


class SearchSettings(Struct, frozen=True, forbid_unknown_fields=True):
    evaluations: Annotated[int, Meta(ge=0, le=10**9)]
    """Candidates to try before giving up. The round in hand is always finished."""
    polish: Annotated[int, Meta(ge=0, le=10**9)]
    """Candidates to try even when a safely viable one is in hand."""

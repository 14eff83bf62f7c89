"""A pack's recipe: every setting, with its type and bounds. The defaults are in `conf/config.yaml`."""

from typing import Annotated

from msgspec import Meta, Struct

from stp.corpus.settings import CorpusSettings
from stp.game.logs.settings import PlaylogSettings, RetuneSettings
from stp.game.settings import ChecksSettings
from stp.pipelines.pipeline import Name
from stp.providers.settings import EmbedSettings, GenerateSettings
from stp.signals.settings import TaxonomySettings
from stp.situations.settings import DiscoverSettings, GateSettings
from stp.tuning.settings import SearchSettings
from stp.writing.settings import SpineSettings, StructureSettings, WritingSettings


class PackRecipe(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    role: Annotated[
        str, Meta(pattern=r"^\s*\S.*\s*\Z", max_length=300, description="Say who the player is, in one short line.")
    ]
    seed: Annotated[int, Meta(ge=0, le=2**32 - 1)]
    k: Annotated[int, Meta(ge=2, le=2_000)]
    corpus: CorpusSettings
    embed: EmbedSettings
    generate: GenerateSettings
    taxonomy: TaxonomySettings
    discover: DiscoverSettings
    gate: GateSettings
    spine: SpineSettings
    structure: StructureSettings
    writing: WritingSettings
    checks: ChecksSettings
    search: SearchSettings
    playlog: PlaylogSettings
    retune: RetuneSettings

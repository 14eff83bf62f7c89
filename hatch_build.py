"""Puts the configs, the recipes, the samples and the sample's recorded model outputs into the wheel."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SHIPPED = ("conf/**/*", "recipes/*", "corpora/**/*", "packs/frontier/record/*.json")
"""Patterns, not `force-include`, so that a checkout installs while the sample pack is being rebuilt."""


class Shipped(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # It reads them from the checkout.
            return
        root = Path(self.root)
        for path in (path for pattern in SHIPPED for path in root.glob(pattern) if path.is_file()):
            build_data["force_include"][str(path)] = f"stp/shipped/{path.relative_to(root).as_posix()}"

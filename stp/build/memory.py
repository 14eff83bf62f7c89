"""Keeps a long-lived process, such as a notebook, from building with a word list that has since been edited."""

import sys

from stp.build.fingerprint import Footprint

_seen: dict[str, str] = {}
"""The digest of each data file when a stage of this process last read it."""


def forget_stale(footprint: Footprint) -> None:
    """If a stage's data is not what this process last saw, empty the `functools.cache`s that may hold the old."""
    if footprint.data.items() <= _seen.items():
        return
    _seen.update(footprint.data)
    packages = {module.partition(".")[0] for module in footprint.code}
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] in packages:
            for value in list(vars(module).values()):
                if hasattr(value, "cache_clear"):
                    value.cache_clear()

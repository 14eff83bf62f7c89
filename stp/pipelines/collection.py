"""Frees the cache entries that no lock in the workspace names."""

import os
from collections import Counter
from pathlib import Path

import msgspec

from stp.build import lock
from stp.build.cache import Cache, Row
from stp.build.record import decode_record
from stp.build.runner import Stored
from stp.pipelines.job import read_latest


class Freed(msgspec.Struct, frozen=True):
    kind: str
    """`output` or `reply`."""
    stage: str
    entries: int
    bytes: int


def gc(*, replies: bool = False, dry_run: bool = False) -> list[Freed]:
    """Free what no lock names, and list it by stage. Model replies are kept unless `replies` is true."""
    with Cache() as cache:
        rows = cache.rows()
        wanted = _wanted(cache, rows)
        unwanted = [row for row in rows if row.key not in wanted and (replies or row.kind != "reply")]
        if unwanted and not dry_run:
            cache.remove(unwanted)
    listed = [row for row in unwanted if row.kind in ("output", "reply")]
    entries: Counter[tuple[str, str]] = Counter((row.kind, row.label) for row in listed)
    sizes: Counter[tuple[str, str]] = Counter()
    for row in listed:
        sizes[row.kind, row.label] += row.size
    return [Freed(kind, stage, entries[kind, stage], size) for (kind, stage), size in sizes.most_common() if size]


def _wanted(cache: Cache, rows: list[Row]) -> set[str]:
    builds = [build for path in _locks() for build in lock.read_lock(path).builds.items()]
    records = {record for _, entry in builds for record in entry.record.values()}
    named = records | {output for _, entry in builds for output in entry.stages.values()}
    # The lock leaves out pages, but a build with nothing to do should stay so.
    latest = {stage.key for key, _ in builds for stage in read_latest(cache, key).values()}
    wanted = named | {f"latest {key}" for key, _ in builds}
    for row in rows:
        if row.kind == "result" and (value := cache.get("result", row.key)):
            stored = msgspec.msgpack.decode(value, type=Stored)
            if stored.output in named or row.key in latest:
                wanted |= {row.key, stored.output, stored.record}
    for record in records:
        if content := cache.get("output", record):
            wanted |= decode_record(content, "A cached record").keys()
    return wanted


def _locks() -> list[Path]:
    found = []
    for folder, subfolders, files in os.walk("."):
        subfolders[:] = [name for name in subfolders if not name.startswith(".")]
        found += [Path(folder, name) for name in files if name.endswith(lock.FILE)]
    return found

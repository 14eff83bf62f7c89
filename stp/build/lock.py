"""`stp.lock`: what each build read and made. It holds no time, host, key, absolute path or trace of stp's code."""

from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from stp.build.hashing import pretty_json
from stp.build.versions import decode_versioned
from stp.files import decode, read_bytes, write_atomic

FILE = "stp.lock"
FORMAT = 1
MAX_BYTES = 256 * 2**20


class Step(Struct, frozen=True, omit_defaults=True):
    """A change to a built file: by hand, or by a command that can be replayed."""

    kind: str
    output: str
    inputs: str = ""
    settings: dict[str, Any] = {}
    """The sections of the recipe in which the step differed from the build."""


class Entry(Struct, frozen=True, omit_defaults=True):
    """One build. Its maps lead from a name to a SHA-256."""

    pipeline: str
    settings: dict[str, Any]
    inputs: dict[str, str]
    stages: dict[str, str]
    files: dict[str, str]
    data: dict[str, str] = {}
    """The workspace's own files under `conf/data`."""
    models: dict[str, str] = {}
    record: dict[str, str] = {}
    history: tuple[Step, ...] = ()
    interrupted: str = ""
    """The stage, if any, that was stopped early and gave what it had. Such a build cannot be reproduced."""


class Download(Struct, frozen=True):
    file: Annotated[str, Meta(pattern=r"^\w[\w.-]*\Z")]
    sha256: str


class Lock(Struct, omit_defaults=True):
    format: int
    builds: dict[str, Entry] = {}
    """By the build's folder under `packs/`."""
    downloads: dict[str, dict[str, Download]] = {}
    """By pack, and then by a digest of the URL without its host, so that a mirror serves as well."""


def read_lock(path: Path = Path(FILE)) -> Lock:
    if not path.exists():
        return Lock(FORMAT)
    data = read_bytes(path, MAX_BYTES)
    if not data.startswith((b"{\n", b"{\r\n")):  # An editor has saved it; what stp writes needs no decoding.
        data = decode(data, str(path)).encode()
    remedy = "Finish the merge or restore it from version control; or delete it and build again."
    return decode_versioned(data, Lock, FORMAT, str(path), remedy)


def write_lock(lock: Lock, path: Path = Path(FILE)) -> None:
    """Call this inside the `Cache.exclusive()` in which `lock` was read, or another build's entry may be lost."""
    write_atomic(path, pretty_json(lock))

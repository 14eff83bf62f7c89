"""The SQLite cache. It holds nothing that cannot be made again, so damage is answered by forgetting."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeVar

from stp.build.hashing import digest
from stp.errors import StpError

if TYPE_CHECKING:
    from sqlite_utils import Database

T = TypeVar("T")

Kind = Literal["result", "output", "reply", "memo"]
"""A stage's result by its key; bytes by their hash; a model's reply by its request; a shortcut for the next run."""

FILE = Path("cache", "stp-1.sqlite")  # The number is the format's: another version of stp keeps another file.
WAIT_SECONDS = 600
_COLUMNS = {"kind": str, "key": str, "label": str, "checksum": str, "value": bytes}
_NOT_DAMAGE = {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN}


class Row(NamedTuple):
    kind: Kind
    key: str
    label: str
    """The stage or task that made it."""
    size: int


class Cache:
    """Checksummed bytes by kind and key. The file appears at the first write.

    It keeps SQLite's rollback journal: WAL fails on network drives, and can corrupt before SQLite 3.51.3.
    """

    def __init__(self, workspace: Path = Path()) -> None:
        self.path = workspace.absolute() / FILE
        self._connection: sqlite3.Connection | None = None
        self._database: Database | None = None

    def __enter__(self) -> Cache:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = self._database = None

    def get(self, kind: Kind, key: str) -> bytes | None:
        found = self._select("checksum, value", "kind = ? and key = ?", (kind, key))
        for checksum, value in found:
            if isinstance(value, bytes) and checksum == _checksum(kind, key, value):
                return value
        return None

    def rows(self) -> list[Row]:
        return [Row._make(row) for row in self._select("kind, key, label, length(value)", "value is not null", ())]

    def put(self, kind: Kind, label: str, values: Mapping[str, bytes]) -> None:
        rows = [
            {"kind": kind, "key": key, "label": label, "checksum": _checksum(kind, key, value), "value": value}
            for key, value in values.items()
        ]
        self._write(lambda database: database.table("entries").insert_all(rows, replace=True))

    def remove(self, rows: Iterable[Row]) -> None:
        """Delete rows and hand their space back to the disk."""
        keys = [(row.kind, row.key) for row in rows]
        self._write(lambda database: database.conn.executemany("delete from entries where kind = ? and key = ?", keys))
        self._attempt(lambda: self._writer().vacuum())

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        """Keep every other stp from writing in this workspace. The system lets go if the holder is killed."""
        self._attempt(lambda: self._writer().execute("begin immediate"))
        try:
            yield
        finally:
            self._connect().rollback()

    def _select(self, columns: str, where: str, values: tuple[str, ...]) -> list[tuple[object, ...]]:
        # Not through sqlite-utils: it imports numpy, which would double the time of a build with nothing to do.
        def select() -> list[tuple[object, ...]]:
            if not self.path.is_file():
                return []
            connection = self._connect()
            if not connection.execute("pragma schema_version").fetchone()[0]:
                return []  # Another process has only just made the file.
            return connection.execute(f"select {columns} from entries where {where}", values).fetchall()

        return self._attempt(select)

    def _write(self, change: Callable[[Database], object]) -> None:
        def write() -> None:
            database = self._writer()
            database.execute("begin immediate")  # A deferred transaction would fail at once rather than wait its turn.
            with database.conn:
                change(database)

        self._attempt(write)

    def _connect(self) -> sqlite3.Connection:
        if self._connection is None:
            self._connection = sqlite3.connect(self.path, timeout=WAIT_SECONDS)
        return self._connection

    def _writer(self) -> Database:
        if self._database is None:
            from sqlite_utils import Database

            self.path.parent.mkdir(parents=True, exist_ok=True)
            database = Database(self._connect(), execute_plugins=False)
            database.execute("begin immediate")
            with database.conn:
                database.table("entries").create(_COLUMNS, pk=("kind", "key"), if_not_exists=True)
            self._database = database
        return self._database

    def _attempt(self, action: Callable[[], T], mended: bool = False) -> T:
        try:
            return action()
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            self.close()
            if mended or getattr(error, "sqlite_errorcode", 0) & 0xFF in _NOT_DAMAGE:
                raise StpError(
                    f"Cannot use {FILE}: {error}. See that the disk has room and the folder can be written to, "
                    "then run again. Nothing is lost."
                ) from None
        self.path.unlink(missing_ok=True)
        return self._attempt(action, mended=True)


def _checksum(kind: str, key: str, value: bytes) -> str:
    return digest(f"{kind} {key} ".encode() + value)

"""Finds the replies that models have already given, and notes which of them each stage uses."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import msgspec

from stp.build.cache import Cache
from stp.build.hashing import encode, unix_lines
from stp.build.record import Reply, decode_record, request_key
from stp.errors import AnswerIsNo, BadInput


class Archive:
    """Every reply within reach of one build.

    The folders of `records` come first, because what was committed outranks what this machine once heard. Then
    comes the cache, and last the folders of `spares`. With no cache, a request that is not on record is an error.
    """

    def __init__(self, records: Sequence[Path], cache: Cache | None, spares: Sequence[Path] = ()) -> None:
        self._records = records
        self._cache = cache
        self._spares = spares
        self._folders: dict[Path, dict[str, Reply]] = {}
        self.weights: dict[str, str] = {}
        """Each model that the build has used, and the digest of its weights where known."""

    def find(self, key: str, model: str) -> Reply | None:
        for reply in self._candidates(key):
            if reply and self._agrees(model, reply.weights):
                self.note(model, reply.weights)
                return reply
        if self._cache is None:
            raise AnswerIsNo(
                f"{self._records[0]} lacks a reply from {model} that the build needs. "
                "Restore that folder from version control, or build again."
            )
        return None

    def keep(self, task: str, replies: Mapping[str, Reply]) -> None:
        if self._cache:
            self._cache.put("reply", task, {key: encode(reply) for key, reply in replies.items()})

    def note(self, model: str, weights: str) -> None:
        if not self._agrees(model, weights):
            raise BadInput(
                f"The model behind {model} has changed since its replies were recorded ({self.weights[model][:19]} → "
                f"{weights[:19]}), and old and new replies must not mix. Put the old model back, or give the new "
                "one another tag and name that in the recipe."
            )
        self.weights[model] = weights or self.weights.get(model, "")

    def contradicts(self, stage: str, record: bytes) -> bool:
        """Whether the build's own record answers any request otherwise than `record` does, as after a `git pull`."""
        path = self._records[0] / f"{stage}.json"
        if not path.is_file() or unix_lines(path.read_bytes()) == record:
            return False
        kept = self._folder(self._records[0])
        return any(kept.get(key, reply).content != reply.content for key, reply in decode_record(record, stage).items())

    def _agrees(self, model: str, weights: str) -> bool:
        return not weights or self.weights.get(model) in (None, "", weights)

    def _candidates(self, key: str) -> Iterator[Reply | None]:
        for folder in self._records:
            yield self._folder(folder).get(key)
        if self._cache and (stored := self._cache.get("reply", key)):
            yield msgspec.msgpack.decode(stored, type=Reply)
        for folder in self._spares:
            try:
                yield self._folder(folder).get(key)
            except BadInput:  # Another pack's damaged record is no reason to stop this one.
                self._folders[folder] = {}

    def _folder(self, folder: Path) -> dict[str, Reply]:
        if folder not in self._folders:
            replies: dict[str, Reply] = {}
            for path in sorted(folder.glob("*.json")):
                replies |= decode_record(path.read_bytes(), str(path))
            self._folders[folder] = replies
        return self._folders[folder]


class StageJournal:
    """The Journal of one run of one stage."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self.used: dict[str, Reply] = {}

    def recall(self, task: str, model: str, requests: Sequence[object]) -> list[bytes | None]:
        keys = [request_key(model, request) for request in requests]
        for key in keys:
            if key not in self.used and (reply := self._archive.find(key, model)):
                self.used[key] = Reply(task, model, reply.weights, reply.content)
        return [self.used[key].content if key in self.used else None for key in keys]

    def record(self, task: str, model: str, replies: Sequence[tuple[object, bytes]]) -> None:
        weights = self._archive.weights.setdefault(model, "")
        new = {request_key(model, request): Reply(task, model, weights, content) for request, content in replies}
        self._archive.keep(task, new)
        self.used |= new

    def pin(self, model: str, digest: str) -> None:
        self._archive.note(model, digest)


class MemoryJournal:
    """A Journal that lasts as long as the process, for model calls outside a build."""

    def __init__(self) -> None:
        self._replies: dict[str, bytes] = {}
        self._archive = Archive((), None)

    def recall(self, task: str, model: str, requests: Sequence[object]) -> list[bytes | None]:
        return [self._replies.get(request_key(model, request)) for request in requests]

    def record(self, task: str, model: str, replies: Sequence[tuple[object, bytes]]) -> None:
        self._replies |= {request_key(model, request): content for request, content in replies}

    def pin(self, model: str, digest: str) -> None:
        self._archive.note(model, digest)

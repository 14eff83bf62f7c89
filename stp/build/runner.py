"""Runs the stages whose inputs have changed, and takes the rest from the cache."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from typing import Any, Literal, TypeVar, get_type_hints

import msgspec

from stp.build.cache import Cache
from stp.build.fingerprint import Fingerprints, Footprint
from stp.build.hashing import digest, digest_of, encode, flatten, identity
from stp.build.journal import Consent
from stp.build.memory import forget_stale
from stp.build.record import encode_record
from stp.build.replies import Archive, StageJournal
from stp.build.stage import Stage, load_function

T = TypeVar("T")


class Result(msgspec.Struct, frozen=True):
    output: bytes
    record: bytes = b""
    """The model replies that it used."""
    models: dict[str, str] = {}
    interrupted: bool = False


class Stored(msgspec.Struct, frozen=True):
    """A Result in the cache, with digests for its bytes."""

    output: str
    record: str
    models: dict[str, str]


class Basis(msgspec.Struct, frozen=True):
    """What a stage depends on, other stages aside."""

    call: list[tuple[str, tuple[str, ...]]]
    settings: dict[str, Any]
    inputs: dict[str, str]
    footprint: Footprint


@dataclass
class Run:
    """One pass over a pipeline. Each stage is looked up or computed when first asked for."""

    stages: Sequence[Stage]
    recipe: object
    files: Mapping[str, bytes]
    """Read once by the caller, so that the bytes that are hashed are the bytes that are used."""
    cache: Cache
    archive: Archive
    consent: Consent
    mode: Literal["build", "plan", "verify"] = "build"
    """A plan stores no result in the cache. A verification does not take any from it either."""
    results: dict[str, Result] = field(default_factory=dict)
    ran: list[str] = field(default_factory=list)
    shared: dict[str, Result] = field(default_factory=dict)
    """Results by key. The runs of a sweep pass one map, and so hold one copy of what they have in common."""
    skipped: tuple[str, ...] = ()
    """A line for each input file that was passed over."""

    def __post_init__(self) -> None:
        self.inputs = {name: digest(content) for name, content in self.files.items()}
        self.fingerprints = Fingerprints(self.cache)
        self._by_name = {stage.name: stage for stage in self.stages}
        self._bases: dict[str, Basis] = {}
        self._digests: dict[str, str] = {}

    @property
    def stored_stages(self) -> list[Stage]:
        return [stage for stage in self.stages if not stage.tool]

    def result(self, name: str) -> Result:
        if not self.is_cached(name):
            self.adopt(name, self._compute(self._by_name[name]))
        return self.results[name]

    def value(self, name: str) -> Any:
        """A stage's output as its function's return type. It is always read back, so cached or not it is the same."""
        stage, output = self._by_name[name], self.result(name).output
        return output if stage.file else msgspec.msgpack.decode(output, type=_return_type(stage))

    def read(self, name: str, shape: type[T]) -> T:
        """Like `value`, without importing the stage."""
        return msgspec.msgpack.decode(self.result(name).output, type=shape)

    def digest(self, name: str) -> str:
        if name not in self._digests:
            self._digests[name] = digest(self.result(name).output)
        return self._digests[name]

    def is_cached(self, name: str) -> bool:
        """Whether the result is to hand. Finding out runs any earlier stage whose result is not."""
        if name not in self.results and self.mode != "verify" and (result := self._look_up(name)):
            self._take(name, self.shared.setdefault(self.key(name), result))
        return name in self.results

    def adopt(self, name: str, result: Result) -> None:
        """Accept a result that has just been computed, here or by a worker."""
        self._take(name, result)
        self.ran.append(name)
        if self.mode != "build" or result.interrupted:
            return
        self.shared[self.key(name)] = result
        # If code or data was edited while the stage ran, the result may belong to neither version.
        if self._basis(name, Fingerprints(self.cache)) == self.basis(name):
            stored = Stored(self.digest(name), digest(result.record), result.models)
            self.cache.put("output", name, {stored.output: result.output, stored.record: result.record})
            self.cache.put("result", name, {self.key(name): encode(stored)})

    def key(self, name: str) -> str:
        return digest_of([self.basis(name), {earlier: self.digest(earlier) for earlier in self.upstream(name)}])

    def basis(self, name: str) -> Basis:
        if not self._bases:  # All at once, before any stage has had time to run.
            self._bases = {stage.name: self._basis(stage.name, self.fingerprints) for stage in self.stored_stages}
            self.fingerprints.save()
        return self._bases[name]

    def footprint(self, name: str) -> Footprint:
        """That of one stage, without the cost of finding the others'."""
        return self._basis(name, self.fingerprints).footprint

    def needs(self, name: str) -> list[str]:
        """A stage's needs, and those of its tools."""
        return [need for part in self._with_tools(name) for need in part.needs]

    def upstream(self, name: str) -> list[str]:
        """The stages whose outputs this one reads."""
        heads = (need.partition(".")[0] for need in self.needs(name))
        return list(dict.fromkeys(head for head in heads if head in self._by_name and not self._by_name[head].tool))

    def _with_tools(self, name: str) -> Iterator[Stage]:
        yield self._by_name[name]
        for need in self._by_name[name].needs:
            if (tool := self._by_name.get(need.partition(".")[0])) and tool.tool:
                yield from self._with_tools(tool.name)

    def _basis(self, name: str, fingerprints: Fingerprints) -> Basis:
        parts = list(self._with_tools(name))
        needs = self.needs(name)
        settings: dict[str, Any] = {}
        for need in needs:
            head, _, key = need.partition(".")
            if head == "recipe":
                settings |= flatten(identity(_attribute(self.recipe, key)), key)
        if "skipped" in needs:
            settings["skipped"] = self.skipped
        files = [file for part in parts for file in part.reads]
        footprint = fingerprints.footprint((part.module for part in parts), settings.values(), files)
        call = [(part.code, part.needs) for part in parts]
        return Basis(call, settings, self.inputs if "files" in needs else {}, footprint)

    def _look_up(self, name: str) -> Result | None:
        if result := self.shared.get(self.key(name)):
            return result
        row = self.cache.get("result", self.key(name))
        if row is None:
            return None
        stored = msgspec.msgpack.decode(row, type=Stored)
        output, record = self.cache.get("output", stored.output), self.cache.get("output", stored.record)
        if output is None or record is None or (record and self.archive.contradicts(name, record)):
            return None
        return Result(output, record, stored.models)

    def _take(self, name: str, result: Result) -> None:
        for model, weights in result.models.items():
            self.archive.note(model, weights)
        self.results[name] = result

    def _compute(self, stage: Stage) -> Result:
        for earlier in self.upstream(stage.name):
            self.result(earlier)
        if not stage.view:
            print(f"· {stage.name:<8} {stage.doing}".rstrip(), file=sys.stderr, flush=True)
        forget_stale(self.footprint(stage.name))
        journal = StageJournal(self.archive)
        value = self._call(stage, journal)
        output = (value.encode() if isinstance(value, str) else value) if stage.file else encode(value)
        models = {reply.model: self.archive.weights[reply.model] for reply in journal.used.values()}
        record = encode_record(journal.used) if journal.used else b""
        return Result(output, record, models, interrupted=getattr(value, "interrupted", False))

    def _call(self, stage: Stage, journal: StageJournal) -> Any:
        given: dict[str, object] = {"recipe": self.recipe, "files": self.files, "skipped": self.skipped}
        given |= {"journal": journal, "consent": self.consent}
        arguments = []
        for need in stage.needs:
            head, _, path = need.partition(".")
            if head not in given:
                source = self._by_name[head]
                given[head] = self._call(source, journal) if source.tool else self.value(head)
            arguments.append(_attribute(given[head], path))
        return load_function(stage.code)(*arguments)


def _attribute(value: object, path: str) -> Any:
    return reduce(getattr, path.split("."), value) if path else value


def _return_type(stage: Stage) -> Any:
    """Resolved apart from the parameters' annotations, which may name types that only a type checker imports."""
    function = load_function(stage.code)
    holder = type("Holder", (), {"__annotations__": {"value": function.__annotations__["return"]}})
    return get_type_hints(holder, vars(sys.modules[function.__module__]))["value"]

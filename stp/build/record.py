"""The format of `record/<stage>.json`: the model replies that one stage used, as text that git leaves intact."""

from collections.abc import Mapping

import msgspec

from stp.build.hashing import digest, pretty_json
from stp.build.versions import decode_versioned

FORMAT = 1


class Reply(msgspec.Struct, frozen=True, array_like=True):
    task: str
    model: str
    weights: str
    """The digest that the model's host gave, if any."""
    content: bytes


class _Batch(msgspec.Struct, omit_defaults=True):
    task: str
    model: str
    weights: str = ""
    text: dict[str, str] = {}
    base64: dict[str, bytes] = {}


class _Record(msgspec.Struct):
    format: int
    replies: list[_Batch]


def request_key(model: str, request: object) -> str:
    """Half a SHA-256: a record holds thousands, and 128 bits are ample."""
    return digest(msgspec.json.encode([model, request], order="sorted"))[:32]


def encode_record(replies: Mapping[str, Reply]) -> bytes:
    batches: dict[tuple[str, str, str], _Batch] = {}
    for key, reply in replies.items():
        origin = (reply.task, reply.model, reply.weights)
        batch = batches.setdefault(origin, _Batch(*origin))
        try:
            batch.text[key] = reply.content.decode()
        except UnicodeDecodeError:
            batch.base64[key] = reply.content
    return pretty_json(_Record(FORMAT, [batches[origin] for origin in sorted(batches)]))


def decode_record(data: bytes, name: str) -> dict[str, Reply]:
    remedy = "Restore it from version control, or delete it to have the model asked again."
    return {
        key: Reply(batch.task, batch.model, batch.weights, content)
        for batch in decode_versioned(data, _Record, FORMAT, name, remedy).replies
        for key, content in ({key: text.encode() for key, text in batch.text.items()} | batch.base64).items()
    }

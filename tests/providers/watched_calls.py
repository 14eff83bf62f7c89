"""Uses every provider against a mock, and prints what else was reached for. Run by test_contacts.py.

Python's audit hook sees and blocks what Python code tries. Part of litellm is native code, so with `--namespace`, in a
network namespace that has only a loopback device, the kernel's counts of failed attempts are printed too.
"""

import fcntl
import json
import socket
import struct
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from msgspec import Struct

from stp.build.replies import MemoryJournal
from stp.providers.embedding import open_embedder
from stp.providers.generation import open_generator
from stp.providers.slots import Question
from tests.providers.mock_server import PROVIDERS, Failure, serving, settings

_SET_FLAGS, _UP = 0x8914, 1


class Word(Struct):
    word: str


def failed_attempts():
    """Packets with no route out, and those for a local port where nothing listens."""
    rows = [row.split() for row in Path("/proc/net/snmp").read_text().splitlines()]
    counts = {
        names[0] + name: int(value)
        for names, values in zip(rows[::2], rows[1::2], strict=True)
        for name, value in zip(names[1:], values[1:], strict=True)
    }
    with suppress(FileNotFoundError):
        counts |= {name: int(value) for name, value in map(str.split, Path("/proc/net/snmp6").read_text().splitlines())}
    watched = ("Ip:OutNoRoutes", "Ip6OutNoRoutes", "Tcp:AttemptFails", "Udp:NoPorts", "Udp6NoPorts")
    return sum(counts.get(name, 0) for name in watched)


def knock():
    """How many attempts are counted for one call at a port of our own that takes none."""
    before = failed_attempts()
    with socket.socket() as deaf, socket.socket() as caller:
        deaf.bind(("", 0))
        caller.connect_ex(("127.0.0.1", deaf.getsockname()[1]))
    return failed_attempts() - before


def main():
    report = {"reached": [], "blocked": []}
    if isolated := "--namespace" in sys.argv:
        unrouted = knock()
        with socket.socket() as handle:
            fcntl.ioctl(handle, _SET_FLAGS, struct.pack("16sH22x", b"lo", _UP))
        report["controls"] = [unrouted, knock()]
        before = failed_attempts()

    with pytest.MonkeyPatch.context() as patch, serving(patch, Path.cwd()) as server:

        def watch(event, arguments):
            if event in ("socket.connect", "socket.sendto"):
                address = arguments[1]
            elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
                address = arguments[:2]
            else:
                return
            ours = tuple(address[:2]) == ("127.0.0.1", server.server_port)
            report["reached" if ours else "blocked"].append(repr(address))
            if not ours:
                raise PermissionError(address)

        sys.addaudithook(watch)
        assert "litellm" not in sys.modules
        for provider in PROVIDERS:
            server.script.append(Failure(500))
            generator = open_generator(settings("generate", provider), MemoryJournal(), len)
            assert generator.ask("echo", [Question("Repeat.", "oats", Word)])[0].value == Word("oats")
        for provider in ("ollama", "openai"):
            open_embedder(settings("embed", provider), MemoryJournal(), len).embed(["oats"])
        report["paths"] = sorted(set(server.paths))
    if isolated:
        report["failed_attempts"] = failed_attempts() - before
    print(json.dumps(report))


if __name__ == "__main__":
    main()

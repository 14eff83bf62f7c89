"""Good manners towards a model server: taking turns, pausing, and trying again when it is busy."""

import getpass
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from stp.build.journal import Journal
from stp.errors import BadInput
from stp.providers.endpoint import Endpoint
from stp.providers.settings import RemoteSettings, SharedPace
from stp.providers.wire import Unavailable, Wire

Q = TypeVar("Q")
A = TypeVar("A")

MAX_WAIT = 900
"""Seconds. A server that asks for longer is better come back to."""


class Host:
    def __init__(self, settings: RemoteSettings, endpoint: Endpoint, journal: Journal) -> None:
        self._pace, self._label = settings.pace, endpoint.label
        self._wire = Wire(settings, endpoint, journal)
        self._quiet_until = 0.0

    def send_all(self, requests: Iterable[Q], send: Callable[[Wire, Q], A], keep: Callable[[Q, A], None]) -> None:
        """Hand each reply to `keep` as it arrives, in the calling thread.

        `requests` is drawn on at the last moment, so that it can leave out what another process has had answered.
        """
        pending = iter(requests)
        if isinstance(self._pace, SharedPace):
            while True:
                with _turn():
                    if (request := next(pending, None)) is None:
                        return
                    keep(request, self._persist(send, request))
                    time.sleep(self._pace.pause)
        elif self._pace.parallel == 1:
            for request in pending:
                keep(request, self._persist(send, request))
        else:
            self._side_by_side(pending, send, keep, self._pace.parallel)

    def _side_by_side(
        self, requests: Iterator[Q], send: Callable[[Wire, Q], A], keep: Callable[[Q, A], None], lanes: int
    ) -> None:
        flying: dict[Future[A], Q] = {}

        def land_one() -> None:
            future = wait(flying, return_when=FIRST_COMPLETED).done.pop()
            keep(flying.pop(future), future.result())

        with ThreadPoolExecutor(lanes) as pool:
            try:
                for request in requests:
                    flying[pool.submit(self._persist, send, request)] = request
                    if len(flying) == lanes:
                        land_one()
                while flying:
                    land_one()
            finally:  # Whatever stopped the run, the replies on their way have been paid for.
                for future, request in flying.items():
                    if future.exception() is None:
                        keep(request, future.result())

    def _persist(self, send: Callable[[Wire, Q], A], request: Q) -> A:
        """A failure is never recorded: it says nothing about the model, and the next build takes up from here."""
        from tqdm import tqdm

        pause = self._pace.pause if isinstance(self._pace, SharedPace) else 0
        tries = 0
        while True:
            time.sleep(max(0.0, self._quiet_until - time.monotonic()))
            try:
                return send(self._wire, request)
            except Unavailable as failure:
                delay = max(pause, failure.retry_after or min(self._pace.backoff * 2**tries, MAX_WAIT))
                tries += 1
                if tries == self._pace.attempts or delay > MAX_WAIT:
                    asked = f" and asks for a wait of {delay / 60:,.0f} minutes" if delay > MAX_WAIT else ""
                    raise BadInput(
                        f"{self._label} {failure}{asked}; tried {tries} time{'s' * (tries > 1)}. Every reply so far "
                        "is kept: run the same command again once the server is well."
                    ) from None
                tqdm.write(f"{self._label} {failure}. Trying again in {delay:.0f} s.", file=sys.stderr)
                # Shared by all lanes: Retry-After is addressed to the client, not to one request.
                self._quiet_until = max(self._quiet_until, time.monotonic() + delay)


@contextmanager
def _turn() -> Iterator[None]:
    """One request at a time among all of this user's processes. The system frees the lock of one that is killed.

    There is one lock for every Ollama host, since a host has many spellings and none may reach a file's name.
    """
    from filelock import FileLock

    stem = Path(tempfile.gettempdir(), f"stp-ollama-{getpass.getuser()}")
    turn = FileLock(f"{stem}.turn")
    # Whoever is waiting holds the queue, so a process that has just had its turn cannot take the next one too.
    with FileLock(f"{stem}.queue"):
        turn.acquire()
    try:
        yield
    finally:
        turn.release()

"""A loopback server that speaks the Ollama, OpenAI and Anthropic protocols."""

import hashlib
import json
import re
import tempfile
import threading
import time
from collections import deque
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import msgspec
import yaml

from stp.data import SHIPPED
from stp.providers.settings import EmbedSettings, GenerateSettings

KEY = "sk-test-0123456789abcdef"
PROVIDERS = ("ollama", "openai", "anthropic")


@dataclass
class Asked:
    """A chat request, whichever protocol brought it."""

    system: str
    user: str
    schema: dict
    body: dict

    @property
    def material(self):
        return re.search(r"\A(=====.*?=====)\n(.*)\n\1", self.user, re.DOTALL)[2]


@dataclass
class Failure:
    status: int
    message: str = "trouble"
    headers: dict = field(default_factory=dict)


@dataclass
class CutOff:
    text: str


@dataclass
class Silence:
    seconds: float


@dataclass
class Raw:
    body: bytes


def word_vector(text, width=48):
    """Texts that share words get like vectors."""
    vector = [0.01] * width
    for word in re.findall(r"[a-z]{3,}", text.lower()):
        digest = hashlib.md5(word.encode()).digest()
        vector[digest[0] % width] += 1 if digest[1] % 2 else -1
    return vector


class MockServer(ThreadingHTTPServer):
    """`script` holds what the next requests get. After it, `answer` and `embed` reply."""

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"127.0.0.1:{self.server_port}"
        self.script = deque()
        self.answer = lambda asked: {"word": asked.material}
        self.embed = lambda texts: [word_vector(text) for text in texts]
        self.digest = "a" * 64
        self.models = ["qwen2.5:3b", "nomic-embed-text:latest"]
        self.delay = 0
        self.paths, self.chats, self.embeddings, self.spans = [], [], [], []

    @property
    def environment(self):
        return {
            "STP_OLLAMA": f"http://{self.address}",
            "OPENAI_BASE_URL": f"http://{self.address}/v1",
            "ANTHROPIC_BASE_URL": f"http://{self.address}",
            "OPENAI_API_KEY": KEY,
            "ANTHROPIC_API_KEY": KEY,
            "no_proxy": "127.0.0.1",
        }

    @property
    def most_at_once(self):
        return max(sum(start <= moment < end for start, end in self.spans) for moment, _ in self.spans)

    def stop(self):
        self.shutdown()
        self.server_close()


@contextmanager
def serving(monkeypatch, temporary=None):
    """A running server, with every provider pointed at it. Given a `temporary` folder, it waits for no other's turn."""
    server = MockServer()
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    for name, value in server.environment.items():
        monkeypatch.setenv(name, value)
    if temporary:
        monkeypatch.setenv("TMPDIR", str(temporary))
        monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    try:
        yield server
    finally:
        server.stop()


def settings(group, provider, pace=(), **changes):
    """The shipped settings, with no waiting."""
    values = yaml.safe_load((SHIPPED / "conf" / group / f"{provider}.yaml").read_text()) | changes
    if "pace" in values:
        values["pace"] |= {"backoff": 0, "attempts": 3} | ({"pause": 0} if provider == "ollama" else {}) | dict(pace)
    return msgspec.convert(values, GenerateSettings if group == "generate" else EmbedSettings)


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        self.server.paths.append(self.path)
        self._send(200, {"models": [{"name": name, "digest": self.server.digest} for name in self.server.models]})

    def do_POST(self):
        server, start = self.server, time.monotonic()
        server.paths.append(self.path)
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        reply = server.script.popleft() if server.script else None
        if "input" in body:
            server.embeddings.append(body)
            reply = server.embed(body["input"]) if reply is None else reply
        else:
            server.chats.append(asked := self._asked(body))
            reply = server.answer(asked) if reply is None else reply
        time.sleep(reply.seconds if isinstance(reply, Silence) else server.delay)
        server.spans.append((start, time.monotonic()))
        if isinstance(reply, Failure):
            error = reply.message if "/api/" in self.path else {"type": "error", "message": reply.message}
            self._send(reply.status, {"type": "error", "error": error}, reply.headers)
        elif isinstance(reply, Raw):
            self._send(200, reply.body)
        elif not isinstance(reply, Silence):
            self._send(200, self._vectors(body, reply) if "input" in body else self._chat(body, reply))

    def _asked(self, body):
        def text(content):
            return content if isinstance(content, str) else content[0]["text"]

        if self.path == "/v1/messages":
            system, schema = body["system"], (body.get("output_format") or body["output_config"]["format"])["schema"]
        else:
            system = body["messages"][0]["content"]
            schema = body.get("format") or body["response_format"]["json_schema"]["schema"]
        return Asked(text(system), text(body["messages"][-1]["content"]), schema, body)

    def _chat(self, body, reply):
        cut = isinstance(reply, CutOff)
        text = reply.text if cut else reply if isinstance(reply, str) else json.dumps(reply)
        message, reason = {"role": "assistant", "content": text}, "length" if cut else "stop"
        model = f"{body['model']}-{self.server.digest[:8]}"
        return {
            "/api/chat": {"message": message, "done": True, "done_reason": reason, "prompt_eval_count": 9},
            "/v1/chat/completions": {
                "object": "chat.completion",
                "model": model,
                "choices": [{"index": 0, "message": message, "finish_reason": reason}],
            },
            "/v1/messages": {
                "id": "msg_1",
                "type": "message",
                "role": "assistant",
                "model": model,
                "content": [{"type": "text", "text": text}],
                "stop_reason": "max_tokens" if cut else "end_turn",
                "usage": {"input_tokens": 9, "output_tokens": 9},
            },
        }[self.path]

    def _vectors(self, body, vectors):
        if self.path == "/api/embed":
            return {"embeddings": vectors, "prompt_eval_count": 9}
        # Out of order, as the protocol allows.
        rows = [{"object": "embedding", "index": index, "embedding": row} for index, row in enumerate(vectors)][::-1]
        return {"object": "list", "model": f"{body['model']}-{self.server.digest[:8]}", "data": rows}

    def _send(self, status, body, headers=()):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        with suppress(ConnectionError):  # A client that was killed.
            self.send_response(status)
            for name, value in {
                "Content-Type": "application/json",
                "Content-Length": len(data),
                **dict(headers),
            }.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(data)

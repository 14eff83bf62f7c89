"""Where a provider is and the key to it. Both come from the environment, and neither is ever shown or stored."""

import os
import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from stp.build.journal import Consent, refuse
from stp.errors import BadInput

_HOSTED = {"openai": "https://api.openai.com/v1", "anthropic": "https://api.anthropic.com"}
_OLLAMA_PORT = 11434
_ADDRESS = re.compile(r"\w+://\S+|\b\d{1,3}(\.\d{1,3}){3}(:\d+)?|\[[0-9a-f:]+\](:\d+)?|\bsk-[\w*.-]+", re.IGNORECASE)


@dataclass(frozen=True)
class Endpoint:
    label: str
    """What messages call it."""
    base: str = field(repr=False)
    key: str | None = field(default=None, repr=False)

    def scrub(self, message: str) -> str:
        """A server's own words, less anything that could be an address or a key."""
        url = urlsplit(self.base)
        message = _ADDRESS.sub("…", message)
        for secret in filter(None, (self.key, url.netloc, url.password, url.hostname)):
            message = re.sub(rf"(?<![^\W_]){re.escape(secret)}(?![^\W_])", "…", message, flags=re.IGNORECASE)
        return " ".join(message.split())[:300]


def agreed_endpoint(provider: str, consent: Consent, spending: str) -> Endpoint:
    """A missing address is told before anything is asked. A command that only looks ahead needs none."""
    if consent is refuse:
        refuse(spending)
    endpoint = find_endpoint(provider)
    consent(spending)
    return endpoint


def find_endpoint(provider: str) -> Endpoint:
    """Contacts nothing. Ollama has no default address, so that stp never reaches for a host it was not given."""
    if provider == "ollama":
        if not (address := _variable("STP_OLLAMA")):
            raise BadInput(
                "STP_OLLAMA is not set, so no server was contacted. Set it to your Ollama server's address, in the "
                "form http://HOST:PORT, or choose generate=builtin and embed=local."
            )
        return Endpoint("The Ollama server in STP_OLLAMA", _url("STP_OLLAMA", address, _OLLAMA_PORT))
    key_name, base_name = f"{provider.upper()}_API_KEY", f"{provider.upper()}_BASE_URL"
    if not (key := _variable(key_name)):
        raise BadInput(f"{key_name} is not set, so no server was contacted. Set it to your key.")
    if not re.fullmatch(r"[!-~]+", key):
        raise BadInput(f"{key_name} holds a space or a character that no key has. Copy the key again.")
    if address := _variable(base_name):
        return Endpoint(f"The server in {base_name}", _url(base_name, address, None), key)
    return Endpoint(f"The {provider} service", _HOSTED[provider], key)


def _variable(name: str) -> str:
    return os.environ.get(name, "").strip().strip("\"'")  # Windows' `set` keeps the quotation marks.


def _url(name: str, address: str, default_port: int | None) -> str:
    """Takes `host` and `host:port` as Ollama's own client does."""
    try:
        url = urlsplit(address if "://" in address else f"http://{address}")
        if url.port is None and default_port and "://" not in address:
            url = url._replace(netloc=f"{url.netloc}:{default_port}")
        if url.scheme in ("http", "https") and url.hostname and not re.search(r"\s", address):
            path = url.path.rstrip("/")
            return url._replace(path=re.sub(r"/(api|v1)$", "", path) if default_port else path).geturl()
    except ValueError:
        pass
    raise BadInput(f"{name} is not a web address. Write it as http://HOST:PORT.")

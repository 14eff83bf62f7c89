"""Stories by address. As with a flake's input, the first fetch pins a file, and a later change is an error."""

import re
import sys
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import PurePosixPath
from urllib.parse import SplitResult, unquote, urlsplit

from stp.build.cache import Cache
from stp.build.hashing import digest, digest_of
from stp.build.lock import Download, read_lock, write_lock
from stp.corpus.gather import FORMATS, MAX_FILE_BYTES, canonical
from stp.errors import AnswerIsNo, BadInput
from stp.files import read_bytes, write_atomic
from stp.pipelines.pipeline import Place

MAX_URLS = 500
TIMEOUT_SECONDS = 60
_SUFFIXES = {"text/html": ".html", "application/xhtml+xml": ".html", "application/epub+zip": ".epub"}


def download(urls: Sequence[str], place: Place, taken: Collection[str]) -> dict[str, bytes]:
    """Each file by its name, which is none of `taken`. Only a file with no sound copy beside the pack is fetched."""
    if len(urls) > MAX_URLS:
        raise BadInput(
            f"corpus.urls has {len(urls):,} addresses; the limit is {MAX_URLS}. Use volumes, or corpus.path."
        )
    pins = read_lock().downloads.get(place.home.name, {})
    files: dict[str, bytes] = {}
    seen: Counter[tuple[str, str]] = Counter()
    for address in map(_parse, dict.fromkeys(urls)):
        resource = (address.path, address.query)
        seen[resource] += 1  # Two hosts of one recipe may each have a /story.txt.
        key = digest_of([*resource, seen[resource]])[:16]
        if key not in pins:
            if place.read_only:
                raise AnswerIsNo(f"stp.lock has no pin for {_shown(address)}. Build without --locked to fetch it.")
            pins[key] = _pin(address, key, place, {*taken, *(pin.file for pin in pins.values())})
        if pins[key].file in taken:
            raise BadInput(f"corpus.path and corpus.urls both give {pins[key].file}. Rename or remove your copy.")
        files[pins[key].file] = _pinned(address, pins[key], place)
    return files


def _pin(address: SplitResult, key: str, place: Place, taken: set[str]) -> Download:
    content, media_type = _fetch(address)
    path = PurePosixPath(re.sub(r"[^\w.-]+", "-", unquote(address.path).rstrip("/").rpartition("/")[2]).strip(".-"))
    known = path.suffix.lower() in FORMATS
    stem = (path.stem if known else path.name)[:60] or "story"
    suffix = path.suffix if known else _SUFFIXES.get(media_type, ".txt")
    content = canonical(_shown(address) + suffix * (not known), content)
    plain = place.corpus / f"{stem}{suffix}"
    clashes = plain.name.lower() in map(str.lower, taken) or (plain.exists() and plain.read_bytes() != content)
    pin = Download(f"{stem}-{key[:6]}{suffix}" if clashes else plain.name, digest(content))
    with Cache() as cache, cache.exclusive():
        lock = read_lock()
        write_atomic(place.corpus / pin.file, content)
        lock.downloads.setdefault(place.home.name, {})[key] = pin
        write_lock(lock)
    return pin


def _pinned(address: SplitResult, pin: Download, place: Place) -> bytes:
    kept = place.corpus / pin.file
    if kept.is_file():
        if digest(content := canonical(pin.file, read_bytes(kept, MAX_FILE_BYTES))) == pin.sha256:
            return content
        raise AnswerIsNo(
            f"{kept.as_posix()} is not the text that stp.lock pins. To build from an edited copy, move it to a folder "
            "of your own, name that in corpus.path and drop its address. To fetch it again, delete it."
        )
    if digest(content := canonical(pin.file, _fetch(address)[0])) != pin.sha256:
        raise AnswerIsNo(
            f"{_shown(address)} has changed since stp.lock pinned it ({pin.sha256[:12]} → {digest(content)[:12]}). "
            f"Restore {kept.as_posix()} from version control; or, to accept the new text, build under another name."
        )
    write_atomic(kept, content)
    return content


def _parse(url: str) -> SplitResult:
    try:
        address = urlsplit(url.strip())
        if address.scheme in ("http", "https") and address.hostname and address.port != 0:
            return address
    except ValueError:
        pass
    shown = re.sub(r"//[^/]*@", "//", url)[:200]
    raise BadInput(f"corpus.urls: {shown} is not an http or https address. For a file on disk, set corpus.path.")


def _shown(address: SplitResult) -> str:
    """Without the password or the query, either of which may be a secret."""
    return f"{address.scheme}://{address.netloc.rpartition('@')[2]}{address.path}"


def _fetch(address: SplitResult) -> tuple[bytes, str]:
    """The content and its media type."""
    import httpx

    shown = _shown(address)
    remedy = "Check the address in corpus.urls, or save the file yourself and set corpus.path."
    print(f"Fetching {shown}", file=sys.stderr, flush=True)
    content = bytearray()
    try:
        with httpx.stream("GET", address.geturl(), follow_redirects=True, timeout=TIMEOUT_SECONDS) as response:
            if response.status_code != httpx.codes.OK:
                raise BadInput(f"{shown} answered {response.status_code} {response.reason_phrase}. {remedy}")
            for chunk in response.iter_bytes():
                content += chunk
                if len(content) > MAX_FILE_BYTES:
                    raise BadInput(f"{shown} is larger than the limit of {MAX_FILE_BYTES >> 20} MB. {remedy}")
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        raise BadInput(f"Cannot fetch {shown} ({type(error).__name__}). {remedy}") from None
    media_type = response.headers.get("content-type", "").partition(";")[0].strip().lower()
    if not content or (media_type == "text/html" and address.path.lower().endswith((".txt", ".epub", ".docx"))):
        # A sign-in or error page, once pinned, would stand for the story for good.
        raise BadInput(f"{shown} gave {'a web page' if content else 'nothing'} instead of the file. {remedy}")
    return bytes(content), media_type

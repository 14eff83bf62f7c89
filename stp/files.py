"""Reading and writing users' files."""

from contextlib import suppress
from json import detect_encoding
from pathlib import Path

from stp.errors import BadInput, StpError


def decode(data: bytes, name: str) -> str:
    """The text of a file however it was saved, with plain newlines. `name` is for the error."""
    # UTF-8, -16 or -32 by the first bytes, else Windows' own. Statistical detectors misread "£5" even in UTF-8.
    for encoding in (detect_encoding(data), "cp1252"):
        with suppress(UnicodeDecodeError):
            if "\0" not in (text := data.decode(encoding)):
                return text.replace("\r\n", "\n").replace("\r", "\n")
    raise BadInput(f"{name} is not a text file. Save it as UTF-8 text.")


def read_bytes(path: Path, limit: int) -> bytes:
    """The bytes of a user's file, refused unread when there are more than `limit`."""
    try:
        if (size := path.stat().st_size) > limit:
            raise BadInput(f"{path} is {size / 2**20:,.0f} MB; the limit is {limit / 2**20:,.0f} MB. Split or trim it.")
        return path.read_bytes()
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}. Check the path.") from None


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit), str(path))


def holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def unfinished(path: Path) -> Path:
    """What is left if stp is killed while it writes `path`."""
    return path.with_name(f"{path.name}.part")


def write_atomic(path: Path, data: bytes) -> None:
    """Replace a file all at once or not at all. A file that already holds these bytes is not touched."""
    if holds(path, data):
        return
    from boltons.fileutils import atomic_save

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with atomic_save(str(path), part_file=unfinished(path).name, overwrite_part=True) as file:
            file.write(data)
    except OSError as error:
        raise StpError(
            f"Cannot write {path}: {error.strerror}. It is as it was. "
            "See that the disk has room and the folder can be written to, then run again."
        ) from None

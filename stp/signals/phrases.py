"""Small pieces of English for prose that is composed from figures."""

from collections.abc import Sequence

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else f"{count:,}"


def counted(count: int, noun: str) -> str:
    return f"{number(count)} {noun}{'' if count == 1 else 's'}"


def listed(items: Sequence[str], most: int = 6) -> str:
    """`a, b and c`, or past `most`, `a, b and three others`."""
    if len(items) > most:
        items = [*items[: most - 1], counted(len(items) - most + 1, "other")]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def opening(text: str) -> str:
    return text[:1].upper() + text[1:]


def quoted(text: str, most: int = 200) -> str:
    """In quotation marks, on one line, and cut at a word if it is longer than `most` characters."""
    text = " ".join(text.split()).translate(str.maketrans('“”"', "‘’'"))
    if len(text) > most:
        text = (text[:most].rpartition(" ")[0] or text[:most]).rstrip(",;:.") + "…"
    return f"“{text}”"

"""A speech as the classifier sees it: in sentences, with whatever is peculiar to one book levelled out."""

import re

from stp.corpus.sentences import sentence_spans

Span = tuple[int, int]
FEWEST_WORDS = 4
MOST_WORDS = 45
"""A player reads no more than this at a turn."""

_TYPOGRAPHY = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "—": "--", "–": "--", "…": "...", "_": None})
_TITLES = "Mr|Mrs|Ms|Dr|St|Gen|Col|Capt|Lt|Sgt|Prof|Rev|Maj|Gov|Messrs|Mme|Mlle"
_TITLE_STOP = re.compile(rf"\b({_TITLES}|[A-HJ-Z])\.(?= )")
_NAME = re.compile(r"(?<=[a-z,;] )(?!(?:God|Lord|Heaven)\b)[A-Z][a-z]\w*(?: [A-Z][a-z]\w*)*")
_NUMBER = re.compile(
    r"\b(?:(?:\d[\d,.]*\d|\d|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|"
    r"eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million)\b(?:[ -](?=\w))?)+"
)
_SPELLED_OUT = [
    (re.compile(pattern), words)
    for pattern, words in [
        (r"[$£€](\d[\d,.]*\d|\d)", r"\1 dollars"),
        (r"\bwon't\b", "will not"),
        (r"\bcan't\b|\bcannot\b", "can not"),
        (r"\bsha'?n't\b", "shall not"),
        (r"\blet's\b", "let us"),
        (r"n't\b", " not"),
        (r"'ll\b", " will"),
        (r"'re\b", " are"),
        (r"'ve\b", " have"),
        (r"'m\b", " am"),
        (r"'d\b", " would"),
        (r"\b(it|that|he|she|what|there|here|who|where)'s\b", r"\1 is"),
        (r"in'(?!\w)", "ing"),
        (r"'em\b", "them"),
        (r"\b(?:ye|yuh|ya|thee|thou|youse)\b", "you"),
        (r"\b(?:yer|thy)\b", "your"),
    ]
]
_TOKEN = re.compile(r"[^\W_]+|[?!,\n]")


def _words(text: str, span: Span) -> int:
    return len(text[span[0] : span[1]].split())


def passages(text: str) -> list[Span]:
    """The parts of a speech that are worth judging: all of a short one, and the opening and close of a long one.

    A long speech turns to its listener at one end or the other. Its middle is a tale.
    """
    if not (parts := sentence_spans(text)):
        return []
    openings = [(0, end) for _, end in parts[:MOST_WORDS]]
    closes = [(start, len(text)) for start, _ in reversed(parts[-MOST_WORDS:])]
    # One sentence cannot be cut, so it may run over.
    longest = [max(1, sum(_words(text, span) <= MOST_WORDS for span in side)) for side in (openings, closes)]
    spans = {openings[longest[0] - 1], closes[longest[1] - 1]}
    return sorted(span for span in spans if FEWEST_WORDS <= _words(text, span) <= 2 * MOST_WORDS)


def excerpts(text: str, passage: Span) -> list[Span]:
    """A passage less one or two sentences at its start or its end, where enough is left to stand alone."""
    parts = [(start, end) for start, end in sentence_spans(text) if passage[0] <= start and end <= passage[1]]
    spans = [(start, passage[1]) for start, _ in parts[1:3]] + [(passage[0], end) for _, end in parts[-3:-1]]
    return [span for span in spans if _words(text, span) >= 2 * FEWEST_WORDS]


def masked(text: str) -> str:
    """What the encoder reads. Names would tell it which story a line is from, and nothing of what the line does."""
    text = " ".join(text.translate(_TYPOGRAPHY).split())
    return _NAME.sub("Sam", _TITLE_STOP.sub(r"\1", text).replace("--", ", "))


def plain(text: str) -> str:
    """What cues and n-grams are matched against: a sentence a line, in lower case, with contractions spelled out."""
    text = "\n".join(masked(text[start:end]) for start, end in sentence_spans(text)).lower()
    for pattern, words in _SPELLED_OUT:
        text = pattern.sub(words, text)
    return re.sub(" +", " ", _NUMBER.sub("ten ", text))


def ngrams(plain_text: str) -> set[str]:
    """Runs of one to three words. A line break counts as a word, so that how a sentence opens is a feature."""
    words = _TOKEN.findall(f"\n{plain_text}\n")
    return {" ".join(words[at : at + size]) for size in (1, 2, 3) for at in range(len(words) - size + 1)}

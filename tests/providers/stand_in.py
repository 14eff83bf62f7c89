"""What the mock server answers when it plays a capable model: labels where it has them, stand-in values elsewhere."""

import json
import re
from collections import defaultdict

from stp.situations.taxonomy import load_taxonomy
from stp.writing.voice import typeset

PROPOSAL = {"text": "Sleep on it {how}.", "outcome": "By morning you see it clearly, and have been thought slow."}
HOWS = ["first", "awhile", "once more", "as usual", "at home", "till late", "all week", "in peace"]


def letters(text):
    return re.sub("[^a-z]", "", text.lower())


def task_of(asked):
    fields = asked.schema["properties"]
    marks = {"signals": "read", "summary": "summarise", "members": "judge", "missing": "options", "speech": "smooth"}
    return next((task for field, task in marks.items() if field in fields), "directions")


def listed_answers(asked):
    return dict(re.findall(r"^([a-z])\. (.*)$", asked.material.partition("\nAnswers:")[2], re.MULTILINE))


class StandIn:
    """`lines` are (spoken words, type, stands alone). `summaries` are (scene text, summary)."""

    def __init__(self, lines=(), summaries=()):
        self._lines = defaultdict(list)
        for text, kind, alone in lines:
            self._lines[letters(text)[:8]].append((text, kind, alone))
        self._summaries = {
            letters(paragraph): summary for text, summary in summaries for paragraph in text.split("\n\n")
        }
        kinds = load_taxonomy("taxonomies/situations").types.values()
        self._moves = {
            max(re.split(r"\{\w+\}", typeset(option.outcome)), key=len): option.moves
            for kind in kinds
            for option in (*kind.accept, *kind.refuse, *kind.other)
        }

    @classmethod
    def from_labelled_data(cls, folder):
        lines, scenes = (
            [json.loads(row) for row in (folder / "situations" / name).read_text("utf-8").splitlines()]
            for name in ("lines.jsonl", "scenes.jsonl")
        )
        volumes = {scene["volume"] for scene in scenes}
        typed = [line for line in lines if line["volume"] in volumes and line["type"] != "none"]
        return cls(
            [(line["text"], line["type"], line["grade"] == 2) for line in typed],
            [(scene["text"], scene["summary"]) for scene in scenes],
        )

    def __call__(self, asked):
        return getattr(self, task_of(asked))(asked)

    def summarise(self, asked):
        longest_first = sorted(asked.material.split("\n\n"), key=len, reverse=True)
        known = (self._summaries.get(letters(paragraph)) for paragraph in longest_first)
        return {"summary": next(filter(None, known), f"People talk of {' '.join(asked.material.split()[:12])}")}

    def read(self, asked):
        signals = {}
        for paragraph in asked.material.split("\n\n"):
            spoken = letters("".join(re.findall(r'["“]([^"”]*)', paragraph)))
            for text, kind, alone in self._lines.get(spoken[:8], ()):
                if spoken.startswith(letters(text)):
                    signal = {"quote": text, "type": kind, "stands_alone": alone, "intensity": 0.5, "confidence": 0.9}
                    signals[text] = signal
        return self.summarise(asked) | {"signals": list(signals.values())}

    def judge(self, asked):
        return {"situation": "much the same", "members": list(range(1, len(asked.material.splitlines()) + 1))}

    def directions(self, asked):
        reply = {}
        for letter, answer in listed_answers(asked).items():
            known = max((outcome for outcome in self._moves if outcome in answer), key=len, default="")
            moves = "wits+1 respect-1" if answer.startswith("Sleep on it") else self._moves.get(known, "")
            reply[letter] = {
                "rises": re.findall(r"(?:^| )(\w+)\+", moves),
                "falls": re.findall(r"(?:^| )(\w+)-", moves),
            }
        return reply

    def options(self, asked):
        how = HOWS[len(asked.material) % len(HOWS)]
        return {"senseless": [], "missing": [PROPOSAL | {"text": PROPOSAL["text"].format(how=how)}]}

    def smooth(self, asked):
        return {"speech": asked.material}

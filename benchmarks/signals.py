"""How story signals, beliefs, tone and evidence scoring scale: `python -m benchmarks.signals`."""

import json
import os
import random
import string
import time
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import Any

from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from stp.signals import build_story_signals, score_stance
from stp.signals.chatlog import parse_log
from stp.signals.crowd import trace_beliefs
from stp.signals.lexicon import default_lexicon
from stp.signals.resilience.dossier import read_dossier
from stp.signals.resilience.gathering import gather_evidence
from stp.signals.resilience.scoring import score_evidence
from stp.signals.resilience.weights import load_weighted

MIX = {"create_post": 47, "reply": 16, "buy_shares": 19, "do_nothing": 8, "vote": 8, "repost": 2}
"""Per cent. Posts and replies are as common as in SimSwarm's longest published run, and votes far commoner."""
WORDS_A_POST = 45
VADER = SentimentIntensityAnalyzer()


class Talker:
    """Seeded posts, with a Zipf vocabulary of 20,000 words, stance words, feeling and punctuation."""

    def __init__(self) -> None:
        self.rng = rng = random.Random(1)
        lexicon = default_lexicon()
        rare = ["".join(rng.choices(string.ascii_lowercase, k=rng.randint(3, 11))) for _ in range(18_000)]
        felt = rng.sample(sorted(VADER.lexicon), 1_750) + list(lexicon.words.opposed + lexicon.words.supports)
        rest = rare + felt + list(lexicon.english.function_words)
        rng.shuffle(rest)
        common = ["the", "and", "to", "of", "we", "a", "in", "for", "is", "that", "on", "with", "must", "not", "but"]
        self._words = common + rest[:20] + ["support", "good", "against", "harm", "very"] + rest[20:]
        self._weights = list(accumulate(1 / rank for rank in range(2, len(self._words) + 2)))

    def post(self, words: int = WORDS_A_POST) -> str:
        said = self.rng.choices(self._words, cum_weights=self._weights, k=words)
        for at in range(0, words - 14, 15):
            said[at], said[at + 7], said[at + 14] = said[at].capitalize(), f"{said[at + 7]},", f"{said[at + 14]}."
        return " ".join(said)

    def log(self, agents: int, rounds: int, mix: dict[str, int]) -> list[dict[str, Any]]:
        records, posts = [], 0
        for number in range(1, rounds + 1):
            for agent, kind in enumerate(self.rng.choices(list(mix), list(mix.values()), k=agents)):
                speaks = kind in ("create_post", "reply")
                target = {} if kind == "create_post" else {"post_id": f"p{self.rng.randint(0, posts)}"}
                posts += speaks
                records.append(
                    {
                        "round_num": number,
                        "agent_id": f"agent_{agent}",
                        "agent_name": f"Agent {agent}",
                        "action_type": kind,
                        "platform": "social",
                        "action_args": target | ({"text": self.post()} if speaks else {}),
                        "action_result": {"post_id": f"p{posts}"} if speaks else None,
                        "timestamp": None,
                        "success": True,
                    }
                )
        return records


def seconds(work: Callable[[], object], repeats: int = 3) -> float:
    """The least CPU time of a few runs."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def story_signals(talker: Talker) -> None:
    print("| Story signals: records | Seconds | µs a record |\n|--:|--:|--:|")
    log = talker.log(1000, 200, MIX)
    for size in (10_000, 25_000, 50_000, 100_000, 200_000):
        took = seconds(partial(build_story_signals, log[:size], {}, 30))
        print(f"| {size:,} | {took:.2f} | {1e6 * took / size:.1f} |")
    if folder := os.environ.get("STP_DATA"):
        run = json.loads(Path(folder, "signals/real-logs/simswarm_demo_social_media_trial.json").read_bytes())
        took = seconds(partial(build_story_signals, (run["chat_log"] * 48)[:100_000], run["graph"], 30))
        print(f"| 100,000, a real run repeated | {took:.2f} | {10 * took:.1f} |")


def beliefs(talker: Talker) -> None:
    print("\n| Beliefs: agents × rounds | Seconds | µs a post |\n|--:|--:|--:|")
    for agents, rounds in ((1000, 10), (1000, 20), (1000, 40), (500, 20), (2000, 20)):
        log = talker.log(agents, rounds, {"create_post": 1})
        took = seconds(lambda log=log: trace_beliefs(parse_log(log, {}), "tolls"), 2)
        print(f"| {agents:,} × {rounds} | {took:.2f} | {1e6 * took / len(log):.0f} |")


def tone(talker: Talker) -> None:
    print("\n| Tone: texts × words | stp, seconds | vaderSentiment 3.3.2 | Ratio |\n|--:|--:|--:|--:|")
    for count, words in ((3000, WORDS_A_POST), (10, 3000), (1, 12_000)):
        texts = [talker.post(words) for _ in range(count)]
        ours, theirs = [], []
        fast = seconds(lambda texts=texts, ours=ours: ours.extend(map(score_stance, texts)), 1)
        slow = seconds(lambda texts=texts, theirs=theirs: theirs.extend(map(VADER.polarity_scores, texts)), 1)
        assert ours == [scores["compound"] for scores in theirs]
        print(f"| {count:,} × {words:,} | {fast:.3f} | {slow:.3f} | {slow / fast:.1f} |")


def evidence(talker: Talker) -> None:
    print("\n| Evidence: signals | Seconds | µs a signal |\n|--:|--:|--:|")
    taxonomy = load_weighted("taxonomies/resilience")
    rows = []
    for at in range(20_000):
        text, kind = talker.post(), talker.rng.choice(list(taxonomy.types))
        signal = {"type": kind, "evidence": text.partition(". ")[0], "intensity": 0.5, "confidence": 0.9}
        rows.append(json.dumps({"source": "one channel", "date": f"2026-04-{at % 10 + 1}", "text": text} | signal))
    for size in (5_000, 10_000, 20_000):
        files = {"messages.jsonl": "\n".join(rows[:size]).encode()}
        took = seconds(
            lambda files=files: score_evidence(
                gather_evidence(read_dossier(files, "detect"), taxonomy, None), taxonomy
            ),
            1,
        )
        print(f"| {size:,} | {took:.2f} | {1e6 * took / size:.0f} |")


if __name__ == "__main__":
    score_stance("warm")
    for table in (story_signals, beliefs, tone, evidence):
        table(Talker())

"""The format of `signals.json`: SimSwarm's structured result, with beliefs and trajectories after it."""

import msgspec

from stp.signals.records import Beliefs, Prose, Setting, Story, Trajectory

FORMAT = 1


def encode_result(setting: Setting, story: Story, beliefs: Beliefs, tone: list[Trajectory], prose: Prose) -> bytes:
    result = {
        "format": FORMAT,
        "goal": setting.goal,
        "brief": prose.report.brief,
        "verdict": prose.report.verdict,
        "findings": prose.report.findings,
        **msgspec.structs.asdict(story.signals),
        "prose": {"author": prose.author, "rejected": prose.rejected},
        "notes": setting.notes,
        "beliefs": beliefs,
        "trajectories": tone,
    }
    return msgspec.json.format(msgspec.json.encode(result), indent=1) + b"\n"

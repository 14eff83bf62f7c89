import pytest

from stp.data import SHIPPED
from stp.signals.lexicon import default_lexicon
from stp.signals.logfile import read_talk
from stp.signals.story import find_story


@pytest.fixture(scope="session")
def sample():
    """The goal and the story of the shipped log."""
    talk = read_talk({"log/sample": (SHIPPED / "corpora/signals/bridge-toll.json").read_bytes()}, "", None)
    return talk.setting.goal, find_story(talk.log, talk.setting.days, default_lexicon())


@pytest.fixture(scope="session")
def act():
    """Makes a native log record: `act("Ann", "We oppose tolls")`."""

    def record(name, text=None, *, kind="create_post", at=1, post=None, args=None, **fields):
        return {
            "round_num": at,
            "agent_id": name.lower(),
            "agent_name": name,
            "action_type": kind,
            "platform": "social",
            "action_args": (args or {}) | ({} if text is None else {"text": text}),
            "action_result": {"post_id": post} if post else None,
            "success": True,
        } | fields

    return record

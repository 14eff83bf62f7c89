import pytest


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

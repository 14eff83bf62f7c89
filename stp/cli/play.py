"""`stp play`."""

from stp.cli.command import Call, Command, Reply
from stp.errors import BadInput


def run(call: Call) -> Reply:
    import webbrowser

    from stp.pipelines.play import play

    call.refuse_overrides()
    if not 0 <= (seed := call.number("seed", 0)) < 2**32:
        raise BadInput(f"seed={seed}: it must be from 0 to {2**32 - 1}.")
    page = play(call.text("pack"))
    url = page.resolve().as_uri() + (f"#seed={seed}" if "seed" in call.values else "")
    opened = not (call.json or "--no-open" in call.flags) and webbrowser.open(url)
    text = f"{'Opened' if opened else 'Open this in a browser:'} {url}\nTo a playtester, send the one file {page}."
    return Reply(text, {"page": page.as_posix(), "url": url})


COMMAND = Command(
    run,
    usage="pack=NAME [seed=N]",
    about="""
    Writes play.html from the pack as it stands, and opens it. The page is the whole game: it needs no network,
    and you can send it to a playtester. Its "Save play log" button gives the logs that analyze and retune read.

      stp play pack=frontier
    """,
    keys={"pack": "A pack's name or path.", "seed": "Play the game with this seed, and not a fresh one."},
    flags=("--no-open",),
)

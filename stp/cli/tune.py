"""`stp tune`."""

import msgspec

from stp.cli.check import failures, headline
from stp.cli.command import Call, Command, Reply


def run(call: Call) -> Reply:
    from stp.pipelines.tune import tune

    pack = call.text("pack")
    tuned = tune(pack, call.overrides, call.dry_run)
    verdict, count = tuned.verdict, len(tuned.changes)
    moved = f"{'Would change' if call.dry_run else 'Changed'} {count} number{'' if count == 1 else 's'}:"
    changes = "\n  ".join([moved, *(f"{each.address}: {each.before} → {each.after}" for each in tuned.changes)])
    paragraphs = [changes if count else "No number was changed.", *failures(verdict, pack), headline(verdict)]
    if tuned.interrupted:
        paragraphs.insert(0, "Stopped early, with the best numbers found so far.")
    elif not verdict.viable:
        paragraphs[-1] += " Edit what is named above, unpin numbers, or try search=overnight."
    data = {"changes": tuned.changes, "evaluations": tuned.evaluations, "interrupted": tuned.interrupted}
    return Reply("\n\n".join(paragraphs), msgspec.structs.asdict(verdict) | data, verdict.viable)


COMMAND = Command(
    run,
    usage="pack=NAME",
    about="""
    Makes an edited pack viable again, in place, by changing as few numbers as it can, and prints what moved.
    Your prose, your own keys and the file's layout stay as they are, and no gain becomes a loss. To keep a
    number, list its address under "pinned" in the pack. `stp undo` takes a tune back.

      stp tune pack=harbour
      stp tune pack=harbour --dry-run
    """,
    keys={"pack": "A pack's name or path."},
    flags=("--dry-run",),
)

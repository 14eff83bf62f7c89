"""`stp gc`."""

from stp.cli.command import Call, Command, Reply


def run(call: Call) -> Reply:
    from stp.pipelines.collection import gc

    call.refuse_overrides()
    freed = gc(replies="--replies" in call.flags, dry_run=call.dry_run)
    total = sum(row.bytes for row in freed)
    lines = [f"  {row.stage:<12} {row.kind:<7} {row.entries:>6,} {row.bytes / 1000:>10,.1f} kB" for row in freed]
    lines.append(
        f"{'Would free' if call.dry_run else 'Freed'} {total / 1000:,.1f} kB." if freed else "Nothing to free."
    )
    return Reply("\n".join(lines), {"freed": freed, "bytes": total, "dry_run": call.dry_run})


COMMAND = Command(
    run,
    usage="",
    about="""
    Frees the cache entries that no stp.lock in this folder or below it names, and lists them by stage and size.
    Model replies are kept, since they cost time or money. Packs are never touched.

      stp gc --dry-run
    """,
    flags=("--dry-run", "--replies"),
)

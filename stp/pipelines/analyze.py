"""Reads a playtest's logs and reports on them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from stp.errors import BadInput
from stp.files import write_atomic
from stp.game.logs.analysis import Analysis, analyze_playtest
from stp.game.logs.files import read_logs
from stp.game.logs.playtest import Playtest, gather
from stp.game.pack import Pack
from stp.game.packfile import decode_pack
from stp.game.rules import Rules, compile_rules
from stp.pipelines.history import OpenPack, earlier_packs, open_pack
from stp.pipelines.play import beside
from stp.reports.analysis import analysis_page, analysis_text

_REASONS_SHOWN = 5


@dataclass(frozen=True)
class Analyzed:
    analysis: Analysis
    text: str
    page: Path


def analyze(pack: str | Path, logs: str | Path, overrides: Sequence[str] = (), out: str | Path = "") -> Analyzed:
    """Report on a file or folder of logs. The page goes to `out`, or beside the pack as analysis.html."""
    opened = open_pack(pack, overrides)
    page = Path(out).expanduser() if out else beside(opened, "analysis.html")
    if page.suffix.lower() not in (".html", ".htm"):
        raise BadInput(f"out={out}: name the page itself, as in out=analysis.html.")
    rules = compile_rules(decode_pack(opened.data, str(opened.path)))
    analysis = analyze_playtest(rules, open_playtest(opened, rules, list(earlier_versions(opened)), logs))
    write_atomic(page, analysis_page(rules.pack, analysis).encode())
    return Analyzed(analysis, analysis_text(rules.pack, analysis), page)


def open_playtest(opened: OpenPack, rules: Rules, earlier: Sequence[Pack], logs: str | Path) -> Playtest:
    playtest = gather(rules, read_logs(Path(logs).expanduser(), opened.recipe.playlog), earlier)
    if not playtest.games:
        reasons = [f"  {note}" for note in playtest.notes[:_REASONS_SHOWN]]
        if any(note.kind == "not_a_log" for note in playtest.notes):
            reasons.append("For logs from your own game, name their fields: playlog.event=… playlog.option=…")
        raise BadInput("\n".join([f"{logs} holds no game of {rules.pack.name!r} that can be used.", *reasons]))
    return playtest


def earlier_versions(opened: OpenPack) -> Iterator[Pack]:
    for data in earlier_packs(opened):
        with suppress(BadInput):  # An edit that was undone may never have been a valid pack.
            yield decode_pack(data, "An earlier version")

"""A report as Markdown, and back."""

import re

from stp.signals.records import Finding, Report, slot_color

HEADINGS = ("Executive Summary", "Verdict", "Key Findings", "Agent Coalitions", "Market Analysis", "Conclusion")
FINDINGS = 4
LONGEST_VERDICT = 400

_MARKUP = re.compile(r"[\\`*\[\]<>~|]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|(?<!\S)#(?=[\s#]|$)|^[-+=]")
_NUMBERED = re.compile(r"^(\d+)([.)])(?= |$)")
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
_SECTION = re.compile(r"^##[ \t]+(.*)$", re.MULTILINE)
_FINDING = re.compile(r"^###[ \t]+slot=(\w+)[ \t]*[—–-](.*)$", re.MULTILINE | re.IGNORECASE)
_CITATION = re.compile(r"_?citation:(.*)", re.IGNORECASE)


def escape(text: str) -> str:
    """One line of Markdown that shows as this text."""
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))


def to_markdown(report: Report) -> str:
    findings = "\n\n".join(
        f"### slot={finding.slot} — {escape(finding.title)}\n\n{escape(finding.body)}\n\n"
        f"_Citation: {escape(finding.citation)}_"
        for finding in report.findings
    )
    before, after = (report.brief, report.verdict), (report.coalitions, report.market, report.conclusion)
    bodies = [*map(escape, before), findings, *map(escape, after)]
    return "\n".join(f"## {heading}\n\n{body}\n" for heading, body in zip(HEADINGS, bodies, strict=True))


def sections(markdown: str) -> dict[str, str]:
    """The text under each second-level heading, by the heading in lower case."""
    _, *parts = _SECTION.split(markdown)
    return {heading.strip().lower(): body.strip() for heading, body in zip(parts[::2], parts[1::2], strict=True)}


def findings_in(section: str) -> list[Finding]:
    _, *parts = _FINDING.split(section)
    findings = []
    for slot, title, rest in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        lines = [(line, _CITATION.fullmatch(line)) for line in map(str.strip, rest.splitlines()) if line]
        body = " ".join(line for line, cited in lines if not cited)
        citation = next((cited[1].removesuffix("_") for _, cited in lines if cited), "")
        findings.append(Finding(slot.lower(), _plain(title), _plain(body), _plain(citation), slot_color(slot.lower())))
    return findings


def read_report(markdown: str) -> Report:
    """A missing section is empty, and findings after the fourth are dropped."""
    found = sections(markdown)
    brief, verdict, findings, *rest = (found.get(heading.lower(), "") for heading in HEADINGS)
    verdict = " ".join(line.strip() for line in verdict.splitlines() if line.strip())
    return Report(
        _plain(brief), _plain(verdict)[:LONGEST_VERDICT], findings_in(findings)[:FINDINGS], *map(_plain, rest)
    )


def _plain(markdown: str) -> str:
    return _ESCAPE.sub(r"\1", markdown.strip())

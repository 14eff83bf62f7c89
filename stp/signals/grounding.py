"""Holds a report to its form, and to the signals that it was written from.

It sees names by their capitals and trades by their words. It cannot judge whether a claim about a real name is true.
"""

import re
from collections.abc import Iterator

from msgspec import Struct

from stp import data
from stp.corpus.sentences import sentences
from stp.corpus.words import name_words
from stp.signals.briefing import briefing
from stp.signals.lexicon import default_lexicon
from stp.signals.records import SLOT_COLORS, Report, Story
from stp.signals.report import FINDINGS, HEADINGS, LONGEST_VERDICT, findings_in, read_report, sections

_WORD = re.compile(r"[^\W_]+")
_QUOTED = re.compile(r'“([^“”]*)”|"([^"]*)"')
_FIGURE = re.compile(r"(?<![\w.,])\d(?:[\d,.]*\d)?(?:%| ?per ?cent)?")
_BULLET = re.compile(r"\s*(?:[-*+•]|\d+[.)])\s")
_MASK = re.compile(r"Ǝ(\d+)")
"""What stands for a participant's name: a rare capital, and their place in the list."""
_SAID = "…"
_SHORTEST_QUOTE = 3


class _Patterns(Struct, frozen=True, forbid_unknown_fields=True):
    rounds: str
    acts: str
    trades: str
    market_trades: str
    bought: str
    sold: str
    denial: str
    no_trading: str
    for_a_time: str
    clause_end: str
    jargon: str
    own_words: list[str]


def check_report(markdown: str, goal: str, story: Story) -> list[str]:
    """Every rule that a report breaks, each as `kind: detail`. Empty for a sound report."""
    return list(dict.fromkeys(_Checker(goal, story).faults(markdown)))


def _spelled(text: str) -> str:
    """Words alone, so that case and punctuation do not count."""
    return f" {' '.join(_WORD.findall(text.casefold()))} "


class _Checker:
    def __init__(self, goal: str, story: Story) -> None:
        self._story, signals = story, story.signals
        self._patterns = data.load("signals/grounding", _Patterns)
        self._function_words = name_words().grammar | set(default_lexicon().english.function_words)
        names = {voice.name for voice in story.voices} | {trader.name for trader in story.traders}
        self._names = sorted(names, key=lambda name: (-len(name), name))
        phases = [name for phase in signals.phase_boundaries for name in (phase.phase, phase.week_range)]
        groups = [each.name for each in signals.stakeholder_positions] + [c.name for c in signals.named_coalitions]
        self._citable = [_spelled(name) for name in (*self._names, *phases, *groups)]
        texts = [goal, *briefing(goal, story).splitlines(), *(quote.text for quote in signals.quotable_posts)]
        texts += [*self._names, *(voice.role for voice in story.voices), *self._patterns.own_words]
        self._known = "\n".join(map(_spelled, texts))
        self._figures = {figure.replace(",", "") for text in texts for figure in _FIGURE.findall(text)}

    def faults(self, markdown: str) -> Iterator[str]:
        found, report = sections(markdown), read_report(markdown)
        if list(found) != [heading.lower() for heading in HEADINGS]:
            yield f"wrong sections: they must be {', '.join(HEADINGS)}"
        bodies = [finding.body for finding in report.findings]
        cited = [finding.citation for finding in report.findings]
        titles = [finding.title for finding in report.findings]
        for text in (
            report.brief,
            report.verdict,
            *bodies,
            *cited,
            report.coalitions,
            report.market,
            report.conclusion,
        ):
            yield from self._inventions(text, text is report.market)
        for title in titles:
            yield from self._inventions(title, headline=True)
        yield from self._market(report)
        yield from self._form(found, report)

    def _form(self, found: dict[str, str], report: Report) -> Iterator[str]:
        for heading, body in found.items():
            if all(_BULLET.match(line) for line in body.splitlines() if line.strip()):
                yield f"no prose: the section {heading} is empty or only a list"
        if "\n\n" in report.brief or "\n\n" in report.coalitions:
            yield "too long: the summary and the coalitions are one paragraph each"
        verdict = self._masked(report.verdict)
        if len(sentences(verdict)) != 1 or len(report.verdict) >= LONGEST_VERDICT:
            yield "verdict is not one sentence: make it one, and short"
        if jargon := self._search(self._patterns.jargon, verdict):
            yield f"jargon in the verdict: {jargon[0]}"
        if not " ".join(report.conclusion.split()).endswith(report.verdict):
            yield "verdict not repeated: the conclusion must close with it, word for word"
        slots = [finding.slot for finding in findings_in(found.get("key findings", ""))]
        if len(slots) != FINDINGS or len(set(slots) & set(SLOT_COLORS)) != FINDINGS:
            yield f"wrong findings: give exactly four, each in a different slot of {', '.join(SLOT_COLORS)}"
        for finding in report.findings:
            if not finding.title or len(sentences(self._masked(finding.body))) != 1:
                yield f"finding is not a title and one sentence: {finding.slot}"
            citation = _spelled(finding.citation)
            if not (self._quotes(finding.citation) or any(name in citation for name in self._citable)):
                yield f"no citation: the {finding.slot} finding must cite a participant, phase, coalition or quote"

    def _inventions(self, text: str, of_market: bool = False, headline: bool = False) -> Iterator[str]:
        for quote in self._quotes(text):
            if not self._was_said(quote):
                yield f"quote not in the signals: {quote[:80]}"
        masked = self._masked(text)
        if told := self._search(self._patterns.rounds, masked):
            yield f"round number: {told[0]!r}; say early, midway or late"
        for name in self._strange_names(self._unquoted(text), headline):
            yield f"name not in the signals: {name}"
        yield from self._trades(masked, of_market)
        most = max(FINDINGS, self._story.signals.sim_scale.participants)
        for figure in _FIGURE.findall(masked):
            if figure.replace(",", "") not in self._figures and not (figure.isdecimal() and int(figure[:9]) <= most):
                yield f"figure not in the signals: {figure}"

    def _quotes(self, text: str) -> list[str]:
        quotes = (curly or straight for curly, straight in _QUOTED.findall(text))
        return [quote for quote in quotes if len(_WORD.findall(quote)) >= _SHORTEST_QUOTE]

    def _was_said(self, quote: str) -> bool:
        # An ellipsis may fall inside a word.
        return all(_spelled(part).rstrip() in self._known for part in re.split(r"…|\.\.\.", quote))

    def _unquoted(self, text: str) -> str:
        """What somebody really said is not the report's own claim."""
        return _QUOTED.sub(lambda quote: _SAID if self._was_said(quote[0]) else quote[0], text)

    def _masked(self, text: str) -> str:
        """Nor is a name: a participant may be called Round Two Ltd."""
        places = {" ".join(name.split()): at for at, name in enumerate(self._names)}
        text = self._unquoted(text).replace("Ǝ", "E")
        present = "|".join(re.escape(name) for name in places if name and name in text)
        return re.sub(rf"(?<!\w)(?:{present})(?!\w)", lambda name: f"Ǝ{places[name[0]]}", text) if present else text

    def _strange_names(self, text: str, headline: bool) -> Iterator[str]:
        for run in _capitalised_runs(text):
            words = [word[0] for word in run]
            if _spelled(" ".join(words)) in self._known:
                continue
            if headline:
                yield from (word for word in words if not self._is_plain(word))
                continue
            before, after = text[: run[0].start()].rstrip(" “\"‘'("), text[run[-1].end() :]
            opens = before[-1:] in f".!?:;—\n{_SAID}"
            # "Apple objected" opens with an everyday word too, but not as "Critics objected" does.
            acts = len(words) == 1 and not words[0].endswith("s") and re.match(self._patterns.acts, after)
            common = words[0].casefold() in self._function_words or (self._is_plain(words[0]) and not acts)
            if not (opens and common and (len(words) == 1 or _spelled(" ".join(words[1:])) in self._known)):
                yield " ".join(words)

    def _is_plain(self, word: str) -> bool:
        return _spelled(word) in self._known or name_words().is_everyday(word.casefold())

    def _trades(self, masked: str, of_market: bool) -> Iterator[str]:
        patterns = self._patterns
        for clause in re.split(patterns.clause_end, masked):
            before, denied = "", False
            for phrase in clause.split(","):
                told = self._search(patterns.market_trades if of_market else patterns.trades, phrase)
                # A denial carries on through a list: "none were bought, sold or traded".
                listing = told and phrase[: told.start()].strip() in ("", "or")
                denied = bool(self._search(patterns.denial, phrase) or (denied and listing and " or " in phrase))
                if told and not denied:
                    yield from self._trade(before + phrase[: told.start()], phrase[told.start() :])
                before = "" if told else f"{before}{phrase},"

    def _trade(self, subject: str, deed: str) -> Iterator[str]:
        if not any(self._story.trades):
            yield f"trade that never happened: {deed[:40]!r}, though there was no trading"
        bought, sold = (self._search(pattern, deed) for pattern in (self._patterns.bought, self._patterns.sold))
        for name in (self._names[int(at)] for at in _MASK.findall(subject)):
            own = [trader for trader in self._story.traders if trader.name == name]
            if (bought or sold) and not any((each.bought and bought) or (each.sold and sold) for each in own):
                yield f"trade that never happened: {name} made no such trade"

    def _market(self, report: Report) -> Iterator[str]:
        denied = self._search(self._patterns.no_trading, self._masked(report.market))
        if not any(self._story.trades) and not denied:
            yield "calm market not stated: say outright that no speculative trading took place"
        if any(self._story.trades) and denied and not self._search(self._patterns.for_a_time, report.market):
            yield "trades denied: there was trading"

    @staticmethod
    def _search(pattern: str, text: str) -> re.Match[str] | None:
        return re.search(pattern, text, re.IGNORECASE)


def _capitalised_runs(text: str) -> Iterator[list[re.Match[str]]]:
    """Words with a capital that stand side by side."""
    run: list[re.Match[str]] = []
    for word in _WORD.finditer(text):
        if word[0] != word[0].lower():
            if run and text[run[-1].end() : word.start()] != " ":
                yield run
                run = []
            run.append(word)
    if run:
        yield run

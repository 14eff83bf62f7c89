"""Has the report written, by a model if the recipe names one. A model's report is used only if it passes the checks."""

from typing import Annotated

from msgspec import Meta, Struct

from stp import data
from stp.providers.slots import Generator, Question
from stp.signals.briefing import briefing
from stp.signals.compose import compose_report
from stp.signals.grounding import check_report
from stp.signals.records import SLOT_COLORS, Finding, Prose, Report, Story, slot_color
from stp.signals.report import FINDINGS, to_markdown

TASK = "report"


class _Prompt(Struct, frozen=True, forbid_unknown_fields=True):
    instructions: str
    market: dict[str, str]


class _Claim(Struct, frozen=True):
    slot: Annotated[str, Meta(extra_json_schema={"enum": list(SLOT_COLORS)})]
    title: str
    sentence: str
    citation: str

    def finding(self) -> Finding:
        slot = self.slot.lower()
        return Finding(slot, _tidy(self.title), _tidy(self.sentence), _tidy(self.citation), slot_color(slot))


class _Draft(Struct, frozen=True):
    """Fields, because a small model keeps to a schema far better than to Markdown headings."""

    summary: str
    verdict: str
    findings: Annotated[list[_Claim], Meta(extra_json_schema={"maxItems": FINDINGS})]
    coalitions: str
    market: str
    conclusion: str

    def report(self) -> Report:
        verdict = _tidy(self.verdict)
        findings = [claim.finding() for claim in self.findings]
        conclusion = f"{_tidy(self.conclusion).removesuffix(verdict)} {verdict}"
        return Report(_tidy(self.summary), verdict, findings, *map(_tidy, (self.coalitions, self.market, conclusion)))


def _tidy(text: str) -> str:
    """Models add emphasis and bullets however they are asked."""
    return " ".join(word for line in text.replace("*", "").splitlines() for word in line.removeprefix("- ").split())


def report_question(goal: str, story: Story) -> Question[_Draft]:
    def fault(draft: _Draft) -> str | None:
        return "; ".join(check_report(to_markdown(draft.report()), goal, story)[:3]) or None

    prompt = data.load("prompts/report", _Prompt)
    instructions = prompt.instructions.replace("{market}", prompt.market[story.signals.sim_scale.market_stress])
    return Question(instructions, briefing(goal, story), _Draft, fault)


def write_prose(goal: str, story: Story, generator: Generator | None) -> Prose:
    rejected = ""
    if generator:
        [answer] = generator.ask(TASK, [report_question(goal, story)])
        if answer.value:
            return Prose(answer.value.report(), "model")
        rejected = answer.rejected
    return Prose(compose_report(goal, story), "builtin", rejected)

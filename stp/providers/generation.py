"""The generation slot: questions in, validated answers out, with every reply recorded as it arrives."""

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import TypeVar

import msgspec

from stp.build.journal import Consent, Journal
from stp.errors import AnswerIsNo
from stp.providers.endpoint import agreed_endpoint
from stp.providers.host import Host
from stp.providers.prompting import TOO_LONG, Prompter, fits, judge
from stp.providers.rates import Rate
from stp.providers.settings import Builtin, GenerateSettings, ModelSettings
from stp.providers.slots import Answer, Generator, Question
from stp.providers.spending import Spend, tokens_in
from stp.providers.wire import ChatReply, ChatRequest, Wire, model_name, price

R = TypeVar("R")

TRIAL = 20
"""Questions asked before a model is first judged, so that a hopeless one wastes little."""
_ROUND = 100
_TOO_FEW_TO_JUDGE = 8
_TYPICAL_REPLY_TOKENS = 180
_ADVICE = {
    "cut off": "Raise generate.max_tokens, or choose",
    TOO_LONG: "Raise generate.context, or choose",
}


def open_generator(settings: GenerateSettings, journal: Journal, consent: Consent) -> Generator | None:
    """None for `generate=builtin`. Neither litellm nor the server is touched until a question has no recorded reply."""
    return None if isinstance(settings, Builtin) else RecordedGenerator(settings, journal, consent)


class RecordedGenerator:
    def __init__(self, settings: ModelSettings, journal: Journal, consent: Consent) -> None:
        self._settings, self._journal, self._consent = settings, journal, consent
        self._model = model_name(settings)
        self._prompter = Prompter(settings)

    @property
    def samples(self) -> int:
        return self._settings.samples

    def estimate(self, task: str, questions: Sequence[Question[R]]) -> Spend:
        requests = [request for question in questions if fits(request := self._prompter.request(question))]
        replies = self._recall(task, requests)
        new = {_key(request): request for request, reply in zip(requests, replies, strict=True) if reply is None}
        return spend(self._settings, task, len(new), sum(tokens_in(r.system + r.user) for r in new.values()))

    def ask(self, task: str, questions: Sequence[Question[R]]) -> list[Answer[R]]:
        from tqdm import tqdm

        answers: list[Answer[R]] = []
        bars = []

        @cache
        def connect() -> Host:
            estimate = self.estimate(task, questions[len(answers) :])
            spending = str(estimate) if estimate.calls else f"{task}: retries of rejected replies by {self._model}"
            endpoint = agreed_endpoint(self._settings.provider, self._consent, spending)
            bars.append(tqdm(total=estimate.calls, desc=task, unit=" calls", leave=False, disable=None))
            return Host(self._settings, endpoint, self._journal)

        def count_call(attempt: int) -> None:
            bars[0].total += attempt > 0
            bars[0].update()

        try:
            while batch := questions[len(answers) : len(answers) + (_ROUND if answers else TRIAL)]:
                answers += self._settle(task, batch, connect, count_call)
                self._stop_if_failing(task, answers)
        finally:
            for bar in bars:
                bar.close()
        if bars:
            print(f"{task}: {_rate(task, answers).words('answers')}.", file=sys.stderr)
        return answers

    def _settle(
        self, task: str, questions: Sequence[Question[R]], connect: Callable[[], Host], count: Callable[[int], None]
    ) -> list[Answer[R]]:
        """Ask each question, and again each one whose reply is rejected, until the retries run out."""
        answers: list[Answer[R]] = [Answer(None)] * len(questions)
        for attempt in range(self._settings.retries + 1):
            open_ones = [n for n, answer in enumerate(answers) if answer.value is None and answer.rejected != TOO_LONG]
            asked = [
                (questions[n], self._prompter.request(questions[n], attempt, answers[n].rejected)) for n in open_ones
            ]
            replies = self._replies(task, asked, connect, partial(count, attempt))
            for n, reply in zip(open_ones, replies, strict=True):
                answers[n] = judge(questions[n], reply)
        return answers

    def _replies(
        self,
        task: str,
        asked: Sequence[tuple[Question[R], ChatRequest]],
        connect: Callable[[], Host],
        count: Callable[[], None],
    ) -> list[ChatReply]:
        sendable = [(question, request) for question, request in asked if fits(request)]
        questions = {_key(request): question for question, request in sendable}
        requests = [request for _, request in sendable]
        known = dict(zip(map(_key, requests), self._recall(task, requests), strict=True))

        def unanswered() -> Iterator[ChatRequest]:
            for request in requests:
                key = _key(request)
                known[key] = known[key] or self._recall(task, [request])[0]
                if known[key] is None and key not in sent:
                    sent.add(key)
                    yield request

        def keep(request: ChatRequest, result: tuple[ChatReply, str | None]) -> None:
            reply, digest = result
            if digest:
                self._journal.pin(self._model, digest)
            reply = msgspec.structs.replace(reply, rejected=judge(questions[_key(request)], reply).rejected)
            self._journal.record(task, self._model, [(msgspec.to_builtins(request), msgspec.json.encode(reply))])
            known[_key(request)] = reply
            count()

        sent: set[bytes] = set()
        if None in known.values():
            connect().send_all(unanswered(), Wire.chat, keep)
        return [known.get(_key(request)) or ChatReply("", "too long for the context") for _, request in asked]

    def _recall(self, task: str, requests: Sequence[ChatRequest]) -> list[ChatReply | None]:
        recorded = self._journal.recall(task, self._model, msgspec.to_builtins(list(requests)))
        return [None if reply is None else msgspec.json.decode(reply, type=ChatReply) for reply in recorded]

    def _stop_if_failing(self, task: str, answers: Sequence[Answer[R]]) -> None:
        rate = _rate(task, answers)
        if rate.total >= _TOO_FEW_TO_JUDGE and rate.rejected > self._settings.max_rejected * rate.total:
            advice = _ADVICE.get(next(iter(rate.reasons)), "Choose")
            raise AnswerIsNo(
                f"{self._settings.model} mostly fails at the task `{task}`: {rate.words('answers')}. {advice} a more "
                "capable model (`stp score` tests one in minutes), or use generate=builtin. To go on with the replies "
                "that pass, set generate.max_rejected=1."
            )


def spend(settings: ModelSettings, task: str, calls: int, prompt_tokens: int) -> Spend:
    reply_tokens = calls * min(_TYPICAL_REPLY_TOKENS, settings.max_tokens)
    dollars = price(settings, prompt_tokens, reply_tokens) if calls else None
    return Spend(task, model_name(settings), calls, prompt_tokens + reply_tokens, dollars)


def _key(request: ChatRequest) -> bytes:
    return msgspec.json.encode(request)


def _rate(task: str, answers: Sequence[Answer[R]]) -> Rate:
    return Rate.of(task, (answer.rejected for answer in answers))

"""Trains the encoder's adapters, with a linear head that scores type and grade from its states."""

from collections.abc import Iterator, Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from tqdm import tqdm

from stp.providers.onnx import OnnxEncoder
from stp.situations.classifier.features import PEAKS, Floats
from stp.situations.classifier.wording import masked
from training.lesson import Lesson
from training.network import PADDING, Network

_EPOCHS = 3
_TOKENS_A_BATCH = 900
_ADAPTER_RATE, _HEAD_RATE, _WARM_UP = 1.2e-3, 4e-4, 0.08
_WEIGHT_BY_GRADE = np.array([0.7, 1, 1.5])
_IDLE_SHARE = 0.5
"""Half the lines perform no act. An epoch sees this share of those, and weighs them the more."""
_SOFTENING = 0.2
"""The share of a line's target that is the first head's opinion: a neighbouring type is only partly wrong."""
_HIDDEN_WORDS, _HIDDEN_STATES = 0.08, 0.1
_MASK, _FIRST_WORD = 103, 1997
"""Token numbers. Punctuation and single letters come before the words."""


def _tokens(texts: Sequence[str]) -> list[list[int]]:
    return OnnxEncoder().tokens([masked(text) for text in texts])


def _batches(tokens: list[list[int]], rows: np.ndarray) -> Iterator[tuple[np.ndarray, Tensor]]:
    """Rows of like length with their padded tokens. There are few widths, since each has its own compiled kernels."""
    lengths = np.array([len(tokens[row]) for row in rows])
    widths = lengths + -lengths % np.where(lengths > 48, 16, 4)
    for width in np.unique(widths):
        alike, size = rows[widths == width], _TOKENS_A_BATCH // width
        for batch in np.split(alike, range(size, len(alike), size)):
            yield batch, torch.tensor([tokens[row] + [PADDING] * (width - len(tokens[row])) for row in batch])


@torch.no_grad()
def read_states(network: Network, texts: Sequence[str]) -> Floats:
    states = np.empty((len(texts), PEAKS.stop), np.float32)
    for rows, tokens in _batches(_tokens(texts), np.arange(len(texts))):
        states[rows] = network(tokens).numpy()
    return states


class _Head(nn.Module):
    """A score for each type, for none, for standing alone given an act, and for standing alone."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__()
        states = torch.from_numpy(lesson.features.states)
        self.centre, self.scale = states.mean(0), 0.1 / (states.std(0) + 0.02)
        self.scale[PEAKS] /= 2
        self.labels, self.grades = torch.tensor(lesson.labels), torch.tensor(lesson.grades)
        self.written, self.trust = torch.tensor(lesson.written), torch.tensor(lesson.trust).float()
        counts = torch.bincount(self.labels)
        # Acts are far commoner among written lines than in stories. An input of their own takes up the difference.
        self.weights = nn.Parameter(torch.zeros(PEAKS.stop + 1, len(counts) + 2))
        self.bias = nn.Parameter(functional.pad(counts.log() - 5, (0, 2)))

    def inputs(self, states: Tensor, rows: np.ndarray) -> Tensor:
        return torch.column_stack([(states - self.centre) * self.scale, 5.0 * self.written[rows]])

    def forward(self, inputs: Tensor) -> Tensor:
        return inputs @ self.weights + self.bias

    def loss(self, scores: Tensor, rows: np.ndarray, types: Tensor, weights: Tensor) -> Tensor:
        grades = self.grades[rows]
        alone = (grades == 2).float()[:, None].expand(-1, 2)
        counted = torch.column_stack([grades > 0, weights]) * self.trust[rows, None]
        by_grade = functional.binary_cross_entropy_with_logits(scores[:, -2:], alone, counted, reduction="sum")
        return functional.cross_entropy(scores[:, :-2], types, reduction="none") @ weights + by_grade

    @torch.no_grad()
    def on_raw_states(self) -> tuple[Floats, Floats]:
        weights = self.weights[:-1] * self.scale[:, None]
        return weights.numpy(), (self.bias - self.centre @ weights).numpy()


def _settle(head: _Head, lesson: Lesson) -> Tensor:
    """Fits the head to the encoder as published, so that the adapters start from good errors. Gives its chances."""
    rows = np.arange(len(lesson.texts))
    inputs = head.inputs(torch.from_numpy(lesson.features.states), rows)
    weights = torch.tensor(_WEIGHT_BY_GRADE[lesson.grades]).float()
    optimiser = torch.optim.LBFGS(head.parameters(), max_iter=50, history_size=10, line_search_fn="strong_wolfe")

    def objective() -> Tensor:
        optimiser.zero_grad()
        penalty = 6 * head.weights[:, :-2].square().sum() + 24 * head.weights[:, -2:].square().sum()
        loss = (head.loss(head(inputs), rows, head.labels, weights) + penalty) / len(rows)
        loss.backward()
        return loss

    optimiser.step(objective)
    return head(inputs).detach()[:, :-2].softmax(1)


def adapt(lesson: Lesson) -> tuple[Network, Floats, Floats]:
    """The adapted encoder, and the weights and bias that turn its states into scores."""
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    random, network, head = np.random.default_rng(0), Network(), _Head(lesson)
    targets = torch.lerp(functional.one_hot(head.labels).float(), _settle(head, lesson), _SOFTENING)
    share = np.where(lesson.grades == 0, _IDLE_SHARE, 1)
    weights = torch.tensor(_WEIGHT_BY_GRADE[lesson.grades] / share).float()

    tokens, plan = _tokens(lesson.texts), []
    for _ in range(_EPOCHS):
        epoch = list(_batches(tokens, random.permutation(np.flatnonzero(random.random(len(share)) < share))))
        plan += [epoch[index] for index in random.permutation(len(epoch))]
    groups = [{"params": network.parameters(), "lr": _ADAPTER_RATE}, {"params": head.parameters(), "lr": _HEAD_RATE}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / len(plan) / _WARM_UP, (1 - step / len(plan)) / (1 - _WARM_UP))
    )
    for rows, batch in tqdm(plan, desc="Adapting", leave=False, disable=None):
        hidden = (torch.rand(batch.shape) < _HIDDEN_WORDS) & (batch >= _FIRST_WORD)
        inputs = head.inputs(network(batch.masked_fill(hidden, _MASK)), rows)
        scores = head(functional.dropout(inputs, _HIDDEN_STATES))
        optimiser.zero_grad()
        (head.loss(scores, rows, targets[rows], weights[rows]) / 32).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimiser.step()
        schedule.step()
    return network, *head.on_raw_states()

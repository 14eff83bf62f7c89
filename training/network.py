"""The encoder in PyTorch, with a low-rank adapter on each matrix. Its own weights stay as they are."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from stp.providers.onnx import DIMENSIONS, layer_matrices, read_weights
from stp.situations.classifier.features import ADAPTED, MEAN_LAYERS, PEAK_LAYERS, Floats

PADDING = 0
_HEADS = 12
_RANK = 16
_HALF = torch.bfloat16
_PARTS = [f"attention.self.{name}" for name in ("query", "key", "value")] + [
    f"{name}.dense" for name in ("attention.output", "intermediate", "output")
]
"""In the order of `layer_matrices`."""


def _frozen(*names: str) -> list[Tensor]:
    return [torch.tensor(array, dtype=_HALF) for array in read_weights(names).values()]


class _Adapted(nn.Module):
    def __init__(self, matrix: Tensor, bias: Tensor) -> None:
        super().__init__()
        self.matrix, self.bias = matrix, bias
        self.down = nn.Parameter(torch.randn(len(matrix), _RANK) / len(matrix) ** 0.5)
        self.up = nn.Parameter(torch.zeros(_RANK, len(bias)))

    def forward(self, rows: Tensor) -> Tensor:
        return torch.addmm(self.bias, rows, self.matrix).addmm_(rows @ self.down.to(_HALF), self.up.to(_HALF))


class _Layer(nn.Module):
    def __init__(self, number: int) -> None:
        super().__init__()
        name = f"encoder.layer.{number}"
        biases = [f"{name}.{part}.bias" for part in _PARTS]
        norms = [f"{name}.{at}output.LayerNorm.{part}" for at in ("attention.", "") for part in ("weight", "bias")]
        own = _frozen(*layer_matrices(number), *biases, *norms)
        self.parts, self.norms = nn.ModuleList(map(_Adapted, own[:6], own[6:12])), (own[12:14], own[14:])

    def forward(self, rows: Tensor, real: Tensor) -> tuple[Tensor, Tensor]:
        """The layer's output and its neurons. `rows` has a row for each token, and `real` is false at padding."""
        *projections, merge, widen, narrow = self.parts
        query, key, value = (part(rows).view(*real.shape, _HEADS, -1).transpose(1, 2).float() for part in projections)
        # Spelled out, since PyTorch's fused attention learns several times slower on a CPU.
        affinity = query @ key.mT / query.shape[-1] ** 0.5 + real[:, None, None].log()
        heard = (affinity.softmax(-1) @ value).to(_HALF)
        rows = _normalise(rows + merge(heard.transpose(1, 2).reshape(rows.shape)), self.norms[0])
        neurons = functional.gelu(widen(rows))
        return _normalise(rows + narrow(neurons), self.norms[1]), neurons


def _normalise(rows: Tensor, norm: list[Tensor]) -> Tensor:
    return functional.layer_norm(rows, [DIMENSIONS], *norm, eps=1e-12)


class Network(nn.Module):
    """From padded tokens to the states that `StateReader` gives."""

    def __init__(self) -> None:
        super().__init__()
        tables = [f"embeddings.{name}_embeddings.weight" for name in ("word", "position", "token_type")]
        own = _frozen(*tables, "embeddings.LayerNorm.weight", "embeddings.LayerNorm.bias")
        self.words, self.places, self.norm = own[0], own[1] + own[2][0], own[3:]
        self.layers = nn.ModuleList(map(_Layer, ADAPTED))

    def forward(self, tokens: Tensor) -> Tensor:
        real = tokens != PADDING
        share = (real / real.sum(1, keepdim=True))[..., None]
        rows = _normalise(self.words[tokens] + self.places[: tokens.shape[1]], self.norm).flatten(0, 1)
        means, peaks = [], []
        for number, layer in zip(ADAPTED, self.layers, strict=True):
            rows, neurons = layer(rows, real)
            if number in MEAN_LAYERS:
                means.append((rows.view(*real.shape, -1) * share).sum(1))
            if number in PEAK_LAYERS:
                peaks.append((neurons.view(*real.shape, -1) * real[..., None]).max(1).values.float())
        return torch.cat(means + peaks, 1)

    def adapters(self) -> tuple[Floats, Floats]:
        """The two factors, as `StateReader` takes them."""
        parts = [part for layer in self.layers for part in layer.parts]
        down, up = torch.vstack([part.down for part in parts]), torch.hstack([part.up for part in parts])
        return down.detach().numpy(), up.detach().numpy()

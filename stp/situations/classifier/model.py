"""The classifier's weights, their file, and the arithmetic from features to chances."""

import zipfile
from dataclasses import dataclass, fields
from io import BytesIO
from pathlib import Path

import msgspec
import numpy as np
from scipy import sparse
from scipy.special import expit, logit, softmax

from stp.errors import BadInput
from stp.files import write_atomic
from stp.situations.classifier.features import MEANS, Features, Floats

FORMAT = 2


class Header(msgspec.Struct, frozen=True):
    types: list[str]
    cues: dict[str, list[str]]
    vocabulary: list[str]
    format: int = FORMAT


def count_ngrams(ngrams: list[set[str]], vocabulary: list[str], rarity: Floats) -> sparse.csr_matrix:
    """A unit row for each speech, in which each known n-gram weighs by its rarity."""
    column = {ngram: index for index, ngram in enumerate(vocabulary)}
    rows = [sorted(column[ngram] for ngram in speech if ngram in column) for speech in ngrams]
    values = [rarity[row] / (np.linalg.norm(rarity[row]) or 1) for row in rows]
    starts = np.cumsum([0, *map(len, rows)])
    columns = [index for row in rows for index in row]
    return sparse.csr_matrix((np.concatenate(values), columns, starts), shape=(len(rows), len(vocabulary)))


def evidence(scores: Floats, standing: Floats) -> Floats:
    """What the ranker weighs, by speech and type. `scores` has a column for each type, for none, and two for grade."""
    odds = logit(np.clip(softmax(scores[:, :-2], axis=1), 1e-6, 1 - 1e-6))
    grade = scores[:, -2:].mean(axis=1, keepdims=True)
    return np.stack(np.broadcast_arrays(odds[:, :-1], grade, standing, np.float32(1)), axis=-1)


@dataclass(frozen=True)
class Model:
    """Adapters for the encoder, a linear model that scores each type, and a ranker that turns scores into chances."""

    header: Header
    down: Floats
    up: Floats
    """The two factors of the adapters, as `StateReader` takes them."""
    rarity: Floats
    by_state: Floats
    by_cue: Floats
    by_ngram: Floats
    bias: Floats
    standing: Floats
    """By type, the log odds that a line of it stands alone."""
    ranker: Floats
    """Weights of `evidence` for two chances: that the type is right and, if it is, that the speech stands alone."""
    centre: Floats
    whitening: Floats
    """With `centre`, maps encoder states to the space in which speeches are compared with a new type's examples."""
    likeness: Floats
    """Slope and intercept from that comparison to the log odds of being of the type."""

    def scores(self, features: Features) -> Floats:
        ngrams = count_ngrams(features.ngrams, self.header.vocabulary, self.rarity)
        linear = features.states @ self.by_state + features.cues @ self.by_cue + ngrams @ self.by_ngram
        return np.asarray(linear + self.bias)

    def chances(self, features: Features) -> tuple[Floats, Floats]:
        """By speech and type: that the type is right, and that the speech then stands alone."""
        both = expit(evidence(self.scores(features), self.standing) @ self.ranker)
        return both[..., 0], both[..., 1]

    def resemblance(self, states: Floats, examples: Floats) -> Floats:
        """The cosine between each speech and the middle of the examples."""

        def unit(rows: Floats) -> Floats:
            return np.asarray(rows / np.linalg.norm(rows, axis=-1, keepdims=True))

        speeches, known = (unit((rows[:, MEANS] - self.centre) @ self.whitening) for rows in (states, examples))
        return speeches @ unit(known.mean(axis=0))


_ARRAYS = [field.name for field in fields(Model)[1:]]
_LARGE = ("down", "up", "by_state", "by_ngram", "whitening")


def save(model: Model, path: Path) -> None:
    arrays = {name: getattr(model, name).astype(np.float16 if name in _LARGE else np.float32) for name in _ARRAYS}
    file = BytesIO()
    np.savez_compressed(file, header=np.frombuffer(msgspec.json.encode(model.header), np.uint8), **arrays)
    write_atomic(path, file.getvalue())


def load(path: Path) -> Model:
    try:
        with np.load(path, allow_pickle=False) as file:
            header = msgspec.json.decode(file["header"].tobytes(), type=Header)
            if header.format != FORMAT:
                raise BadInput(
                    f"{path} holds reader weights in format {header.format}, and this stp reads format {FORMAT}. "
                    "Train them again with `python -m training.train`."
                )
            return Model(header, *(file[name].astype(np.float32) for name in _ARRAYS))
    except (OSError, EOFError, KeyError, TypeError, ValueError, zipfile.BadZipFile):
        raise BadInput(f"{path} is not a file of reader weights. Make one with `python -m training.train`.") from None

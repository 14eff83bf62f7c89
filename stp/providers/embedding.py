"""The embedding slot: texts to quantised vectors, recorded one text at a time."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from stp.build.journal import Consent, Journal
from stp.errors import BadInput
from stp.providers import onnx
from stp.providers.endpoint import agreed_endpoint
from stp.providers.host import Host
from stp.providers.settings import EmbedSettings, LocalEmbed, OllamaEmbed, OpenAIEmbed
from stp.providers.slots import Embedder
from stp.providers.spending import Spend, tokens_in
from stp.providers.wire import Wire, model_name, price

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

TASK = "embed"
MAX_CHARACTERS = 8000
"""The rest of a longer text is left unread. A scene has about 2,000."""
_LOCAL_BATCH = 512


def open_embedder(settings: EmbedSettings, journal: Journal, consent: Consent) -> Embedder:
    """No model is loaded and no server contacted until a text has no recorded vector."""
    return RecordedEmbedder(settings, journal, consent)


class RecordedEmbedder:
    def __init__(self, settings: EmbedSettings, journal: Journal, consent: Consent) -> None:
        self._settings, self._journal, self._consent = settings, journal, consent
        local = isinstance(settings, LocalEmbed)
        self._model = f"{onnx.REPOSITORY}@{onnx.REVISION}" if isinstance(settings, LocalEmbed) else model_name(settings)
        self._width = onnx.DIMENSIONS if local else 0
        self._encoder = onnx.OnnxEncoder()

    def embed(self, texts: Sequence[str]) -> NDArray[np.int8]:
        import numpy as np

        sent = _as_sent(texts)
        rows: dict[str, bytes] = {}
        if missing := self._recall(list(dict.fromkeys(sent)), rows):
            self._compute(missing, rows)
        return np.frombuffer(bytearray().join(rows[text] for text in sent), np.int8).reshape(len(sent), self._width)

    def estimate(self, texts: Sequence[str]) -> Spend:
        """What `embed` would ask of a server. Contacts nothing."""
        if isinstance(self._settings, LocalEmbed):
            return Spend(TASK, self._model, 0, 0)
        missing = self._recall(list(dict.fromkeys(_as_sent(texts))), {})
        tokens, calls = sum(map(tokens_in, missing)), -(-len(missing) // self._settings.batch)
        return Spend(TASK, self._model, calls, tokens, price(self._settings, tokens, 0) if calls else None)

    def _recall(self, texts: Sequence[str], rows: dict[str, bytes]) -> list[str]:
        """Add the recorded vectors to `rows`, and return the texts that have none."""
        for text, row in zip(texts, self._journal.recall(TASK, self._model, texts), strict=True):
            if row is not None:
                self._expect_width(len(row))
                rows[text] = row
        return [text for text in texts if text not in rows]

    def _compute(self, texts: list[str], rows: dict[str, bytes]) -> None:
        from tqdm import tqdm

        def keep(batch: Sequence[str], result: tuple[Sequence[ArrayLike] | NDArray[np.float32], str | None]) -> None:
            vectors, digest = result
            if digest:
                self._journal.pin(self._model, digest)
            if len(vectors) != len(batch):
                raise BadInput(f"{self._model} gave {len(vectors)} vectors for {len(batch)} texts. {_NOT_KEPT}")
            pairs = [(text, self._quantise(vector)) for text, vector in zip(batch, vectors, strict=True)]
            self._journal.record(TASK, self._model, pairs)
            rows.update(pairs)
            bar.update(len(batch))

        settings = self._settings
        host = None if isinstance(settings, LocalEmbed) else self._connect(settings, texts)
        size = _LOCAL_BATCH if isinstance(settings, LocalEmbed) else settings.batch
        # Recalled again batch by batch, since another build may be at work on the same texts.
        batches = filter(None, (self._recall(texts[at : at + size], rows) for at in range(0, len(texts), size)))
        with tqdm(total=len(texts), desc=TASK, unit=" texts", leave=False, disable=None) as bar:
            if host:
                host.send_all(batches, Wire.embed, keep)
            else:
                for batch in batches:
                    keep(batch, (self._encoder.encode(batch), onnx.REVISION))

    def _connect(self, settings: OllamaEmbed | OpenAIEmbed, texts: Sequence[str]) -> Host:
        endpoint = agreed_endpoint(settings.provider, self._consent, str(self.estimate(texts)))
        return Host(settings, endpoint, self._journal)

    def _quantise(self, vector: ArrayLike) -> bytes:
        import numpy as np

        values = np.asarray(vector, np.float64)
        if not np.isfinite(values).all() or not values.any():
            raise BadInput(f"{self._model} gave a vector that is empty or not made of numbers. {_NOT_KEPT}")
        self._expect_width(len(values))
        return bytes(np.rint(values * (127 / np.abs(values).max())).astype(np.int8).tobytes())

    def _expect_width(self, width: int) -> None:
        self._width = self._width or width
        if width != self._width:
            raise BadInput(f"{self._model} gave a vector of {width} numbers after one of {self._width}. {_NOT_KEPT}")


def _as_sent(texts: Sequence[str]) -> list[str]:
    return [text[:MAX_CHARACTERS] or " " for text in texts]  # OpenAI refuses an empty text.


_NOT_KEPT = "The reply was not kept. Check that embed.model names an embedding model, and that it has not changed."

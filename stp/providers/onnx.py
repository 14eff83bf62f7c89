"""all-MiniLM-L6-v2 on ONNX Runtime: the encoder that needs no server, key or GPU."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from stp.errors import BadInput

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from onnxruntime import InferenceSession
    from tokenizers import Tokenizer

# The float32 export. The int8 one is faster, but its vectors differ between CPUs.
REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
DIMENSIONS = 384
MAX_TOKENS = 256
"""The length the model was trained on. The rest of a longer text is left unread."""
_TOKENS_A_BATCH = 512


def fetch(filename: str) -> str:
    """The path of one of the model's files. Only the first call on a machine uses the network."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if isinstance(path := try_to_load_from_cache(REPOSITORY, filename, revision=REVISION), str):
        return path
    try:
        return str(hf_hub_download(REPOSITORY, filename, revision=REVISION))
    except Exception as error:  # The hub's client raises the errors of whichever HTTP library it is built on.
        raise BadInput(
            f"Cannot download the language model {REPOSITORY} ({type(error).__name__}). stp needs it once, 90 MB from "
            "huggingface.co. Connect to the internet and unset HF_HUB_OFFLINE, or set HF_HOME to a copy of another "
            "machine's ~/.cache/huggingface."
        ) from None


def _with_outputs(model: bytes, names: Sequence[str]) -> bytes:
    """An ONNX file that also outputs the named inner tensors.

    Protocol buffers merge when concatenated, so appending `graph { output { name } }` does it without the onnx package.
    """

    def field(number: int, content: bytes) -> bytes:
        return bytes([number << 3 | 2, len(content)]) + content

    return model + b"".join(field(7, field(12, field(1, name.encode()))) for name in names)


def layer_output(layer: int) -> str:
    """The name of the tensor that one of the six layers hands on."""
    return f"/encoder/layer.{layer}/output/LayerNorm/Add_1_output_0"


def layer_neurons(layer: int) -> str:
    """The name of the tensor that holds how hard each of a layer's neurons fires."""
    return f"/encoder/layer.{layer}/intermediate/intermediate_act_fn/Mul_1_output_0"


def layer_matrices(layer: int) -> list[str]:
    """The names of a layer's query, key, value, attention output, widening and narrowing matrices."""
    return [f"onnx::MatMul_{787 + 13 * layer + offset}" for offset in (0, 1, 4, 10, 11, 12)]


def read_weights(names: Sequence[str]) -> dict[str, NDArray[np.float32]]:
    _, (_, *weights) = next(OnnxEncoder(inner=names).token_states([""]))
    return dict(zip(names, weights, strict=True))


class OnnxEncoder:
    """Texts to unit vectors. Nothing is downloaded or loaded until there is a text to encode."""

    def __init__(
        self, threads: int = 0, inner: Sequence[str] = (), weights: Mapping[str, NDArray[np.float32]] | None = None
    ) -> None:
        """`threads` of 0 means one a core. `inner` names tensors of the network for `token_states` to give as well.

        `weights` stand in for the network's own of the same names.
        """
        self._weights = weights or {}
        self._threads = threads
        self._inner = inner

    def encode(self, texts: Sequence[str], progress: str = "") -> NDArray[np.float32]:
        """One row a text. `progress` labels a progress bar, which shows only on a terminal."""
        import numpy as np

        vectors = np.empty((len(texts), DIMENSIONS), np.float32)
        for rows, states in self.token_states(texts, progress):
            vectors[rows] = states[0].mean(axis=1)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors

    def tokens(self, texts: Sequence[str]) -> list[list[int]]:
        return [self._tokenizer.encode(text).ids for text in texts]

    def token_states(
        self, texts: Sequence[str], progress: str = ""
    ) -> Iterator[tuple[list[int], list[NDArray[np.float32]]]]:
        """Batches of indices into `texts`, with the last layer and each inner tensor by text, token and dimension.

        A batch holds texts of one length, so no time goes on padding and no text's vector depends on its neighbours.
        """
        import numpy as np
        from tqdm import tqdm

        if not texts:
            return
        tokens = self.tokens(texts)
        by_length = sorted(range(len(texts)), key=lambda row: len(tokens[row]))
        total = sum(map(len, tokens))
        with tqdm(total=total, desc=progress, unit=" tokens", leave=False, disable=None if progress else True) as bar:
            for length, group in groupby(by_length, key=lambda row: len(tokens[row])):
                rows, size = list(group), _TOKENS_A_BATCH // length
                for start in range(0, len(rows), size):
                    batch = rows[start : start + size]
                    ids = np.array([tokens[row] for row in batch], np.int64)
                    feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
                    yield batch, self._session.run(None, feed)
                    bar.update(ids.size)

    @cached_property
    def _tokenizer(self) -> Tokenizer:
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_file(fetch("tokenizer.json"))
        tokenizer.no_padding()
        tokenizer.enable_truncation(MAX_TOKENS)
        return tokenizer

    @cached_property
    def _session(self) -> InferenceSession:
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = self._threads
        # A spinning thread takes a core from whatever else is running, and gains little on batches this large.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # The session borrows these, so they must live as long as it does.
        self._lent = {name: onnxruntime.OrtValue.ortvalue_from_numpy(array) for name, array in self._weights.items()}
        for name, value in self._lent.items():
            options.add_initializer(name, value)
        model = _with_outputs(Path(fetch("onnx/model.onnx")).read_bytes(), self._inner)
        return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])

"""Runs the installed encoder: a vector for each token of each sentence."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from models.encoder.location import encoder_file, is_installed
from models.encoder.subwords import Subwords
from models.errors import SangamError

Vectors = NDArray[np.float32]

_SUBWORDS_PER_BATCH = 128
_MAX_THREADS = 8


class _Window(NamedTuple):
    """A stretch of one sentence's subwords that the model reads at once."""

    sentence: int
    ids: list[int]
    kept: slice
    """The part whose vectors are used; the rest is there as context."""
    offset: int
    """Where the kept part begins in the sentence."""


class Runtime:
    def __init__(self, path: Path) -> None:
        try:
            self._session = _open_session(path)
            metadata = self._session.get_modelmeta().custom_metadata_map
            self._subwords = Subwords(metadata["vocabulary"].split("\n"))
            self._window = int(metadata["window"]) - 2  # Less the start and end marks.
            self._width = self._run([[]]).shape[2]
        except ImportError:
            raise
        except Exception as error:  # onnxruntime's errors have no base class of their own.
            raise SangamError(f"{path}: the encoder is damaged; install it again.") from error

    def word_vectors(self, sentences: Sequence[Sequence[str]]) -> list[Vectors]:
        """For each tokenized sentence, a row of length one for each token."""
        pieces = [[self._subwords.of(token) for token in sentence] for sentence in sentences]
        ids = [list(chain.from_iterable(tokens)) for tokens in pieces]
        return [
            _pooled(vectors, [len(token) for token in tokens])
            for vectors, tokens in zip(self._subword_vectors(ids), pieces, strict=True)
        ]

    def _subword_vectors(self, sentences: Sequence[list[int]]) -> list[Vectors]:
        vectors = [np.empty((len(ids), self._width), np.float32) for ids in sentences]

        def encode(batch: list[_Window]) -> None:
            for window, states in zip(batch, self._run([w.ids for w in batch]), strict=True):
                kept = states[1:][window.kept]
                vectors[window.sentence][window.offset : window.offset + len(kept)] = kept

        windows = [w for at, ids in enumerate(sentences) for w in _windows(at, ids, self._window)]
        # A batch to a core wastes less than cores sharing each small matrix product.
        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_THREADS)) as pool:
            list(pool.map(encode, _batches(windows)))
        return vectors

    def _run(self, batch: Sequence[list[int]]) -> Vectors:
        lengths = np.array([len(each) + 2 for each in batch], np.int32)
        positions = np.arange(lengths.max(), dtype=np.int32)
        ids = np.zeros((len(batch), len(positions)), np.int32)
        for row, each in zip(ids, batch, strict=True):
            row[: len(each) + 2] = [self._subwords.start, *each, self._subwords.end]
        inputs = {"ids": ids, "positions": positions, "lengths": lengths}
        return np.asarray(self._session.run(None, inputs)[0])


def installed_runtime() -> Runtime:
    """Loaded once for all who use it, and again after another install."""
    if not is_installed():
        raise SangamError("The encoder is not installed; run `sangam encoder install`.")
    path = encoder_file()
    return _load(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=1)
def _load(path: Path, modified: int) -> Runtime:
    return Runtime(path)


def _open_session(path: Path) -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Read when onnxruntime is imported.
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 4  # Failures arrive as exceptions.
    return onnxruntime.InferenceSession(
        path,
        options,
        providers=["CPUExecutionProvider"],
        # WORKAROUND: the fused operator is several times slower than the two that it replaces.
        disabled_optimizers=["SkipLayerNormFusion"],
    )


def _windows(sentence: int, ids: list[int], size: int) -> Iterator[_Window]:
    """Overlapping, so that no subword is read without the words on either side of it."""
    context = size // 8 if len(ids) > size else 0
    step = size - 2 * context
    for offset in range(0, len(ids), step):
        start, end = max(offset - context, 0), min(offset + step, len(ids))
        kept = slice(offset - start, end - start)
        yield _Window(sentence, ids[start : end + context], kept, offset)


def _batches(windows: list[_Window]) -> Iterator[list[_Window]]:
    """Like lengths together, as padding costs as much as text."""
    windows = sorted(windows, key=lambda window: -len(window.ids))
    start = 0
    while start < len(windows):
        count = max(_SUBWORDS_PER_BATCH // (len(windows[start].ids) + 2), 1)
        yield windows[start : start + count]
        start += count


def _pooled(vectors: Vectors, counts: list[int]) -> Vectors:
    """The mean direction of each token's subwords."""
    if not counts:
        return vectors
    sums = np.add.reduceat(vectors, np.cumsum([0, *counts[:-1]]))
    return np.asarray(sums / np.linalg.norm(sums, axis=1, keepdims=True))

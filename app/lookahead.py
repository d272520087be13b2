"""A document's pairs in batches, each analysed in another process while the one before is used."""

import gc
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from multiprocessing import get_context
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from msgspec import msgpack

from app.pipeline import Pipeline
from app.pipes import has_sent
from models.corpus.document import Document
from models.corpus.pair import Pair
from models.resources.dictionary import Dictionary
from models.resources.protocol import Knowledge
from models.resources.results import Results

Batch = tuple[list[Pair], list[Results]]

BATCH = 500


@contextmanager
def analysed_batches(document: Document, size: int = BATCH) -> Iterator[Iterator[Batch]]:
    """Where the results come without an analysis, the pipeline will make it as usual."""
    if len(document.english) <= size:
        yield _batches(document, size)
        return
    context = get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    analyser = context.Process(target=_send, args=(document, size, theirs), daemon=True)
    with ours:
        with theirs:
            analyser.start()
        try:
            yield (_received(batch, analyser, ours) for batch in _batches(document, size))
        finally:
            analyser.kill()
            analyser.join()


def _batches(document: Document, size: int) -> Iterator[Batch]:
    pairs = document.pairs()
    while batch := list(islice(pairs, size)):
        yield batch, [Results(0) for _ in batch]


def _received(batch: Batch, analyser: BaseProcess, pipe: Connection) -> Batch:
    try:
        has_sent(analyser, pipe)
        return batch[0], msgpack.decode(pipe.recv_bytes(), type=list[Results])
    except EOFError, OSError:
        return batch


def _send(document: Document, size: int, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # With the dictionary, this is about half of all the work on a pair.
    pipeline = Pipeline([Dictionary()])
    with suppress(ConnectionError):
        for number, (pairs, results) in enumerate(_batches(document, size)):
            pipeline.run(pairs, results, Knowledge(), {})
            pipe.send_bytes(msgpack.encode(results))
            if number == 0:
                gc.freeze()  # The tables are loaded by now; searching them for garbage is slow.

"""Word alignment of two files, with no project."""

import gc
import signal
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing import Pipe, Process
from multiprocessing.connection import Connection

from app.pipes import has_sent
from models.alignment.statistical.reading import text_of
from models.alignment.statistical.text import Text
from models.corpus.document import Document
from models.corpus.pair import Language, Pair
from models.errors import SangamError
from models.formats.pharaoh import pharaoh_lines
from models.progress import Progress, silent

Cells = list[tuple[int, int]]

_WORTH_A_PROCESS = 10_000
"""In pairs."""


def align_statistically(document: Document, progress: Progress) -> Iterator[str]:
    """Pharaoh text, many lines at a time. It does not hold on to the document."""
    long = len(document.english) >= _WORTH_A_PROCESS
    text = _read_while_loading(document, progress) if long else _read(document, progress)
    return _pharaoh(text, progress)


def _pharaoh(text: Text, progress: Progress) -> Iterator[str]:
    from models.alignment.statistical.lines import chunks_of_links

    for links in chunks_of_links(text, progress):
        yield pharaoh_lines(links.starts, links.english, links.hindi)


def _read(document: Document, progress: Progress) -> Text:
    english, hindi = (language.tokenizer(tokenized=document.tokenized) for language in Language)
    return text_of(document.english, document.hindi, english, hindi, progress)


def _read_while_loading(document: Document, progress: Progress) -> Text:
    """Reading and loading Numba take about as long, and both hold the GIL."""
    progress("Reading the corpus", 0, 0)
    ours, theirs = Pipe(duplex=False)
    reader = Process(target=_send_text, args=(document, theirs, ours), daemon=True)
    with ours:
        with theirs:
            reader.start()
        list(align_statistically(Document("", ["one"], ["एक"], ["एक"]), silent))
        try:
            has_sent(reader, ours)
            text: Text | SangamError = ours.recv()
        except EOFError, BrokenPipeError:
            raise SangamError(
                "Reading the corpus stopped; there may be too little memory."
            ) from None
    reader.join()
    if isinstance(text, SangamError):
        raise text
    return text


def _send_text(document: Document, pipe: Connection, far_end: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    far_end.close()  # Else this process would wait for ever if the command were killed.
    with suppress(ConnectionError):
        try:
            pipe.send(_read(document, silent))
        except SangamError as error:
            pipe.send(error)


def align_with_resources(
    document: Document,
    encoder: bool,
    progress: Progress,
    warn: Callable[[str], None],
    rounds: int = 0,
) -> Iterator[Cells]:
    from app.lookahead import analysed_batches
    from app.pipeline import Pipeline
    from app.registry import Roster
    from models.alignment.feedback import Guesses
    from models.alignment.standing import linked_cells
    from models.resources.protocol import Knowledge, Learner
    from models.resources.results import Results
    from models.resources.suggestions import Suggestions

    pipeline, knowledge = Pipeline(Roster().resources(encoder=encoder)), Knowledge()
    unused = pipeline.not_leading_to(Suggestions.info.name)

    def run(guesses: Guesses) -> Iterator[tuple[Pair, Results]]:
        with analysed_batches(document) as batches:
            for resource in pipeline.resources:
                if isinstance(resource, Learner):
                    resource.load(resource.fit(map(guesses.laid_on, document.pairs()), progress))
            for number, (pairs, results) in enumerate(batches):
                if number == 1:
                    gc.freeze()  # The tables are loaded by now; searching them for garbage is slow.
                progress("Running the resources", pairs[0].id, len(document.english))
                pipeline.run(pairs, results, knowledge, {}, unused)
                yield from zip(pairs, results, strict=True)

    computed = run(Guesses())
    for _ in range(rounds):
        guesses = Guesses()
        for pair, results in computed:
            guesses.add(pair, results)
        computed = run(guesses)
    for pair, results in computed:
        for output in results.outputs.values():
            if output.error:
                warn(output.error)
        yield linked_cells(pair, results.proposals(Suggestions.info.name))

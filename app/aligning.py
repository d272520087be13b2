"""Word alignment of two files, with no project."""

from collections.abc import Callable, Iterator
from itertools import islice

from models.corpus.document import Document
from models.corpus.pair import Language, Pair
from models.formats.pharaoh import pharaoh_lines
from models.progress import Progress

Cells = list[tuple[int, int]]

_BATCH = 500


def align_statistically(document: Document, progress: Progress) -> Iterator[str]:
    """Pharaoh text, many lines at a time."""
    from models.alignment.statistical.lines import chunks_of_links

    english, hindi = (language.tokenizer(tokenized=document.tokenized) for language in Language)
    for links in chunks_of_links(document.english, document.hindi, english, hindi, progress):
        yield pharaoh_lines(links.starts, links.english, links.hindi)


def align_with_resources(
    document: Document,
    encoder: bool,
    progress: Progress,
    warn: Callable[[str], None],
    rounds: int = 0,
) -> Iterator[Cells]:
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
        for resource in pipeline.resources:
            if isinstance(resource, Learner):
                resource.load(resource.fit(map(guesses.laid_on, document.pairs()), progress))
        pairs = document.pairs()
        while batch := list(islice(pairs, _BATCH)):
            progress("Running the resources", batch[0].id, len(document.english))
            results = [Results(0) for _ in batch]
            pipeline.run(batch, results, knowledge, {}, unused)
            yield from zip(batch, results, strict=True)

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

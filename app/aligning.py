"""Word alignment of two files, with no project."""

from collections.abc import Callable, Iterator
from itertools import islice

from models.corpus.document import Document
from models.corpus.pair import Language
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
    document: Document, encoder: bool, progress: Progress, warn: Callable[[str], None]
) -> Iterator[Cells]:
    from app.pipeline import Pipeline
    from app.registry import Roster
    from models.alignment.standing import linked_cells
    from models.resources.protocol import Knowledge, Learner
    from models.resources.results import Results
    from models.resources.suggestions import Suggestions

    pipeline, knowledge = Pipeline(Roster().resources(encoder=encoder)), Knowledge()
    for resource in pipeline.resources:
        if isinstance(resource, Learner):
            resource.load(resource.fit(document.pairs(), progress))
    pairs = document.pairs()
    while batch := list(islice(pairs, _BATCH)):
        progress("Running the resources", batch[0].id, len(document.english))
        results = [Results(0) for _ in batch]
        pipeline.run(batch, results, knowledge, {})
        for pair, each in zip(batch, results, strict=True):
            for output in each.outputs.values():
                if output.error:
                    warn(output.error)
            yield linked_cells(pair, each.proposals(Suggestions.info.name))

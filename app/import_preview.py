"""What an import has understood, and what it would do to the project."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from app.earlier_versions import earlier_versions
from app.import_aligning import likely_pairing
from app.import_reading import alignment_offer, read_request
from app.importing import already_there, empty_sides, extent
from app.revising import compare
from models.corpus import decisions as d
from models.corpus.document import Document
from models.formats.draft import TooLong
from models.formats.line_parallel import UnequalLengths
from models.formats.request import ImportRequest, Offer, Pairing, Preview
from models.progress import Progress
from models.store.project import Project

_PAIRS_KEPT = 100
_PAIRS_BEFORE_DRIFT = 2
_DIFFERENCES_KEPT = 300
_BROUGHT: dict[str, tuple[type[d.Decision], ...]] = {
    "your own links": (d.Confirm, d.AcceptInBulk),
    "an analysis": (d.ImportedWords, d.ImportedFacts),
    "chains": (d.Mention, d.Refer),
    "a note": (d.Note,),
    "a doubtful pairing": (d.DoubtfulBead,),
}


def preview(project_path: Path | None, request: ImportRequest, progress: Progress) -> Preview:
    """Stores nothing."""
    reading = read_request(request, progress)
    documents = reading.documents
    progress("Checking", 0, 0)
    known: list[str] = []
    changes_nothing = False
    if project_path and project_path.is_file() and project_path.stat().st_size:
        with Project(project_path) as project:
            found = earlier_versions(project, documents)
            same = [it for it in found if it[0] and it[0].identical]
            known += already_there(same)
            for earlier, document in found:
                if earlier and not earlier.identical:
                    known.append(f"This is a revised version of {earlier.document.name}.")
                    known += compare(project, earlier, document).lines()[:_DIFFERENCES_KEPT]
            changes_nothing = len(same) == len(documents)
    pairs = (pair for it in documents for pair in zip(it.english, it.hindi, strict=True))
    offer = alignment_offer(reading, request)
    first = max(offer.start - _PAIRS_BEFORE_DRIFT, 0) if offer else 0
    return Preview(
        (f"{reading.format}.", *_counts(documents)),
        tuple(islice(pairs, first, first + _PAIRS_KEPT)),
        reading.columns,
        tuple(reading.warnings),
        offer,
        tuple(known),
        changes_nothing,
        first,
    )


def preview_or_offer(
    project_path: Path | None, request: ImportRequest, progress: Progress
) -> Preview:
    """For the window, where unequal files and overlong lines are a reason to offer alignment."""
    try:
        return preview(project_path, request, progress)
    except UnequalLengths as error:
        return Preview(offer=Offer(f"{error.counts}.", likely_pairing(error.english)))
    except TooLong as error:
        if request.pairing is Pairing.RUNNING_TEXT or len(request.paths) == 1:
            raise
        cause = f"This seems to be running text: press Alt+A to pair its sentences.\n{error}"
        return Preview(offer=Offer(cause, Pairing.RUNNING_TEXT))


def _counts(documents: Sequence[Document]) -> Iterator[str]:
    script = "WX, to be decoded" if any(each.in_wx for each in documents) else "Devanagari"
    yield f"{extent(documents)}, the Hindi in {script}."
    if all(each.tokenized for each in documents):
        yield "Already tokenized."
    yield from empty_sides(documents)
    for name, kinds in _BROUGHT.items():
        if having := sum(
            len({at for at, it in each.decisions if isinstance(it, kinds)}) for each in documents
        ):
            yield f"With {name}: {having:,}."
    made = (decision for each in documents for _, decision in each.decisions)
    if systems := dict.fromkeys(it.name for it in made if isinstance(it, d.OutsideSystem)):
        yield f"New columns: {', '.join(systems)}."

"""Reading all that an import asks for, before any project is touched."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from app.import_aligning import aligned_document, are_paragraphs, likely_pairing, monolingual_side
from app.outside import system_name
from models.alignment.sentences.drift import first_drift
from models.corpus.decisions import Edit, OutsideSystem
from models.corpus.document import Document
from models.corpus.pair import Pair
from models.corpus.replay import replay
from models.errors import SangamError
from models.formats.draft import Reading, Side
from models.formats.links import read_links
from models.formats.pairing import sources
from models.formats.parallel import read_corpus
from models.formats.placing import placed_links
from models.formats.request import ImportRequest, Offer, Pairing
from models.progress import Progress, silent


def read_request(request: ImportRequest, progress: Progress) -> Reading:
    import app.decision_kinds  # noqa: F401  JSON Lines may hold any of them.

    if request.links and request.pairing is not Pairing.AS_GIVEN:
        raise SangamError("Links go with the pairs as they are given, not with realigned ones.")
    groups, warnings = sources(request.paths)
    readings = []
    for done, files in enumerate(groups):
        progress("Reading", done, len(groups) if len(groups) > 1 else 0)
        readings.append(_read(files, request, progress if len(groups) == 1 else silent))
    reading = readings[0]
    if len(readings) > 1 or warnings:
        reading = Reading(
            "; ".join(dict.fromkeys(each.format for each in readings)),
            [document for each in readings for document in each.documents],
            list(dict.fromkeys([*warnings, *(it for each in readings for it in each.warnings)])),
        )
    return _with_links(reading, request, request.links, progress) if request.links else reading


def alignment_offer(reading: Reading, request: ImportRequest) -> Offer | None:
    """For pairs that are taken as given, and seem to be paragraphs or to be out of step."""
    if request.pairing is not Pairing.AS_GIVEN or request.links:
        return None
    before = 0
    for document in reading.documents:
        if not document.decisions and are_paragraphs(document.english):
            return Offer("These pairs seem to be whole paragraphs.", Pairing.RUNNING_TEXT)
        line = first_drift(document.english, document.hindi) if any(document.english) else None
        if line is not None:
            where = f" of {document.name}" if len(reading.documents) > 1 else ""
            cause = f"The English and the Hindi seem out of step from pair {line + 1:,}{where}."
            return Offer(cause, likely_pairing(document.english), before + line)
        before += len(document.english)
    return None


def _read(files: Sequence[Path], request: ImportRequest, progress: Progress) -> Reading:
    pairing, tokenized = request.pairing, request.tokenized
    if pairing is not Pairing.AS_GIVEN and len(files) == 2:
        english, hindi = (monolingual_side(file, pairing) for file in files)
        document = aligned_document(files[0].stem, english, hindi, pairing, tokenized, progress)
        return Reading("Two texts, aligned by their content", [document])
    reading = read_corpus(files, tokenized=tokenized, columns=request.columns, progress=progress)
    if pairing is Pairing.AS_GIVEN:
        return reading
    documents = []
    for each in reading.documents:
        # No sentence runs on from one cell into the next.
        english, hindi = (
            Side.of_lines(files[0], [line for cell in cells for line in (cell, "")])
            if pairing is Pairing.RUNNING_TEXT
            else Side.of_lines(files[0], cells)
            for cells in (each.english, each.hindi_as_typed)
        )
        documents.append(
            aligned_document(each.name, english, hindi, pairing, each.tokenized, progress)
        )
    warnings = list(reading.warnings)
    if any(each.decisions for each in reading.documents):
        warnings.append(
            "Left out, as the pairs are made anew: the file's links, notes or analysis."
        )
    return Reading(
        f"{reading.format}, aligned by its content", documents, warnings, reading.columns
    )


def _with_links(
    reading: Reading, request: ImportRequest, path: Path, progress: Progress
) -> Reading:
    if len(reading.documents) > 1:
        raise SangamError(f"{path}: links go with one document, and here are several.")
    document = reading.documents[0]
    system = system_name(request.system) if request.system else ""
    links = read_links(path, reading.numbers or len(document.english))
    placed = placed_links(links, lambda: _pairs(document), system, request.on_spaces, progress)
    declared = [(None, OutsideSystem(system, present=True))] if system else []
    document = replace(document, decisions=[*document.decisions, *declared, *placed.decisions])
    counting = " on space-separated words" if placed.on_spaces else ""
    name = f"{reading.format}, with {links.format} links{counting}"
    warnings = [] if any(it.cells for it in links.pairs) else [f"{path} holds no links."]
    return replace(
        reading, format=name, documents=[document], warnings=[*reading.warnings, *warnings]
    )


def _pairs(document: Document) -> Iterator[Pair]:
    """With any tokens that came with the text."""
    edits = defaultdict(list)
    for number, decision in document.decisions:
        if isinstance(decision, Edit):
            edits[number].append(decision)
    return (replay(it, edits[it.id]) if it.id in edits else it for it in document.pairs())

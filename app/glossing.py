"""The gloss of a project's sentences, with the linguist's post-edits."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from app.pipeline import evidence_of
from app.workspace import Workspace
from models.corpus.pair import Pair
from models.formats.tsv import tsv_line
from models.formats.writing import write_whole
from models.gloss.edits import GlossEdit, edits_in_force
from models.gloss.layers import Layers, Piece
from models.progress import Progress
from rules.gloss_resource import Gloss

_BETWEEN_PIECES = " | "


def layers_of(workspace: Workspace, ids: Sequence[int]) -> list[tuple[Pair, Layers]]:
    """Runs only the resources that the gloss needs."""
    resources, glosser = workspace.pipeline.resources, workspace.pipeline.resource(Gloss)
    others = {resource.info.name for resource in resources}.difference(Gloss.info.reads)
    edits = defaultdict(list)
    for sentence_id, edit in workspace.project.sentence_decisions(GlossEdit, ids):
        edits[sentence_id].append(edit)
    pairs, knowledge = workspace.project.pairs(ids), workspace.knowledge()
    found = []
    for pair, results in zip(pairs, workspace.compute(pairs, others), strict=True):
        in_force = edits_in_force(edits[pair.id], pair.english)
        evidence = evidence_of(pair, results)
        layers = glosser.layers(evidence, knowledge, in_force) if results.analysis else Layers()
        found.append((pair, layers))
    return found


def gloss_lines(workspace: Workspace, progress: Progress) -> Iterator[str]:
    yield tsv_line(["English", "Hindi", "Word by word", "By group"])
    for batch in workspace.batches(workspace.project.sentence_ids(), "Glossing", progress):
        for pair, layers in layers_of(workspace, [pair.id for pair in batch]):
            cells = (_traced(pair, pieces) for pieces in (layers.words, layers.groups))
            yield tsv_line([pair.english.text, layers.sentence.hindi, *cells])


def save_gloss(workspace: Workspace, path: Path, progress: Progress) -> None:
    write_whole(path, gloss_lines(workspace, progress))


def _traced(pair: Pair, pieces: Sequence[Piece]) -> str:
    return _BETWEEN_PIECES.join(
        f"{pair.english.phrase(piece.english)} = {piece.hindi}".rstrip() for piece in pieces
    )

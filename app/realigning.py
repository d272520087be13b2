"""Correcting which sentences make a pair: by hand, or by aligning them again."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from pathlib import Path

from msgspec import Struct

from app.numbering import by_document
from app.replacing import new_pairs
from models.alignment.sentences.bead import Bead
from models.corpus import decisions as d
from models.corpus.beads import sentences
from models.corpus.comparing import gaps
from models.corpus.drafts import Draft, Piece, draft, within_limits
from models.corpus.pair import Language, Pair
from models.corpus.places import place_of
from models.corpus.record import credited
from models.corpus.replacement import NewPair, Replacement, Run
from models.errors import SangamError
from models.progress import Progress
from models.store.history import Change
from models.store.project import Project
from models.store.sqlite import SentenceIds

_PAIRS_AT_ONCE = 50_000
# What does not say that anyone has found the two sides to belong together.
_NO_ANCHORS = (d.DoubtfulBead, d.Insert, d.Edit, d.OutsideOutput, d.ImportedWords, d.ImportedFacts)


def regroup(project: Project, name: str, old: Sequence[Pair], drafts: Sequence[Draft]) -> Change:
    """Puts drafts made by hand in the place of neighbouring pairs.

    One works down the page, so the first draft is confirmed. A second stands as its pair did.
    """
    if [(each.english.sentence.forms, each.hindi.sentence.forms) for each in drafts] == [
        (each.english.forms, each.hindi.forms) for each in old
    ]:
        raise SangamError("That would change nothing.")
    first, *rest = new_pairs(project, old, drafts)
    beads = project.made([old[-1].id], d.DoubtfulBead, d.ConfirmBead)
    standing = list(credited(beads.get(old[-1].id, ())))
    pairs = [first.adding(d.ConfirmBead()), *(each.adding(*standing) for each in rest)]
    document = project.document_of(old[0].id)
    ids = project.sentence_ids(document.id)
    start = place_of(ids, old[0].id) or 0
    run = Run.over(ids, range(start, start + len(old)), pairs)
    replacement = Replacement(document.id, [each.id for each in old], [run])
    return project.history.replace_pairs(name, [replacement])


class Realigned(Struct, frozen=True):
    change: Change | None
    old: int
    new: int
    doubtful: int
    fixed: int

    def summary(self) -> str:
        done = (
            f"Pairs realigned: {self.old:,}, now {self.new:,}." if self.old else "No pair changed."
        )
        fixed = f" Confirmed or annotated, and left alone: {self.fixed:,}." if self.fixed else ""
        return f"{done} Doubtful: {self.doubtful:,}.{fixed}"


def realign_file(
    path: Path, annotator: str, start_at: int | None, encoder: bool, progress: Progress
) -> Realigned:
    with Project(path, annotator=annotator) as project:
        return realign(project, start_at, encoder, progress)


def realign(project: Project, start_at: int | None, encoder: bool, progress: Progress) -> Realigned:
    """Aligns every document again, or one from a pair on, as one step of undo.

    Pairs that are confirmed or annotated stay, and no sentence moves past one.
    """
    anchors = set(project.ids_with_other_decisions(*_NO_ANCHORS).tolist())
    doubted = set(project.doubtful_ids().tolist())
    replacements, fixed = [], 0
    doubts: list[tuple[int | None, d.Decision]] = []
    only = start_at and project.document_of(start_at).id
    for document_id, members in by_document(project):
        if only not in (None, document_id):
            continue
        ids = members.tolist()
        start = ids.index(start_at) if start_at in ids else 0
        retired, runs = [], []
        is_anchor = [each in anchors for each in ids]
        for anchored, stretch in groupby(range(start, len(ids)), is_anchor.__getitem__):
            rows = list(stretch)
            if anchored:
                fixed += len(rows)
                continue
            for first, alignment in _alignments(project, members, rows, encoder, progress):
                doubts += [each for each in alignment.doubts() if each[0] not in doubted]
                for gone, pairs in alignment.changes(project):
                    gone = range(first + gone.start, first + gone.stop)
                    retired += ids[gone.start : gone.stop]
                    runs.append(Run.over(ids, gone, pairs))
        if runs:
            replacements.append(Replacement(document_id, retired, runs))
    change = None
    if replacements or doubts:
        progress("Saving", 0, 0)
        change = project.history.replace_pairs("Realign sentences", replacements, doubts)
    return Realigned(
        change,
        sum(len(each.retired) for each in replacements),
        sum(len(run.pairs) for each in replacements for run in each.runs),
        len(project.doubtful_ids()),
        fixed,
    )


def _alignments(
    project: Project, ids: SentenceIds, rows: Sequence[int], encoder: bool, progress: Progress
) -> Iterator[tuple[int, _Alignment]]:
    """Of a stretch of rows, each with its first. No more is read at once than a drift spans."""
    start, end, size = rows[0], rows[-1] + 1, _PAIRS_AT_ONCE
    while start < end:
        batches = project.batches(ids[start : min(start + size, end)])
        alignment = _Alignment([pair for pairs in batches for pair in pairs], encoder, progress)
        if settled := (end - start if start + size >= end else alignment.stop_in_step()):
            yield start, alignment
            start, size = start + settled, _PAIRS_AT_ONCE
        else:
            size *= 2


class _Alignment:
    """The sentences of some neighbouring pairs, aligned afresh."""

    def __init__(self, old: Sequence[Pair], encoder: bool, progress: Progress) -> None:
        from models.alignment.sentences.aligner import align_sentences

        self._old = old
        progress("Finding the sentences", 0, 0)
        self._pieces = [[it for pair in old for it in sentences(pair, side)] for side in Language]
        english, hindi = (
            [piece.text(language) for piece in pieces]
            for language, pieces in zip(Language, self._pieces, strict=True)
        )
        beads = align_sentences(english, hindi, progress, encoder=encoder)
        self._beads = [each for bead in beads for each in self._storable(bead)]
        rows = {pair.id: row for row, pair in enumerate(old)}
        self._members = [
            [rows[piece.pair.id] for side in self._of(bead) for piece in side]
            for bead in self._beads
        ]
        """For each bead, the old row of each of its sentences."""
        self._kept = dict(self._unchanged())

    def stop_in_step(self) -> int:
        """Gives up all after the last sure pair that stays and that no sentence moves past.

        Returns how many pairs are left, or 0 if there is no such pair.
        """
        highest = list(accumulate(map(max, self._members), max))
        lowest = list(accumulate(map(min, reversed(self._members)), min))[::-1]
        for row, numbers in reversed(self._kept.items()):
            at = numbers[0]
            is_sure = len(numbers) == 1 and not self._beads[at].doubtful
            if is_sure and highest[at] == row == lowest[at]:
                self._old, self._beads = self._old[: row + 1], self._beads[: at + 1]
                self._kept = {it: beads for it, beads in self._kept.items() if it <= row}
                return row + 1
        return 0

    def _of(self, bead: Bead) -> tuple[list[Piece], list[Piece]]:
        english, hindi = self._pieces
        return [english[n] for n in bead.english], [hindi[n] for n in bead.hindi]

    def _storable(self, bead: Bead) -> list[Bead]:
        """A bead past the limits of a pair is taken apart."""
        if len(bead.english) < 2 > len(bead.hindi) or within_limits(draft(*self._of(bead))):
            return [bead]
        return [Bead((n,), (), 0.0) for n in bead.english] + [
            Bead((), (n,), 0.0) for n in bead.hindi
        ]

    def _unchanged(self) -> Iterator[tuple[int, range]]:
        """The pairs that are exactly one bead or a run of them, each with its beads."""
        members = self._members
        sizes = Counter(row for rows in members for row in rows)
        last = -1
        for sources, run in groupby(range(len(members)), lambda number: set(members[number])):
            numbers, row = list(run), min(sources)
            whole = len(sources) == 1 and sum(len(members[n]) for n in numbers) == sizes[row]
            if whole and row > last:
                last = row
                yield row, range(numbers[0], numbers[-1] + 1)

    def doubts(self) -> Iterator[tuple[int, d.DoubtfulBead]]:
        """About the pairs that stay. One with several beads is doubted for a loose sentence."""
        for row, numbers in self._kept.items():
            beads = [self._beads[number] for number in numbers]
            if len(beads) == 1 and beads[0].doubtful:
                yield self._old[row].id, d.DoubtfulBead(beads[0].confidence)
            elif len(beads) > 1 and (loose := [b for b in beads if not (b.english and b.hindi)]):
                yield self._old[row].id, d.DoubtfulBead(1 - max(b.confidence for b in loose))

    def changes(self, project: Project) -> Iterator[tuple[range, list[NewPair]]]:
        """Each stretch of the old pairs that goes, with the pairs that take its place."""
        same = [(row, number) for row, numbers in self._kept.items() for number in numbers]
        stretches = [
            (gone, come)
            for gone, come in gaps(same, len(self._old), len(self._beads))
            # Blank pairs are in no bead, yet they stay where nothing changes around them.
            if come or any(self._old[row].english.ids or self._old[row].hindi.ids for row in gone)
        ]
        beads = [self._beads[number] for _, come in stretches for number in come]
        old = [self._old[row] for gone, _ in stretches for row in gone]
        pairs = new_pairs(project, old, [draft(*self._of(bead)) for bead in beads])
        marked = (
            pair.adding(d.DoubtfulBead(bead.confidence)) if bead.doubtful else pair
            for pair, bead in zip(pairs, beads, strict=True)
        )
        for gone, come in stretches:
            yield gone, [next(marked) for _ in come]

"""What the resources, the decisions and the memory say of each cell and token of a lattice."""

from collections.abc import Iterable, Sequence

import numpy as np

from models.alignment.combiner.arrays import Flags, Floats, maxima
from models.alignment.combiner.lattice import Cells, Lattice, Surroundings
from models.alignment.combiner.memory import Recalled
from models.alignment.combiner.sides import Side
from models.corpus.pair import Annotation, Language, Link
from models.resources.grid import softmaxes, unpack
from models.resources.protocol import Evidence, ResourceInfo

ANCHORS, ANCHOR_LAYER = "anchors", "anchor-layer"
STATISTICAL, ENCODER = "statistical", "encoder"
KNOWN = ("dictionary", "transliteration", "identical", STATISTICAL, ENCODER, ANCHORS, ANCHOR_LAYER)
"""The resources that have inputs of their own. All the others share one, by their votes."""

OPEN = -1
_LEAST_POSTERIOR, _LEAST_SHARE = 0.08, 0.01


class Clues:
    def __init__(
        self, lattice: Lattice, voters: Sequence[ResourceInfo], recalled: Recalled | None
    ) -> None:
        self.lattice = lattice
        self.recalled = recalled
        self.settled = _settled(lattice)
        """A table of the decisions: one for a link, zero for none, else `OPEN`."""
        self._sides = {Language.ENGLISH: lattice.english, Language.HINDI: lattice.hindi}
        self._tables: list[Floats] = []
        self.of_tokens = {language: _placing(side) for language, side in self._sides.items()}

        names = dict.fromkeys([*KNOWN, *(voter.name for voter in voters)])
        self.scores = {name: _scores(lattice, name) for name in names}
        doubt, others_doubt = 1 - lattice.table(), 1 - lattice.table()
        for voter in voters:
            left = 1 - voter.vote * self.scores[voter.name]
            doubt *= left
            if voter.name not in KNOWN:
                others_doubt *= left
        self.others = 1 - others_doubt
        for table in (*(self.scores[name] for name in KNOWN), self.others):
            self._add(table)
        for name in KNOWN:
            self._add_to_pairs([_has_spoken(each, name) for each in lattice.batch])
        self._add_grids()
        self.vote = 1 - doubt * (1 - self._add_memory())
        """A table of the chance that at least one voter is right."""

    def hinted(self) -> Flags:
        """A table of the cells for which there is any evidence at all."""
        hinted: Flags = (self.vote > 0) | (self.settled == 1) | self._faintly
        return hinted

    def of_cells(self, cells: Cells, around: Surroundings) -> list[Floats]:
        english, hindi = (self.of_tokens[language][0] for language in Language)
        return [
            *(table[cells.places] for table in self._tables),
            np.abs(english[cells.english] - hindi[cells.hindi]),
            around.read(self._similarity, "self", "previous"),
            around.read(self._similarity, "self", "next"),
        ]

    def _add(self, table: Floats) -> None:
        """A table, with the best of each row and of each column."""
        self._tables.append(table)
        found = self.lattice.cells.where(np.flatnonzero(table > 0))
        for (language, side), tokens in zip(self._sides.items(), found[:2], strict=True):
            self.of_tokens[language].append(maxima(tokens, table[found.places], side.count))

    def _add_to_pairs(self, values: Sequence[float]) -> None:
        spread = np.array(values, np.float32)[self.lattice.english.pair]
        self.of_tokens[Language.ENGLISH].append(spread)

    def _add_grids(self) -> None:
        lattice = self.lattice
        posterior, similarity, *choices = (lattice.table() for _ in range(6))
        for at, evidence in enumerate(lattice.batch):
            if (grid := _grid(evidence, STATISTICAL)) is not None:
                lattice.block(posterior, at)[:] = grid
            if (grid := _grid(evidence, ENCODER)) is not None:
                lattice.block(similarity, at)[:] = 2 * grid
                rows, columns = softmaxes(grid)
                # The root keeps the small shares apart: they mark the rest of a word's group.
                for table, share in zip(
                    choices, (rows, columns, rows**0.2, columns**0.2), strict=True
                ):
                    lattice.block(table, at)[:] = share
        self._similarity = similarity
        self._faintly = (posterior > _LEAST_POSTERIOR) | (choices[0] + choices[1] > _LEAST_SHARE)
        self._add(posterior)
        self._add(similarity)
        self._tables += choices
        self._add_to_pairs([_grid_of(each, STATISTICAL) != b"" for each in lattice.batch])

    def _add_memory(self) -> Floats:
        """Returns a table of how often each cell's words were linked, when they were decided."""
        shares = []
        for (language, side), tokens in zip(
            self._sides.items(), self.lattice.cells[:2], strict=True
        ):
            share, seen, unlinked = self.lattice.table(), *np.zeros((2, side.count), np.float32)
            if self.recalled:
                unlinked = self.recalled.unlinked[language]
                seen = self.recalled.linked[language] + unlinked
                share[:-1] = np.minimum(self.recalled.confirmed / (seen[tokens] + 0.5), 1)
            self.of_tokens[language] += [seen / (seen + 1), unlinked / (seen + 0.5)]
            self._add(share)
            shares.append(share)
        return np.asarray(np.sqrt(shares[0] * shares[1]))


def _placing(side: Side) -> list[Floats]:
    lengths = side.lengths[side.pair]
    measures = (side.position + 0.5) / lengths, np.log(lengths) / 4, side.analysed
    return [measure.astype(np.float32) for measure in measures]


def _has_spoken(evidence: Evidence, name: str) -> bool:
    output = evidence.outputs.get(name)
    return output is not None and not output.error


def _grid_of(evidence: Evidence, name: str) -> bytes:
    return evidence.outputs[name].grid if name in evidence.outputs else b""


def _grid(evidence: Evidence, name: str) -> Floats | None:
    packed, pair = _grid_of(evidence, name), evidence.pair
    return unpack(packed, (len(pair.english.forms), len(pair.hindi.forms))) if packed else None


def _scores(lattice: Lattice, name: str) -> Floats:
    """A table of the best score that the resource gives each cell."""
    places, scores = [], []
    for evidence, start in zip(lattice.batch, lattice.starts.tolist(), strict=True):
        if output := evidence.outputs.get(name):
            width = len(evidence.pair.hindi.forms)
            for proposal in output.proposals:
                for english in proposal.english:
                    for hindi in proposal.hindi:
                        places.append(start + english * width + hindi)
                        scores.append(proposal.score)
    return maxima(
        np.array(places, np.int64), np.array(scores, np.float32).clip(0, 1), lattice.size + 1
    )


def _settled(lattice: Lattice) -> Floats:
    table = lattice.table() + OPEN
    for at, evidence in enumerate(lattice.batch):
        made = evidence.pair.annotation
        if made.links or made.corrections or made.rejected:
            mark(lattice.block(table, at), placed_links(made), made.rejected)
    return table


def placed_links(annotation: Annotation) -> list[Link]:
    """A wrong reference is in the right place all the same."""
    return [*annotation.links, *(link for link, _ in annotation.corrections)]


def mark(block: Floats, links: Sequence[Link], rejected: Iterable[tuple[int, int]]) -> None:
    fill_lines(block, links, 0)
    for cell in rejected:
        block[cell] = 0
    for link in links:
        for cell in link.cells():
            block[cell] = 1


def fill_lines(block: Floats, links: Sequence[Link], value: int) -> None:
    """Fills the rows and columns of the links' tokens."""
    block[[i for link in links for i in link.english]] = value
    block[:, [j for link in links for j in link.hindi]] = value

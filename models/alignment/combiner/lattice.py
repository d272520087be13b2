"""Every cell of a batch of pairs, row by row in one flat array."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from models.alignment.combiner.arrays import Flags, Floats, Integers, sums
from models.alignment.combiner.sides import Side
from models.corpus.pair import Language
from models.resources.protocol import Evidence


class Cells(NamedTuple):
    """Some cells of a lattice: their tokens, and their places in its tables."""

    english: Integers
    hindi: Integers
    places: Integers

    def where(self, kept: Flags | Integers) -> Self:
        return type(self)(self.english[kept], self.hindi[kept], self.places[kept])


class Lattice:
    """No side may be empty. A table has a value for each cell, then a zero for no cell."""

    def __init__(self, batch: Sequence[Evidence]) -> None:
        self.batch = batch
        self.english = english = Side(batch, Language.ENGLISH)
        self.hindi = hindi = Side(batch, Language.HINDI)
        widths = hindi.lengths[english.pair]
        self.size = int(widths.sum())
        self._rows: Integers = np.append(np.cumsum(widths) - widths, self.size)
        self._columns: Integers = np.append(hindi.position, self.size)
        self.starts = self._rows[english.starts]
        places = np.arange(self.size)
        self.cells = Cells(
            np.repeat(english.relatives["self"], widths),
            places + np.repeat(hindi.starts[english.pair] - self._rows[:-1], widths),
            places,
        )

    def table(self) -> Floats:
        return np.zeros(self.size + 1, np.float32)

    def block(self, table: Floats, pair: int) -> Floats:
        """One pair's part of a table, as a view with a row for each English token."""
        shape = self.english.lengths[pair], self.hindi.lengths[pair]
        return table[self.starts[pair] :][: shape[0] * shape[1]].reshape(shape)

    def rows(self, cells: Cells, relative: str) -> Integers:
        return np.take(self._rows[self.english.relatives[relative]], cells.english)

    def columns(self, cells: Cells, relative: str) -> Integers:
        return np.take(self._columns[self.hindi.relatives[relative]], cells.hindi)


class Surroundings:
    """Reads, for each of some cells, the values at the cell of its tokens' relatives."""

    def __init__(self, lattice: Lattice, cells: Cells) -> None:
        self._lattice, self._cells = lattice, cells
        self._rows: dict[str, Integers] = {}
        self._columns: dict[str, Integers] = {}

    def read(self, table: Floats, english: str, hindi: str) -> Floats:
        return table.take(self._places(english, hindi), mode="clip")

    def pooled(self, values: Floats, english: str, hindi: str) -> Floats:
        """A table in which each cell's value is added to the cell of its tokens' relatives."""
        size = self._lattice.size
        table = sums(np.minimum(self._places(english, hindi), size), values, size + 1)
        table[size] = 0
        return table

    def _places(self, english: str, hindi: str) -> Integers:
        if english not in self._rows:
            self._rows[english] = self._lattice.rows(self._cells, english)
        if hindi not in self._columns:
            self._columns[hindi] = self._lattice.columns(self._cells, hindi)
        return self._rows[english] + self._columns[hindi]

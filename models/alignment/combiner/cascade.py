"""The stages in turn. The first sees every cell, and each leaves the hopeless ones behind."""

from collections.abc import Mapping, Sequence

import numpy as np

from models.alignment.combiner.arrays import Floats, sigmoid
from models.alignment.combiner.clues import OPEN, Clues
from models.alignment.combiner.features import inputs, traits
from models.alignment.combiner.network import Inputs, Network
from models.alignment.combiner.sides import Vocabulary
from models.corpus.pair import Language

_HOPELESS = 0.004


class Cascade:
    """The cells still in the running, with their probabilities."""

    def __init__(self, clues: Clues, vocabularies: Mapping[Language, Vocabulary]) -> None:
        self.clues = clues
        lattice = clues.lattice
        self._traits = {
            language: traits(side, language, vocabularies[language])
            for language, side in zip(Language, (lattice.english, lattice.hindi), strict=True)
        }
        self._first = True
        # Before the analysis speed counts most, and a cell that nothing hints at stands no chance.
        wanted = clues.hinted()[:-1] | lattice.english.analysed[lattice.cells.english]
        self.cells = lattice.cells.where(np.flatnonzero(wanted))
        self.chances = self._decided(clues.vote[self.cells.places])

    def inputs(self) -> Inputs:
        return inputs(self.clues, self._traits, self.cells, self.chances, wide=not self._first)

    def run(self, stages: Sequence[Network]) -> None:
        for stage in stages:
            chances = self._decided(sigmoid(stage.log_odds(self.inputs())))
            kept = np.flatnonzero(chances > _HOPELESS)
            self.cells, self.chances, self._first = self.cells.where(kept), chances[kept], False

    def table(self) -> Floats:
        table = self.clues.lattice.table()
        table[self.cells.places] = self.chances
        return table

    def _decided(self, chances: Floats) -> Floats:
        settled = self.clues.settled[self.cells.places]
        return np.where(settled == OPEN, chances, settled)

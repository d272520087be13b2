"""The bundled networks together with what this project has taught them."""

from collections.abc import Sequence
from heapq import nlargest

import numpy as np
from msgspec import msgpack
from msgspec.structs import replace

from models.alignment.combiner.arrays import Floats
from models.alignment.combiner.cascade import Cascade
from models.alignment.combiner.clues import ANCHOR_LAYER, ANCHORS, OPEN, Clues
from models.alignment.combiner.convention import Convention, Lesson, discount_rejected, lessons
from models.alignment.combiner.grouping import Chances, Groups
from models.alignment.combiner.lattice import Lattice
from models.alignment.combiner.memory import Memory, checked_links
from models.alignment.combiner.network import Model
from models.alignment.combiner.windows import LONGEST_WHOLE, Window, batches, windows
from models.corpus.pair import Annotation, Language
from models.resources.corpus_lexicon import CorpusLexicon
from models.resources.protocol import Evidence, Proposal, ResourceInfo

# These repeat a pair's decisions, so in a decided pair they would seem never to be wrong.
_ECHOES = frozenset([ANCHORS, ANCHOR_LAYER, CorpusLexicon.info.name])
_MOST_LESSONS = 200
"""The convention is fitted to this many pairs, the last in the corpus; the memory holds all."""
_NEGLIGIBLE = 0.005


class Combiner:
    def __init__(self, model: Model, voters: Sequence[ResourceInfo]) -> None:
        self._model, self._voters = model, voters
        self._memory = Memory()
        # Encoded, as that takes a tenth of the room.
        self._taught: dict[int, bytes] = {}
        self._instructive: set[int] = set()
        self._lessons: dict[int, Lesson] = {}
        self._convention: Convention | None = None

    def follow(self, batch: Sequence[Evidence]) -> None:
        for evidence in batch:
            pair, made = evidence.pair, evidence.pair.annotation
            if pair.id in self._taught:
                self._memory.forget(msgpack.decode(self._taught.pop(pair.id), type=Evidence))
                self._instructive.discard(pair.id)
                self._lessons.pop(pair.id, None)
                self._convention = None
            if made.bad_pair or not (made.rejected or checked_links(pair)):
                continue
            self._memory.learn(evidence)
            outputs = {k: v for k, v in evidence.outputs.items() if k not in _ECHOES}
            self._taught[pair.id] = msgpack.encode(replace(evidence, outputs=outputs))
            if 0 < len(evidence.analysis.english) <= LONGEST_WHOLE and pair.hindi.forms:
                self._instructive.add(pair.id)
                self._convention = None

    def propose(self, batch: Sequence[Evidence]) -> list[list[Proposal]]:
        lengths = [(len(each.pair.english.forms), len(each.pair.hindi.forms)) for each in batch]
        english_starts, hindi_starts = np.cumsum([(0, 0), *lengths], axis=0)[:-1].T
        parts = []
        for pieces in batches(windows(batch)):
            clues, chances = self._chances([window.evidence for window in pieces])
            lattice = clues.lattice
            found = np.flatnonzero((chances > _NEGLIGIBLE) & (clues.settled == OPEN))
            cells = lattice.cells.where(found)
            piece = lattice.english.pair[cells.english]
            pair, row, column = np.array([window[1:] for window in pieces])[piece].T
            english = english_starts[pair] + row + lattice.english.position[cells.english]
            hindi = hindi_starts[pair] + column + lattice.hindi.position[cells.hindi]
            parts.append((english, hindi, chances[found]))
        if not parts:
            return [[] for _ in batch]
        forms = ([it for each in batch for it in each.pair.side(side).forms] for side in Language)
        groups = Groups(Chances(*map(np.concatenate, zip(*parts, strict=True))), *forms)
        return groups.proposals(self._model.confidence, english_starts, hindi_starts)

    def _chances(self, batch: Sequence[Evidence]) -> tuple[Clues, Floats]:
        clues = Clues(Lattice(batch), self._voters, self._memory.recall(batch))
        chances = self._cascaded(clues)
        if self._instructive:
            self._convention = self._convention or self._fitted()
            self._convention.adjust(clues, chances)
        discount_rejected(clues, chances)
        return clues, chances

    def _cascaded(self, clues: Clues) -> Floats:
        cascade = Cascade(clues, self._model.vocabularies)
        cascade.run(self._model.stages)
        return cascade.table()

    def _fitted(self) -> Convention:
        chosen = nlargest(_MOST_LESSONS, self._instructive)
        new = [
            msgpack.decode(self._taught[id_], type=Evidence)
            for id_ in chosen
            if id_ not in self._lessons
        ]
        for pieces in batches(windows(new)):
            ids = [window.evidence.pair.id for window in pieces]
            self._lessons.update(zip(ids, self._lessons_of(pieces), strict=True))
        self._lessons = {id_: self._lessons[id_] for id_ in chosen}
        return Convention(list(self._lessons.values()), self._voters)

    def _lessons_of(self, pieces: Sequence[Window]) -> list[Lesson]:
        decided = [window.evidence for window in pieces]
        blind = [replace(it, pair=replace(it.pair, annotation=Annotation())) for it in decided]
        clues = Clues(Lattice(blind), self._voters, None)
        return lessons(clues, self._cascaded(clues), Lattice(decided), self._voters)

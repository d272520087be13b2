"""Expectation maximisation, with the two directions trained to agree (Liang et al. 2006)."""

from typing import NamedTuple

import numpy as np

from models.alignment.statistical.auxiliaries import with_auxiliaries
from models.alignment.statistical.candidates import first_model
from models.alignment.statistical.corpus import Corpus, Floats, Integers
from models.alignment.statistical.inference import Cells, Inference
from models.alignment.statistical.jumps import adapt_jumps, estimate_jumps, first_jumps
from models.alignment.statistical.model import Entries, Habits, Model
from models.alignment.statistical.parallel import in_order
from models.alignment.statistical.priors import with_priors
from models.alignment.statistical.text import Text, read_extending
from models.progress import Progress

_LARGE_CORPUS = 40
"""In chunks. So much text settles in fewer passes."""
_ADAPTING_PASSES = 2
_AGREEMENT = 0.55
"""The power of the two posteriors' product. The plain product starves one-to-many links."""
_DISCOUNT = 0.7
"""The share of an entry's best link that is taken off, so that no link is its own evidence."""
_LEAST_COUNT = 0.008
_JUMP_CHUNKS = 10
"""Counting jumps is slow, and this many chunks from across the corpus are enough."""
_ENGLISH_FAMILY = 3
_HINDI_FAMILY = 2
_FAMILY_WEIGHT = 1.5
_FAMILY_PRIOR = 2


class _Tally:
    """Adds up what one language's stems did in a pass."""

    def __init__(self, habits: Habits) -> None:
        self._linked, self._jumps = np.zeros(habits.linked.shape), np.zeros(habits.jumps.shape)

    def add(self, stems: Integers, links: Floats, jumps: Floats) -> None:
        np.add.at(self._linked, stems, links)
        if len(jumps):
            self._jumps += jumps

    def habits(self, old: Habits, known_jumps: Floats | None = None) -> Habits:
        if known_jumps is not None:
            jumps = adapt_jumps(self._jumps, known_jumps)
        else:
            jumps = estimate_jumps(self._jumps) if len(self._jumps) else old.jumps
        return old._replace(linked=self._linked.astype(np.float32), jumps=jumps)


class _Expectation(NamedTuple):
    counts: Floats
    largest: Floats
    """The most that one link added to each count."""
    english: _Tally
    hindi: _Tally


def train(text: Text, progress: Progress) -> Model:
    model = first_model(text, progress)
    model_1_passes, hmm_passes = (2, 3) if len(text.corpus.chunks()) >= _LARGE_CORPUS else (3, 4)
    passes = model_1_passes + hmm_passes
    for done in range(passes):
        if done == model_1_passes:
            model = model._replace(
                english=model.english._replace(jumps=first_jumps()),
                hindi=model.hindi._replace(jumps=first_jumps()),
            )
        stage = f"Learning links, pass {done + 1} of {passes}"
        expected = _expect(model, text, stage, progress)
        english, hindi = expected.english.habits(model.english), expected.hindi.habits(model.hindi)
        model = _maximise(model.entries, expected, english, hindi)
    return with_auxiliaries(model, text)


def adapt(priors: Model, corpus: Corpus, progress: Progress) -> Model:
    """What a corpus adds to the priors: see `with_priors`."""
    text = read_extending(corpus, priors.english.vocabulary, priors.hindi.vocabulary)
    first = first_model(text, progress)
    own = first._replace(
        english=first.english._replace(jumps=priors.english.jumps),
        hindi=first.hindi._replace(jumps=priors.hindi.jumps),
    )
    for done in range(_ADAPTING_PASSES):
        stage = f"Learning links, pass {done + 1} of {_ADAPTING_PASSES}"
        model = with_priors(own, priors)
        expected = _expect(model, text, stage, progress)
        own = _maximise(
            model.entries,
            expected,
            expected.english.habits(own.english, priors.english.jumps),
            expected.hindi.habits(own.hindi, priors.hindi.jumps),
        )
    return own


def _maximise(entries: Entries, expected: _Expectation, english: Habits, hindi: Habits) -> Model:
    kept = np.flatnonzero(expected.counts > _LEAST_COUNT)
    sources, targets, counts = entries.english[kept], entries.hindi[kept], expected.counts[kept]
    borrowed = _borrowed(english, _ENGLISH_FAMILY, sources, targets, counts)
    borrowed += _borrowed(hindi, _HINDI_FAMILY, targets, sources, counts)
    counts += _FAMILY_WEIGHT * borrowed - _DISCOUNT * expected.largest[kept]
    return Model(Entries(sources, targets, counts), english, hindi)


def _borrowed(
    habits: Habits, letters: int, stems: Integers, translations: Integers, counts: Floats
) -> Floats:
    """For each entry, how likely its translation is for the other stems that begin alike."""
    families = habits.vocabulary.families(letters)
    totals = np.bincount(families, habits.linked)[families] - habits.linked + _FAMILY_PRIOR
    groups = np.unique(families[stems] << 32 | translations, return_inverse=True)[1]
    shares: Floats = (np.bincount(groups, counts)[groups] - counts) / totals[stems]
    return shares


def _expect(model: Model, text: Text, stage: str, progress: Progress) -> _Expectation:
    inference = Inference(model)
    chunks = text.corpus.chunks()
    sampled = set(chunks[:: len(chunks) // _JUMP_CHUNKS + 1])
    size = len(inference.slots)
    entry_at = np.full(len(inference.table.counts), size, np.int32)  # A spare one for the misses.
    entry_at[inference.slots] = np.arange(size)

    def links(chunk: range) -> tuple[Cells, Integers, Floats]:
        cells = inference.cells(text, chunk, count_jumps=chunk in sampled)
        agreed = (cells.of_english * cells.of_hindi) ** _AGREEMENT
        return cells, entry_at[cells.slots].astype(np.intp), agreed

    # Sums are taken on this thread in the chunks' order, so the number of cores changes no bit.
    counts, largest = np.zeros(size + 1), np.zeros(size + 1, np.float32)
    english, hindi = _Tally(model.english), _Tally(model.hindi)
    for cells, entries, agreed in in_order(links, chunks, stage, progress):
        np.maximum.at(largest, entries, agreed)
        agreed = agreed.astype(np.float64)
        np.add.at(counts, entries, agreed)
        english.add(cells.english_tokens.stems[cells.english], agreed, cells.english_jumps)
        hindi.add(cells.hindi_tokens.stems[cells.hindi], agreed, cells.hindi_jumps)
    return _Expectation(counts[:size].astype(np.float32), largest[:size], english, hindi)

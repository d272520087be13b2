"""Expectation maximisation, with the two directions trained to agree."""

from functools import partial

import numpy as np

from models.alignment.statistical import kernels, text as T
from models.alignment.statistical.corpus import Corpus, Floats, Integers, even_runs
from models.alignment.statistical import inference as I
from models.alignment.statistical.inference import Inference
from models.alignment.statistical.kernels import FAR, REACH
from models.alignment.statistical.model import Entries, Habits, Model
from models.alignment.statistical.parallel import in_order
from models.alignment.statistical.text import Text, read_words
from models.progress import Progress

_M1 = 2
_HMM = 3
_SHARE = 0.002
_CHANCE = 1.5
_POWER = 0.5
_DISCOUNT = 0.7
_PRUNE = 0.01
_JUMP_PRIOR = 20
_INIT = 1.0
_JUMP_CHUNKS = 16


def train(corpus: Corpus, progress: Progress) -> tuple[Model, Text]:
    english, english_stems = read_words(corpus.english, T.ENGLISH_STEM)
    hindi, hindi_stems = read_words(corpus.hindi, T.HINDI_STEM)
    text = Text(corpus, english, hindi)
    model = _first_model(text, english_stems, hindi_stems)
    for iteration in range(_M1 + _HMM):
        if iteration == _M1:
            jumps = _jumps(np.zeros((I.CLASSES * (I.CLASSES + 1), FAR + 1)))
            model = model._replace(
                english=model.english._replace(jumps=jumps), hindi=model.hindi._replace(jumps=jumps)
            )
        model = _improve(model, text, progress)
    return model, text


def _first_model(text, english_stems, hindi_stems):
    corpus = text.corpus
    english, hindi = (
        text.english.stems[corpus.english.tokens],
        text.hindi.stems[corpus.hindi.tokens],
    )
    rows, columns = np.diff(corpus.english.starts), np.diff(corpus.hindi.starts)
    weights = (2 / (rows + columns + 2)).astype(np.float32)
    ef = np.bincount(english, minlength=len(english_stems) + 1).astype(np.float32)
    hf = np.bincount(hindi, minlength=len(hindi_stems) + 1).astype(np.float32)
    occurrences = english.astype(np.int64) << 32 | np.repeat(np.arange(len(rows)), rows)
    occurrences.sort()
    pairs = occurrences.astype(np.int32)
    starts = np.concatenate(([0], np.cumsum(np.bincount(english, minlength=len(ef)))))
    costs = np.bincount(english, np.repeat(columns, rows), len(ef)).astype(np.int64)
    chance = _CHANCE / max(len(english), len(hindi), 20000)

    def count(run):
        most = int(np.minimum(costs[run.start : run.stop], len(hf)).sum())
        found, counts = np.empty((most, 2), np.int32), np.empty(most, np.float32)
        size = kernels.count_cooccurrences(
            pairs,
            starts[run.start : run.stop + 1],
            weights,
            hindi,
            corpus.hindi.starts,
            ef[run.start :],
            hf,
            _SHARE,
            chance,
            np.zeros(len(hf), np.float32),
            np.empty(len(hf) + 1, np.int32),
            found,
            counts,
        )
        return found[:size, 0] + run.start, found[:size, 1].copy(), counts[:size].copy()

    e, h, c = map(np.concatenate, zip(*in_order(count, even_runs(costs, 1 << 21))))
    c = c * (c / np.sqrt(ef[e] * hf[h]) * 10) ** np.float32(_INIT)
    none = np.empty((0, FAR + 1), np.float32)
    return Model(
        english_stems,
        hindi_stems,
        Entries(e, h, c),
        Habits(ef, ef * 0.7, none),
        Habits(hf, hf * 0.7, none),
    )


def _improve(model, text, progress):
    inference = Inference(model)
    chunks = text.corpus.chunks()
    sampled = set(chunks[:: len(chunks) // _JUMP_CHUNKS + 1])
    entry_of = np.full(len(inference.table.counts), len(inference.slots), np.int32)
    entry_of[inference.slots] = np.arange(len(inference.slots))
    counts, largest = np.zeros((2, len(inference.slots) + 1), np.float32)
    el, hl = np.zeros_like(model.english.linked), np.zeros_like(model.hindi.linked)
    ej, hj = np.zeros_like(model.english.jumps), np.zeros_like(model.hindi.jumps)
    for done, cells in enumerate(
        in_order(lambda chunk: inference.cells(text, chunk, count_jumps=chunk in sampled), chunks)
    ):
        progress("Learning", done, len(chunks))
        agreed = (cells.of_english * cells.of_hindi) ** np.float32(_POWER)
        entries = entry_of[cells.slots].astype(np.intp)
        np.add.at(counts, entries, agreed)
        np.maximum.at(largest, entries, agreed)
        np.add.at(el, cells.english_tokens.stems[cells.english], agreed)
        np.add.at(hl, cells.hindi_tokens.stems[cells.hindi], agreed)
        if len(cells.english_jumps):
            ej += cells.english_jumps
            hj += cells.hindi_jumps
    counts = (counts - np.float32(_DISCOUNT) * largest)[:-1]
    kept = counts > _PRUNE
    entries = Entries(model.entries.english[kept], model.entries.hindi[kept], counts[kept])
    if len(ej):
        ej, hj = _jumps(ej), _jumps(hj)
    return model._replace(
        entries=entries,
        english=model.english._replace(linked=el, jumps=ej),
        hindi=model.hindi._replace(linked=hl, jumps=hj),
    )


def _jumps(counts):
    def smoothed(c, prior):
        c = c + _JUMP_PRIOR * prior
        return c / c.sum(-1, keepdims=True)

    counts = counts.reshape(I.CLASSES + 1, I.CLASSES, FAR + 1)
    prior = np.append(0.6 ** np.abs(np.arange(-REACH, REACH + 1) - 1.0), 2.5)
    prior[REACH + 1] = 2
    overall = smoothed(counts.sum((0, 1)), prior / prior.sum())
    both = (
        smoothed(counts.sum(0, keepdims=True), overall)
        * smoothed(counts.sum(1, keepdims=True), overall)
        / overall
    )
    return (
        smoothed(counts, both / both.sum(-1, keepdims=True)).reshape(-1, FAR + 1).astype(np.float32)
    )

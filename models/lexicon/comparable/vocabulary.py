"""A corpus's words: those to translate, and all the lemmas that may be their context."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from scipy import sparse

from models.errors import SangamError
from models.lexicon.comparable import kernels
from models.lexicon.comparable.corpus import Array, Corpus, Token
from models.text.keys import lookup_key
from models.text.tokens import has_letter

MAX_WORDS = 200_000

_SHORTEST_TAG = 2
_CELLS_AT_ONCE = 1 << 22
# DEACC's output has no way to quote these.
_SEPARATOR = re.compile(r"[|^#\s]")


@dataclass
class Headword:
    """A word to translate, with the count of each token that stands for it."""

    by_form: bool
    tokens: Counter[Token] = field(default_factory=Counter)
    tags: Counter[tuple[int, str]] = field(default_factory=Counter)

    @cached_property
    def count(self) -> int:
        return self.tokens.total()

    @cached_property
    def text(self) -> str:
        return commonest((token[not self.by_form], count) for token, count in self.tokens.items())

    @cached_property
    def lemma(self) -> str:
        return commonest((lookup_key(token.lemma), count) for token, count in self.tokens.items())

    @cached_property
    def word_class(self) -> int:
        return self.tags.most_common(1)[0][0][0]

    @cached_property
    def tag(self) -> str:
        return self.tags.most_common(1)[0][0][1]


def commonest(counted: Iterable[tuple[str, int]]) -> str:
    totals: Counter[str] = Counter()
    for text, count in counted:
        totals[text] += count
    return max(totals, key=totals.__getitem__)


class Vocabulary:
    """`words` are the open-class words that are frequent enough, most frequent first."""

    def __init__(
        self,
        corpus: Corpus,
        classes: Mapping[str, int],
        auxiliaries: frozenset[str],
        frequency: int,
        *,
        by_form: bool = False,
        by_class: bool = True,
    ) -> None:
        self.corpus = corpus
        counts = np.bincount(corpus.tokens).tolist()
        tags = {tag: _open_class(tag, classes) for tag in {token.tag for token in corpus.types}}
        left_out = set(map(lookup_key, auxiliaries))
        self.lemmas: dict[str, int] = {}
        self._of_form: dict[str, tuple[int, int]] = {}
        found: defaultdict[object, Headword] = defaultdict(lambda: Headword(by_form))
        lemma_of, is_open = [], []
        for token, count in zip(corpus.types, counts, strict=True):
            form, lemma, tag = lookup_key(token.form), lookup_key(token.lemma), tags[token.tag]
            lemma_of.append(self.lemmas.setdefault(lemma, len(self.lemmas)))
            self._of_form[form] = max(self._of_form.get(form, (0, 0)), (count, lemma_of[-1]))
            is_open.append(bool(tag) and form not in left_out and lemma not in left_out)
            key = form if by_form else lemma
            if tag and is_open[-1] and has_letter(key) and not _SEPARATOR.search(key):
                word = found[key, tag[0] if by_class else None]
                word.tokens[token] = count
                word.tags[tag] += count
        self.words = [word for word in found.values() if word.count >= frequency]
        self.words.sort(key=lambda word: -word.count)
        self._check(frequency, classes, bool(found))
        word_of = {token: at for at, word in enumerate(self.words) for token in word.tokens}
        self.word_at = np.array([word_of.get(t, -1) for t in corpus.types], np.int32)[corpus.tokens]
        self.lemma_at = np.array(lemma_of, np.int32)[corpus.tokens]
        self.open_at = np.array(is_open)[corpus.tokens]
        self.lemma_counts = np.bincount(self.lemma_at)
        self.counts = np.array([word.count for word in self.words])
        self.classes = np.array([word.word_class for word in self.words])
        self.word_lemmas = np.array([self.lemmas[word.lemma] for word in self.words])

    def _check(self, frequency: int, labels: Iterable[str], any_open: bool) -> None:
        name = self.corpus.name
        if not any_open:
            raise SangamError(
                f"{name}: no word has a tag of the open classes ({' '.join(labels)}), "
                "which sPOSlist and tPOSlist in cooc.cfg name."
            )
        if not self.words:
            raise SangamError(
                f"{name}: no open-class word occurs {frequency} times or more; "
                "give more text, or lower the least frequency."
            )
        if len(self.words) > MAX_WORDS:
            raise SangamError(
                f"{name}: {len(self.words):,} words occur {frequency} times or more, and the limit "
                f"is {MAX_WORDS:,}; raise the least frequency."
            )

    def lemma_number(self, listed: str) -> int | None:
        """For a word as a lexicon lists it, be that as a lemma or as a form."""
        key = "_".join(map(lookup_key, listed.split()))
        if key in self.lemmas:
            return self.lemmas[key]
        return self._of_form[key][1] if key in self._of_form else None

    def neighbours(
        self, weights: Sequence[float], context: Array, *, across_sentences: bool = False
    ) -> Iterator[tuple[slice, sparse.csr_array]]:
        """For each block of words, their counts of each lemma, which weighs by its distance.

        `context` has a lemma's number for each token, or -1 for a token that does not count.
        """
        within = np.zeros_like(context) if across_sentences else self.corpus.sentences
        firsts = np.cumsum([0, *self.counts])
        width, by_distance = len(self.lemmas), np.array(weights, np.float32)
        step = max(1, _CELLS_AT_ONCE // width)
        for start in range(0, len(self.words), step):
            own = firsts[start : start + step + 1]
            rows = len(own) - 1
            starts = np.zeros(rows + 1, np.int32)
            lemmas, counts = np.empty(rows * width, np.int32), np.empty(rows * width, np.float32)
            out = starts, lemmas, counts
            kernels.count_neighbours(own, self._places, context, within, by_distance, out)
            cells = counts[: starts[-1]].copy(), lemmas[: starts[-1]].copy(), starts
            yield slice(start, start + rows), sparse.csr_array(cells, (rows, width))

    @cached_property
    def _places(self) -> Array:
        """Those of the first word, then those of the second."""
        return np.argsort(self.word_at, kind="stable")[-self.counts.sum() :].astype(np.int32)

    @cached_property
    def lemma_matrix(self) -> sparse.csr_array:
        """A row for each word, with a one for its lemma."""
        count = len(self.words)
        cells = np.ones(count, np.float32), self.word_lemmas, np.arange(count + 1)
        return sparse.csr_array(cells, (count, len(self.lemmas)))


def _open_class(tag: str, classes: Mapping[str, int]) -> tuple[int, str] | None:
    """The class of the longest label that begins the tag, and the tag as DEACC writes it."""
    tag = tag.lower()
    label = max((label for label in classes if tag.startswith(label)), key=len, default=None)
    return None if label is None else (classes[label], tag[: max(_SHORTEST_TAG, len(label))])

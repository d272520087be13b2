"""One language's tokens over a batch of pairs: what each is like, and which are its relatives."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain, repeat

import numpy as np

from models.alignment.combiner.arrays import Flags, Integers
from models.analysis.hindi.groups import word_groups
from models.analysis.words import Word
from models.corpus.pair import Language
from models.resources.protocol import Evidence
from models.text.keys import lookup_key
from models.text.tokens import is_punctuation

Vocabulary = Mapping[str, Mapping[str, int]]
"""For each trait, a number from 1 for each of its values that is common enough to learn."""

_UNANALYSED = Word("", "")
_CONTENT = frozenset(["NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "PRON"])
_INFLECTED = frozenset(["NOUN", "VERB", "ADJ"])
_BREAKS = frozenset(["CCONJ", "SCONJ"])
# The dependents that Hindi says within the head's word group, and those it says beside it.
_IN_GROUP = frozenset(["aux", "aux:pass", "mark", "compound:prt", "case", "cop", "fixed"])
_IN_PHRASE = _IN_GROUP | {"det", "amod", "compound", "nummod", "flat", "nmod:poss", "advmod"}


class Side:
    """The tokens lie end to end, and `count`, one past the last, stands for no token."""

    def __init__(self, batch: Sequence[Evidence], language: Language) -> None:
        sentences = [each.pair.side(language).forms for each in batch]
        analyses = [words_of(each, language) for each in batch]
        self.lengths = np.array([len(forms) for forms in sentences])
        self.starts = np.cumsum(self.lengths) - self.lengths
        self.pair = np.repeat(np.arange(len(batch)), self.lengths)
        self.count = len(self.pair)
        own = np.arange(self.count)
        self.position = own - self.starts[self.pair]

        words = list(chain.from_iterable(analyses))
        keys, endings, shapes = zip(*map(_spelling, chain.from_iterable(sentences)), strict=True)
        tags = [word.pos for word in words]
        self.traits: dict[str, Sequence[str]] = {
            "word": keys,
            "ending": endings,
            "shape": shapes,
            "pos": tags,
            "role": [word.relation or word.features for word in words],
        }
        self.analysed = np.fromiter(map(bool, tags), bool, self.count)

        content = self.having("pos", _CONTENT)
        breaks = self.having("shape", frozenset(["mark"])) | self.having("pos", _BREAKS)
        self.relatives = {
            "self": own,
            "previous": self.within(own - 1),
            "next": self.within(own + 1),
            "second previous": self.within(own - 2),
            "second next": self.within(own + 2),
            "previous content": self.nearest_before(content),
            "next content": self.nearest_after(content),
            "clause": np.maximum.accumulate(np.where(breaks | (self.position == 0), own, 0)),
        }
        if language is Language.ENGLISH:
            self._add_tree(words)
        else:
            self._add_groups(sentences, analyses)

    def having(self, trait: str, values: frozenset[str]) -> Flags:
        return np.fromiter(map(values.__contains__, self.traits[trait]), bool, self.count)

    def numbered(self, trait: str, vocabulary: Vocabulary) -> Integers:
        """Zero for a rare value, and for no token."""
        numbers = map(vocabulary[trait].get, self.traits[trait], repeat(0))
        return np.fromiter(chain(numbers, [0]), np.int64, self.count + 1)

    def within(self, tokens: Integers) -> Integers:
        """A token for each token, kept only if it is in the same sentence."""
        positions = tokens - self.starts[self.pair]
        return np.where(
            (positions >= 0) & (positions < self.lengths[self.pair]), tokens, self.count
        )

    def nearest_before(self, wanted: Flags) -> Integers:
        latest = np.maximum.accumulate(np.where(wanted, np.arange(self.count), -1))
        return self.within(np.append(-1, latest[:-1]))

    def nearest_after(self, wanted: Flags) -> Integers:
        soonest = np.minimum.accumulate(np.where(wanted, np.arange(self.count), self.count)[::-1])
        return self.within(np.append(soonest[-2::-1], self.count))

    def _add_tree(self, words: Sequence[Word]) -> None:
        own = self.relatives["self"]
        heads = np.array([-1 if word.head is None else word.head for word in words])
        head = self.within(heads + self.starts[self.pair])
        attached = head < self.count
        self.relatives |= {
            "head": head,
            "head's head": np.append(head, self.count)[head],
            "group": np.where(attached & self.having("role", _IN_GROUP), head, own),
            "phrase": np.where(attached & self.having("role", _IN_PHRASE), head, own),
        }

    def _add_groups(
        self, sentences: Sequence[Sequence[str]], analyses: Sequence[Sequence[Word]]
    ) -> None:
        opens = ~self.analysed
        for start, forms, words in zip(self.starts.tolist(), sentences, analyses, strict=True):
            if words[0] is not _UNANALYSED:
                opens[[start + group.positions[0] for group in word_groups(forms, words)]] = True
        group = np.maximum.accumulate(np.where(opens, self.relatives["self"], 0))
        self.relatives |= {
            "group": group,
            "previous group": self.nearest_before(opens)[group],
            "next group": self.nearest_after(opens),
        }


def words_of(evidence: Evidence, language: Language) -> Sequence[Word]:
    analysis = evidence.analysis
    words = language.words(analysis)
    return words or (_UNANALYSED,) * len(evidence.pair.side(language).forms)


def lexemes(evidence: Evidence, language: Language) -> list[str]:
    """What makes tokens like cases: the lemma of an inflected word, else the word itself."""
    tokens = zip(evidence.pair.side(language).forms, words_of(evidence, language), strict=True)
    return [lookup_key(word.lemma if word.pos in _INFLECTED else form) for form, word in tokens]


@lru_cache(maxsize=1 << 17)
def _spelling(form: str) -> tuple[str, str, str]:
    key = lookup_key(form)
    if is_punctuation(form):
        shape = "mark"
    elif key[:1].isdigit():
        shape = "number"
    else:
        case = "capitals" if form.isupper() else "capital" if form[0].isupper() else "small"
        shape = f"{case} {'latin' if key.isascii() else 'other'} {min(len(key) // 3, 3)}"
    return key, key[-2:], shape

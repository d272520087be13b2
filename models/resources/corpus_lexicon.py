"""The word pairs that this corpus has taught: confirmed once, or linked surely again and again."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from msgspec import Struct, msgpack

from models.alignment.combiner.memory import checked_links
from models.corpus.pair import Pair, Sentence
from models.lexicon.lookup import FUNCTION_TAGS
from models.progress import Progress
from models.resources.dictionary import Dictionary
from models.resources.protocol import Evidence, Input, Knowledge, Output, Proposal, ResourceInfo
from models.text.keys import lookup_key
from models.text.tokens import is_punctuation

_LONGEST = 4
_LEAST_ATTESTED = 2
_LEAST_SHARE = 0.1
"""Of the English word's occurrences: a frequent word is bound to be linked wrongly twice."""
_MOST_PLACES = 3
_CONFIRMED_SCORE, _ATTESTED_SCORE = 0.95, 0.85

_Keys = tuple[str, ...]


class WordEntry(Struct, frozen=True, array_like=True, gc=False):
    """An English word and a run of Hindi words, by their lookup keys."""

    english: str
    hindi: _Keys
    confirmed: int
    attested: int
    """By the last round's guesses."""

    @property
    def origin(self) -> str:
        times = self.confirmed or self.attested
        return f"{'confirmed' if self.confirmed else 'found'} {times:,}×"


def entries_of(model: bytes) -> list[WordEntry]:
    return msgpack.decode(model, type=list[WordEntry])


class CorpusLexicon:
    """Fills the dictionary's gaps only: as its rival, it would spoil more anchors than it makes."""

    info: ClassVar[ResourceInfo] = ResourceInfo(
        name="corpus-lexicon",
        title="Corpus lexicon",
        description="For words that the dictionary misses: what you have confirmed elsewhere, "
        "or an earlier round found repeatedly.",
        csv_label="Corpus_lexicon",
        inputs=frozenset({Input.ANALYSIS}),
        reads=(Dictionary.info.name,),
        vote=0.7,
        supervised=True,
    )

    def __init__(self) -> None:
        self._entries: dict[str, list[WordEntry]] = {}

    def fit(self, pairs: Iterable[Pair], progress: Progress) -> bytes:
        counts = _Counts()
        for pair in pairs:
            made = pair.annotation
            if (
                made.links or made.guessed or made.rejected or made.corrections
            ) and not made.bad_pair:
                counts.add(pair)
        return msgpack.encode(list(counts.entries()))

    def load(self, model: bytes) -> None:
        self._entries = {}
        for entry in entries_of(model):
            self._entries.setdefault(entry.english, []).append(entry)

    def propose(self, batch: Sequence[Evidence], knowledge: Knowledge) -> list[Output]:
        return [Output(tuple(self._proposals(each)) if self._entries else ()) for each in batch]

    def _proposals(self, evidence: Evidence) -> Iterator[Proposal]:
        found = [each for each in evidence.outputs[Dictionary.info.name].proposals if each.hindi]
        known = {at for proposal in found for at in proposal.english}
        english, hindi = _keys(evidence.pair.english), _keys(evidence.pair.hindi)
        places = defaultdict(list)
        for at, key in enumerate(hindi):
            places[key].append(at)
        for at, word in enumerate(evidence.analysis.english):
            if at in known or word.pos in FUNCTION_TAGS:
                continue
            for entry in self._entries.get(english[at], ()):
                size, starts = len(entry.hindi), places[entry.hindi[0]]
                if len(starts) > _MOST_PLACES:
                    continue
                score = _CONFIRMED_SCORE if entry.confirmed else _ATTESTED_SCORE
                for start in starts:
                    if hindi[start : start + size] == entry.hindi:
                        run = tuple(range(start, start + size))
                        yield Proposal((at,), run, score, origin=entry.origin)


class _Counts:
    def __init__(self) -> None:
        self._words: Counter[str] = Counter()
        self._linked: Counter[tuple[str, _Keys]] = Counter()
        self._confirmed: Counter[tuple[str, _Keys]] = Counter()
        self._refused: Counter[tuple[str, str]] = Counter()

    def add(self, pair: Pair) -> None:
        made, english, hindi = pair.annotation, _keys(pair.english), _keys(pair.hindi)
        wrong = [cell for link, _ in made.corrections for cell in link.cells()]
        checked = checked_links(pair)
        if checked or made.guessed:
            self._words.update(english)
        self._refused.update((english[i], hindi[j]) for i, j in (*made.rejected, *wrong))
        for at, link in enumerate((*checked, *made.guessed)):
            if len(link.english) == 1 and 0 < len(link.hindi) <= _LONGEST:
                word, run = english[link.english[0]], hindi[link.hindi[0] : link.hindi[-1] + 1]
                if len(run) == len(link.hindi) and not is_punctuation(word):
                    self._linked[word, run] += 1
                    self._confirmed[word, run] += at < len(checked)

    def entries(self) -> Iterator[WordEntry]:
        """Best first. No number of guesses outweighs one refusal."""
        linked = self._linked.most_common()
        linked.sort(key=lambda item: -self._confirmed[item[0]])
        for (word, run), count in linked:
            confirmed = self._confirmed[word, run]
            attested = count >= max(_LEAST_ATTESTED, _LEAST_SHARE * self._words[word])
            refused = max(self._refused[word, each] for each in run)
            if confirmed > refused or (attested and not refused):
                yield WordEntry(word, run, confirmed, count - confirmed)


def _keys(sentence: Sentence) -> _Keys:
    return tuple(map(lookup_key, sentence.forms))

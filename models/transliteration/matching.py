"""Finds the transliterations in a sentence pair."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from models.corpus.pair import Pair
from models.resources.protocol import Proposal
from models.transliteration.bundled import vocabulary
from models.transliteration.letters import english_stems
from models.transliteration.sieve import ENGLISH_SOUNDS, HINDI_SOUNDS, WRONG_OPENING
from models.transliteration.transliterator import IN_COMPANY, Transliterator, probability
from models.transliteration.words import Word, english_word, english_words, hindi_word, hindi_words

# Log odds. Few words in lower case are transliterated, and a common Hindi word seldom is a name.
_LOWER_CASE_COST = 2.0
_COMMON_HINDI_COST = 5.0
_JOINING_COST = 1.5
_ALTERNATIVE_MARGIN = 2.0
_ALTERNATIVES = 3
# Words this long may have one sound that the other lacks.
_LONG_WORD = 6
_MAX_JOINED = 3
# How far from the diagonal a match is sought, which keeps the time linear in a long paragraph.
_REACH = 80
_JOINERS = frozenset("-‐–.")
_OPENERS = frozenset(".?!:\"“‘'(")

# Titles such as Mr., codes such as LS28, and contractions.
_NO_NAME = re.compile(r"^[A-Z][^\WA-Zaeiouy]+\.?$|\d|['’](?:ll|re|ve|t)$")


class _Match(NamedTuple):
    odds: float
    english: range
    hindi: range


class _Side:
    """A sentence's words. A hyphenated token has several, and a number or a mark has none."""

    def __init__(self, forms: Sequence[str], read: Callable[[str], tuple[Word, ...]]) -> None:
        self.forms = forms
        placed = [(at, word) for at, form in enumerate(forms) for word in read(form)]
        self.positions = [at for at, _ in placed]
        self.words = [word for _, word in placed]

    def tokens(self, span: range) -> set[int]:
        return {self.positions[at] for at in span}

    def follows(self, at: int) -> bool:
        """Whether nothing but a hyphen or a full stop parts the word from the one before."""
        return 0 < at < len(self.words) and _JOINERS.issuperset(
            self.forms[self.positions[at - 1] + 1 : self.positions[at]]
        )

    def joined(self, start: int) -> Iterator[tuple[range, str]]:
        """The runs from this word on that the other language may write solid."""
        letters = self.words[start].letters
        for at in range(start + 1, start + _MAX_JOINED):
            if not self.follows(at):
                return
            word = self.words[at]
            if word.common and not word.capitalised and self._is_spaced(at):
                return
            letters += word.letters
            yield range(start, at + 1), letters

    def _is_spaced(self, at: int) -> bool:
        return self.positions[at] - self.positions[at - 1] == 1


def proposals(pair: Pair, transliterator: Transliterator) -> list[Proposal]:
    """Matches in the reference, then a spelling for each name that has none."""
    english, hindi = _Side(pair.english.forms, english_words), _Side(pair.hindi.forms, hindi_words)
    candidates = [
        *_by_sound(english, hindi, transliterator),
        *_by_letter_names(english, hindi, transliterator),
    ]
    candidates.sort(key=lambda match: (-match.odds, match.english.start, match.hindi.start))
    chosen = _Choice()
    passed_over = [match for match in candidates if match.odds > 0 and not chosen.take(match)]
    _extend(chosen, english, hindi, transliterator)
    found = []
    for group in [*_by_token(chosen.matches, english), *chosen.alternatives(passed_over)]:
        sources = sorted({at for match in group for at in english.tokens(match.english)})
        targets = tuple(sorted({at for match in group for at in hindi.tokens(match.hindi)}))
        score = probability(min(match.odds for match in group))
        found.append(Proposal(tuple(sources), targets, round(score, 3)))
    matched = {at for proposal in found for at in proposal.english}
    for at in _names(english) - matched:
        for spelling in transliterator.spellings(english.forms[at], 1):
            found.append(Proposal((at,), (), 0.0, spelling))
    return sorted(found, key=lambda proposal: proposal.english)


def _by_sound(english: _Side, hindi: _Side, transliterator: Transliterator) -> Iterator[_Match]:
    every = [(j, word.signature) for j, word in enumerate(hindi.words)]
    uncommon = [target for target in every if not hindi.words[target[0]].common]

    def weigh(source: Word, target: Word) -> float:
        conflicts = (source.signature & target.signature).bit_count()
        if conflicts > (len(source.letters) >= _LONG_WORD):
            return 0.0
        cost = _COMMON_HINDI_COST * target.common + _LOWER_CASE_COST * (not source.capitalised)
        return transliterator.odds(source.letters, target.letters, source.initials) - cost

    for i, source in enumerate(english.words):
        if source.common and not source.capitalised:
            continue
        signature, here = source.signature, range(i, i + 1)
        is_weak = source.common and (len(source.letters) == 1 or _begins_sentence(english, i))
        targets = every if source.capitalised else uncommon
        for j, other in _near(targets, i / len(english.words)):
            conflicts = signature & other
            if conflicts >= WRONG_OPENING:
                continue
            target, there = hindi.words[j], range(j, j + 1)
            if not is_weak and (odds := weigh(source, target)) > 0:
                yield _Match(odds, here, there)
            # A word whose sounds are all in the other may be the first part of it.
            is_longer = len(source.letters) > len(target.letters) + 1
            if is_longer and not (is_weak or conflicts & HINDI_SOUNDS):
                for span, letters in hindi.joined(j):
                    if len(letters) <= len(source.letters) + 2:
                        yield _Match(weigh(source, hindi_word(letters)) - _JOINING_COST, here, span)
            if not conflicts & ENGLISH_SOUNDS and len(target.letters) > len(source.letters):
                for span, letters in english.joined(i):
                    if len(letters) <= len(target.letters) + 4:
                        whole = english_word(letters, source.capitalised)
                        yield _Match(weigh(whole, target) - _JOINING_COST, span, there)
    if transliterator.memory.confirmed:
        yield from _by_memory(english, hindi, transliterator)


def _by_memory(english: _Side, hindi: _Side, transliterator: Transliterator) -> Iterator[_Match]:
    """A confirmed spelling may be too irregular for the sieve."""
    targets = list(enumerate(hindi.words))
    for i, source in enumerate(english.words):
        if not source.common and source.letters in transliterator.memory.spellings:
            for j, target in _near(targets, i / len(english.words)):
                if transliterator.is_confirmed(source.letters, target.letters):
                    odds = transliterator.odds(source.letters, target.letters)
                    yield _Match(odds, range(i, i + 1), range(j, j + 1))


def _by_letter_names(
    english: _Side, hindi: _Side, transliterator: Transliterator
) -> Iterator[_Match]:
    """Acronyms and initials, written solid or letter by letter on either side."""
    sources = [(i, w) for i, w in enumerate(english.words) if w.capitalised or not w.common]
    for j, target in enumerate(hindi.words):
        if not target.acronym:
            continue
        for i, source in _near(sources, j / len(hindi.words)):
            if source.letters[0] != target.acronym[0]:
                continue
            letters, names, i_end, j_end = source.letters, target.acronym, i + 1, j + 1
            while names != letters:
                if (
                    letters.startswith(names)
                    and hindi.follows(j_end)
                    and hindi.words[j_end].acronym
                ):
                    names += hindi.words[j_end].acronym
                    j_end += 1
                elif names.startswith(letters) and english.follows(i_end):
                    letters += english.words[i_end].letters
                    i_end += 1
                else:
                    break
            # Alone, I is no आई and K no के: those need a matched neighbour.
            is_weak = letters == "i" or (len(names) == 1 and (target.common or letters != names))
            if names in (letters, letters.removesuffix("s")) and not is_weak:
                spelling = "".join([word.letters for word in hindi.words[j:j_end]])
                odds = transliterator.odds(letters, spelling)
                yield _Match(odds, range(i, i_end), range(j, j_end))


def _near[Item](items: list[Item], share: float) -> list[Item]:
    if len(items) <= _REACH:
        return items
    centre = int(share * len(items))
    return items[max(0, centre - _REACH) : centre + _REACH]


class _Choice:
    """Matches that share no word."""

    def __init__(self) -> None:
        self.matches: list[_Match] = []
        self.english: dict[int, _Match] = {}
        self.hindi: dict[int, _Match] = {}

    def take(self, match: _Match) -> bool:
        if self.english.keys() & match.english or self.hindi.keys() & match.hindi:
            return False
        self.matches.append(match)
        self.english.update(dict.fromkeys(match.english, match))
        self.hindi.update(dict.fromkeys(match.hindi, match))
        return True

    def alternatives(self, passed_over: Sequence[_Match]) -> Iterator[list[_Match]]:
        """Where a name comes more often on one side, its spelling cannot tell which is meant."""
        offered: Counter[range] = Counter()
        for match in passed_over:
            rivals = {self.english.get(at) for at in match.english}
            rivals |= {self.hindi.get(at) for at in match.hindi}
            rival, *others = filter(None, rivals)
            if (
                not others
                and (rival.english == match.english) != (rival.hindi == match.hindi)
                and (len(rival.english), len(rival.hindi)) == (len(match.english), len(match.hindi))
                and rival.odds - match.odds < _ALTERNATIVE_MARGIN
                and offered[match.english] < _ALTERNATIVES
            ):
                offered[match.english] += 1
                yield [match]


def _extend(chosen: _Choice, english: _Side, hindi: _Side, transliterator: Transliterator) -> None:
    """Adds what is too slight to match alone but continues a name: the `of` of Bank of India."""
    for match in chosen.matches:  # Grows as it is read.
        source, target = match.english, match.hindi
        for i, j, step in ((source.start - 1, target.start - 1, 1), (source.stop, target.stop, 0)):
            if i in chosen.english or j in chosen.hindi:
                continue
            if english.follows(i + step) and hindi.follows(j + step):
                word, spelling = english.words[i], hindi.words[j]
                if spelling.common and spelling.acronym != word.letters:
                    continue
                odds = transliterator.odds(word.letters, spelling.letters, word.initials)
                if (odds := odds + IN_COMPANY - _LOWER_CASE_COST * (not word.capitalised)) > 0:
                    chosen.take(_Match(odds, range(i, i + 1), range(j, j + 1)))


def _by_token(matches: Sequence[_Match], english: _Side) -> list[list[_Match]]:
    """The parts of a hyphenated token make one proposal, not alternatives."""
    groups: list[list[_Match]] = []
    last = None
    for match in sorted(matches, key=lambda match: match.english.start):
        if english.positions[match.english.start] != last:
            groups.append([])
        groups[-1].append(match)
        last = english.positions[match.english[-1]]
    return groups


def _names(english: _Side) -> set[int]:
    names = set()
    for at, word in enumerate(english.words):
        if word.capitalised and not word.common:
            form = english.forms[english.positions[at]]
            capital_is_idle = form.isupper() or _begins_sentence(english, at)
            if not (_NO_NAME.search(form) or (capital_is_idle and _is_ordinary(word))):
                names.add(english.positions[at])
    return names


def _is_ordinary(word: Word) -> bool:
    return not vocabulary().ordinary_english.isdisjoint(english_stems(word.letters))


def _begins_sentence(english: _Side, at: int) -> bool:
    return at == 0 or english.forms[english.positions[at] - 1] in _OPENERS

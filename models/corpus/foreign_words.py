"""Fitting an English sentence to the words into which Anusaaraka has divided it."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate, pairwise

from msgspec import Struct

from models.corpus.decisions import Edit
from models.corpus.editing import join_tokens, split_token
from models.corpus.pair import Language, Sentence
from models.text.tokens import is_punctuation, word_ids

# Anusaaraka spells out the marks that CLIPS would choke on, as in DrABBR-Dot.
_NAMED_MARK = re.compile(r"(?:PUNCT|ABBR)-(?:[A-Z][a-z]+)+|SYMBOL-[A-Z]+(?:-SIGN)?")
_APOSTROPHES = "'’"


class Fitted(Struct, frozen=True):
    edits: tuple[Edit, ...]
    """Joins and splits, in order. The text stays as it is."""
    sentence: Sentence
    ids: dict[int, int]
    """Our word id for each of Anusaaraka's that has a token here."""


class _Word(Struct, frozen=True):
    """A token with a word id, and the possessive that follows it."""

    first: int
    last: int
    letters: str


def letters_of(text: str) -> str:
    """What stays the same however a text is spaced, punctuated and capitalised."""
    return "".join(each.lower()[0] for each in _NAMED_MARK.sub("", text) if each.isalnum())


def could_be_words_of(text: str, words: Sequence[str]) -> bool:
    """A few may be respelt, and a contraction can give two that the text lacks: will not."""
    letters = letters_of(text)
    absent = sum(letters_of(word) not in letters for word in words)
    return absent <= len(words) / 4 + 2 * sum(map(text.count, _APOSTROPHES))


def fit(sentence: Sentence, words: Sequence[str]) -> Fitted:
    """Divides the sentence into these words wherever they are spelt with its letters."""
    theirs = {id_: letters for id_, word in enumerate(words, 1) if (letters := letters_of(word))}
    their_ids, spellings = list(theirs), list(theirs.values())
    edits: list[Edit] = []

    def apply(edit: Edit) -> Sentence:
        edits.append(edit)
        return Sentence.of(edit.text, edit.spans, edit.ids)

    # From the right, so that the positions still to come stay true.
    for first, last, cuts in reversed(list(_redivisions(_words(sentence), spellings))):
        if last > first:
            sentence = apply(join_tokens(sentence, Language.ENGLISH, first, last))
        if cuts:
            parts = _spaced(sentence.forms[first], cuts)
            sentence = apply(split_token(sentence, Language.ENGLISH, first, parts))
    ids = {
        their_ids[their_at]: our_at + 1
        for ours, others in _stretches(_words(sentence), spellings)
        for our_at, their_at in zip(ours, others, strict=False)
    }
    return Fitted(tuple(edits), sentence, ids)


def _words(sentence: Sentence) -> list[_Word]:
    words: list[_Word] = []
    for at, (id_, form) in enumerate(zip(word_ids(sentence.forms), sentence.forms, strict=True)):
        if id_:
            words.append(_Word(at, at, letters_of(form)))
        elif words and not is_punctuation(form):
            words[-1] = _Word(words[-1].first, at, words[-1].letters + letters_of(form))
    return words


def _stretches(ours: Sequence[_Word], theirs: Sequence[str]) -> Iterator[tuple[range, range]]:
    """Both lists, cut alike into runs that agree and runs that differ."""
    matcher = SequenceMatcher(None, [word.letters for word in ours], theirs, autojunk=False)
    for _, our_start, our_end, their_start, their_end in matcher.get_opcodes():
        yield range(our_start, our_end), range(their_start, their_end)


def _redivisions(
    ours: Sequence[_Word], theirs: Sequence[str]
) -> Iterator[tuple[int, int, list[int]]]:
    """The first and last token of each run to divide anew, and after how many letters."""
    for our_run, their_run in _stretches(ours, theirs):
        words, others = [ours[at] for at in our_run], [theirs[at] for at in their_run]
        if "".join(word.letters for word in words) != "".join(others):
            continue
        our_ends = list(accumulate((len(word.letters) for word in words), initial=0))
        their_ends = list(accumulate(map(len, others), initial=0))
        for start, end in pairwise(sorted(set(our_ends) & set(their_ends))):
            run = words[our_ends.index(start) : our_ends.index(end)]
            cuts = [cut - start for cut in their_ends if start < cut < end]
            only_possessive = run[0].last > run[0].first and cuts == [end - start - 1]
            if len(run) > 1 or (cuts and not only_possessive):
                yield run[0].first, run[-1].last, cuts


def _spaced(form: str, cuts: Sequence[int]) -> str:
    """A mark at a cut becomes a token of its own, except the apostrophe that begins a clitic."""
    places = [at for at, each in enumerate(form) if each.isalnum()]
    edges = set()
    for cut in cuts:
        start, end = places[cut - 1] + 1, places[cut]
        edges |= {start, end - 1 if form[end - 1] in _APOSTROPHES else end}
    pieces = (form[start:end] for start, end in pairwise([0, *sorted(edges), len(form)]))
    return " ".join("".join(piece.split()) for piece in pieces)

"""The stretches of an English sentence that have the shape of a term."""

from collections.abc import Iterator, Sequence

import regex

from models.analysis.words import Word
from models.text.keys import lookup_key

NOUNS = ("NOUN", "PROPN")

_LONGEST = 5
_WORDLIKE = regex.compile(r"(?=.*\p{L}.*[\p{L}\d])[\p{Latin}\p{Greek}\d]+(?:-[\p{L}\d]+)*")
# These count, point or judge. They name no kind of thing, however the tagger labels them.
_NEVER_IN_TERMS = frozenset(
    "other such many much several few same own various different certain first second third last "
    "next previous following recent current new old good bad great important possible likely "
    "similar additional further only whole entire particular specific main major more most less "
    "least et al etc ie eg vs".split()
)


def term_spans(forms: Sequence[str], words: Sequence[Word]) -> Iterator[range]:
    """Single nouns, adjectives and verbs; a noun with its modifiers; two nouns with *of*."""
    keys = [lookup_key(form) for form in forms]
    usable = [key not in _NEVER_IN_TERMS and bool(_WORDLIKE.fullmatch(key)) for key in keys]
    for end, word in enumerate(words):
        if not usable[end]:
            continue
        if word.pos in NOUNS:
            start = end
            while True:
                yield range(start, end + 1)
                start -= 1
                if start < 0 or end - start >= _LONGEST:
                    break
                if not (usable[start] and _modifies(words[start], start)):
                    break
            if end > 1 and keys[end - 1] == "of" and usable[end - 2]:
                if words[end - 2].pos in NOUNS and word.head == end - 2:
                    yield range(end - 2, end + 1)
        elif _is_plain_adjective(word) or _is_active_verb(word):
            yield range(end, end + 1)


def english_citation(forms: Sequence[str], words: Sequence[Word], span: range) -> str:
    """As written, but for the head's ending and a capital that only begins the sentence."""
    written = list(forms[span.start : span.stop])
    head = 0 if "of" in written else len(written) - 1
    form, lemma = written[head], words[span[head]].lemma
    if not form[1:].islower():
        written[head] = form[:-1] if form[:-1][-1:].isupper() and form[-1] == "s" else form
    elif lemma.lower() != form.lower():
        written[head] = form[0] + lemma[1:] if form[0].lower() == lemma[0].lower() else lemma
    if span.start == 0 and words[0].pos != "PROPN" and written[0][1:].islower():
        written[0] = written[0].lower()
    return " ".join(written)


def _modifies(word: Word, position: int) -> bool:
    if word.head is not None and word.head < position and word.pos not in NOUNS:
        return False
    participle = word.pos == "VERB" and word.relation in ("amod", "compound")
    return word.pos in NOUNS or participle or _is_plain_adjective(word)


def _is_plain_adjective(word: Word) -> bool:
    return word.pos == "ADJ" and not any(d in word.features for d in ("Degree=Cmp", "Degree=Sup"))


def _is_active_verb(word: Word) -> bool:
    """A passive's Hindi is often another verb: संक्रमित होना, where "infect" is संक्रमित करना."""
    return word.pos == "VERB" and "Tense=Past|VerbForm=Part" not in word.features

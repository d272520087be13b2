"""From two corpora and a base lexicon to each word's likeliest translations."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from models.lexicon.comparable import classic, learnt
from models.lexicon.comparable.base import base_pairs
from models.lexicon.comparable.clues import ALL, Ingredient
from models.lexicon.comparable.corpus import Corpus
from models.lexicon.comparable.settings import Settings
from models.lexicon.comparable.translations import Candidate, Translations
from models.lexicon.comparable.vocabulary import Headword, Vocabulary
from models.progress import Progress
from models.text.keys import lookup_key

_USUAL_INFLECTION = 0.25
"""The share of a word's tokens that an inflected form needs to stand for it."""


def find_translations(
    source: Corpus,
    target: Corpus,
    base: Iterable[tuple[str, str]],
    settings: Settings,
    progress: Progress,
    *,
    is_classic: bool = False,
    forms: bool = False,
    using: Ingredient = ALL,
) -> list[Translations]:
    """The most frequent word first. With `forms`, each word form once, whatever its tags."""
    progress("Listing the words", 0, 0)
    classes = settings.classes()

    def words(side: int, *, by_form: bool) -> Vocabulary:
        return Vocabulary(
            (source, target)[side],
            classes[side],
            (settings.source_auxiliaries, settings.target_auxiliaries)[side],
            settings.frequency,
            by_form=by_form,
            by_class=not by_form and (is_classic or not settings.cross_pos),
        )

    first, second = (words(side, by_form=forms and is_classic) for side in (0, 1))
    pairs = base_pairs(base, first, second)
    if is_classic:
        return classic.translate(first, second, pairs, settings, progress)
    found = learnt.translate(first, second, pairs, settings, progress, using)
    return list(_as_forms(found, words(0, by_form=True), first, second)) if forms else found


def _as_forms(
    found: list[Translations], forms: Vocabulary, source: Vocabulary, target: Vocabulary
) -> Iterator[Translations]:
    """All the forms of a lemma together tell more of its meaning than one does."""
    of_token = {
        token: each for word, each in zip(source.words, found, strict=True) for token in word.tokens
    }
    target_forms = {(word.text, word.tag): _forms(word) for word in target.words}
    for word in forms.words:
        token = next((t for t, _ in word.tokens.most_common() if t in of_token), None)
        if token is not None:
            candidates: dict[str, Candidate] = {}
            for each in of_token[token].candidates:
                form = target_forms[each.word, each.tag][token.is_inflected]
                candidates.setdefault(lookup_key(form), each._replace(word=form))
            yield replace(
                of_token[token],
                word=word.text,
                count=word.count,
                candidates=list(candidates.values()),
            )


def _forms(word: Headword) -> tuple[str, str]:
    """The corpus's forms that stand for a plain word and for an inflected one."""
    plain: Counter[str] = Counter()
    inflected: Counter[str] = Counter()
    for token, count in word.tokens.items():
        (inflected if token.is_inflected else plain)[token.form] += count
    usual = (plain or inflected).most_common(1)[0][0]
    for form, count in inflected.most_common(1):
        if count >= _USUAL_INFLECTION * word.count:
            return usual, form
    return usual, usual

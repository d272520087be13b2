"""Lemmas and forms out of context: for what is typed, and for sentences not yet analysed."""

from functools import lru_cache

from models.analysis.english import bundled_lemmatiser
from models.analysis.hindi.morphology import bundled_morphology
from models.analysis.words import INFINITIVE, Word
from models.corpus.pair import Language
from models.text.keys import lookup_key


def load() -> None:
    bundled_lemmatiser()
    bundled_morphology()


def lemmas_meant(key: str, language: Language) -> set[str]:
    """A dictionary word means itself: "building" is not "build". "Went" means "go" too."""
    if language is Language.ENGLISH:
        listed = any(key in lemmas for lemmas in bundled_lemmatiser().lemmas.values())
        return {key} if listed else {key, *bundled_lemmatiser().inflected_from(key)}
    words = bundled_morphology().listed(key)
    if key in {lookup_key(word.lemma) for word in words}:
        # Dictionaries list a verb by its infinitive, and the analyser by its stem.
        words = [word for word in words if word.pos == "VERB" and key.endswith(INFINITIVE)]
    return {key, *(lookup_key(word.lemma) for word in words)}


def forms_of(lemma: str, language: Language) -> set[str]:
    return (bundled_lemmatiser() if language is Language.ENGLISH else bundled_morphology()).forms(
        lemma
    )


@lru_cache(maxsize=1 << 16)
def likeliest(form: str, language: Language) -> Word:
    key = lookup_key(form)
    if language is Language.HINDI:
        return next(iter(bundled_morphology().listed(key)), Word(form, "X"))
    lemmas = lemmas_meant(key, language) - {key} if bundled_lemmatiser().readings(key) else set()
    return Word(min(lemmas, default=form), "X")

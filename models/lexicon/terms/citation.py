"""A Hindi phrase in the form under which a glossary would list it."""

import re
from collections.abc import Container, Sequence

from models.analysis.words import INFINITIVE, Word
from models.text.keys import lookup_key
from models.transliteration.bundled import vocabulary

_AGREEING_POSTPOSITIONS = ("का", "वाला")
_OBLIQUE_PARTICIPLE = re.compile("(?:हुए|हुये|ए|ये|े)$")
_DIRECT_PARTICIPLE = {"हुए": "हुआ", "हुये": "हुआ", "ए": "या", "ये": "या", "े": "ा"}
_BORROWED_PLURAL = re.compile("्स$|्ज़?$|(?<=[A-Z])s$")
_ENDS_IN_SIBILANT = re.compile("(?:[sxz]|[cs]e|ge)$", re.IGNORECASE)


def cite(forms: Sequence[str], words: Sequence[Word], english_pos: str) -> list[str] | None:
    """A form for each given: फेफड़ों के रोगों is फेफड़ों का रोग.

    None where a verb stands for an English word that is none, or the other way about.
    """
    cited, head = list(forms), words[-1]
    if english_pos == "VERB" or "VerbForm=Inf" in head.features:
        return [*forms[:-1], head.lemma + INFINITIVE] if head.pos == "VERB" else None
    # A bare stem that translates a noun is a noun, whatever the tagger says: मान.
    if head.pos == "VERB" and head.lemma != forms[-1]:
        if english_pos != "ADJ" or "VerbForm=Part" not in head.features:
            return None
        cited[-1] = _direct_participle(forms[-1])
    elif lookup_key(head.lemma) != lookup_key(forms[-1]):
        cited[-1] = head.lemma
    for at in reversed(range(len(forms) - 1)):
        word = words[at]
        agrees = word.pos == "ADJ" or word.lemma in _AGREEING_POSTPOSITIONS
        if agrees and lookup_key(forms[at]).endswith(("े", "ए", "ें")):
            cited[at] = word.lemma
        elif word.pos in ("VERB", "AUX") and "VerbForm=Part" in word.features:
            cited[at] = _direct_participle(forms[at])
        # What stands before a postposition agrees with another noun.
        if word.pos == "ADP":
            break
    return cited


def without_english_plural(hindi: str, english: str) -> str:
    """A loan often brings its plural along: रिसेप्टर्स."""
    return hindi if _ENDS_IN_SIBILANT.search(english) else _BORROWED_PLURAL.sub("", hindi)


def with_attested_ending(hindi: str, corpus_words: Container[str]) -> str:
    """Mends a guessed singular: फेफड़ों could be from फेफड़, but only फेफड़ा and फेफड़े occur."""
    last = lookup_key(re.split("[ -]", hindi)[-1])

    def occurs(key: str) -> bool:
        return key in corpus_words or key in vocabulary().hindi

    return hindi + "ा" if not occurs(last) and (occurs(last + "ा") or occurs(last + "े")) else hindi


def _direct_participle(form: str) -> str:
    return _OBLIQUE_PARTICIPLE.sub(lambda ending: _DIRECT_PARTICIPLE[ending[0]], form)

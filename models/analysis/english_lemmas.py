"""English lemmas, from word lists, irregular forms and the rules of spelling."""

import re
from collections.abc import Iterator

from msgspec import Struct

_SHORT_VOWEL = re.compile(r"(?:^|[^aeiou])[aeiouy][^aeiouwxy]$")
_SILENT_E = re.compile(r"(?:[cuv]|[^z]z|[dr]g|[^aeiouls][ls]|[^aeo]at|[aeiou]s|[^aeo][iu][dkmnr])$")
_SUFFIXES = {
    "NOUN": ("s",),
    "VERB": ("s", "ed", "ing"),
    "ADJ": ("er", "est"),
    "ADV": ("er", "est"),
}
_INFLECTED = {
    "NOUN": ("Number=Plur",),
    "PROPN": ("Number=Plur",),
    "VERB": ("Tense=Past", "Number=Sing|Person=3", "VerbForm=Part", "VerbForm=Ger"),
    "ADJ": ("Degree=Cmp", "Degree=Sup"),
    "ADV": ("Degree=Cmp", "Degree=Sup"),
}


class Lemmatiser(Struct):
    """Each table is by universal part of speech, and its keys are in lower case."""

    lemmas: dict[str, frozenset[str]]
    irregular: dict[str, dict[str, str]]
    """The lemma of an inflected form, or a function word, where the rules would go wrong."""
    capitalised: frozenset[str]
    """Adjectives such as "indian", whose lemma keeps its capital."""

    def lemma(self, form: str, pos: str, features: str) -> str:
        lower = form.lower()
        if pos == "PROPN":
            if not (is_inflected(pos, features) and form.endswith("s")):
                return form
            lemma = self.lemma(lower, "NOUN", features)
            return form[: len(lemma)] if lower.startswith(lemma) else form[0] + lemma[1:]
        if lower == "her" and "Poss=Yes" in features:
            return lower
        if pos == "ADJ" and lower in self.capitalised:
            return lower.capitalize()
        if pos in _SUFFIXES and not is_inflected(pos, features):
            # "Walked" cannot be a bare verb, whatever the tagger says; "found" can.
            mistagged = pos == "VERB" and lower not in self.lemmas[pos]
            return (mistagged and self._listed(lower, pos)) or lower
        prefix, hyphen, last = lower.rpartition("-")
        return self._listed(lower, pos) or (
            prefix + hyphen + (self._listed(last, pos) or _guess(last, pos))
        )

    def readings(self, lower: str) -> list[str]:
        """The ways in which the lists can account for a word, such as `NOUN+` for a plural."""
        found = []
        for pos in _SUFFIXES:
            if lower in self.lemmas[pos]:
                found.append(pos)
            if self._listed(lower, pos) not in (None, lower):
                found.append(f"{pos}+")
        return found

    def inflected_from(self, lower: str) -> set[str]:
        """The lemmas of which a word could be another form, whatever its part of speech."""
        found = {table.get(lower) for table in self.irregular.values()}
        # "Bed" is a verb in its own right, and so no past tense of "be".
        found |= {self._listed(lower, pos) for pos in _SUFFIXES if lower not in self.lemmas[pos]}
        if not any(found) and not self.readings(lower):
            found = {*_stems(lower, "NOUN"), *_stems(lower, "VERB")}
        return {lemma.lower() for lemma in found if lemma} - {lower}

    def forms(self, lemma: str) -> set[str]:
        """A lemma's other forms, as any part of speech."""
        stems = lemma, lemma[:-1], f"{lemma[:-1]}i", lemma + lemma[-1]
        tried = {stem + end for stem in stems for end in ("s", "es", "ed", "ing", "er", "est")}
        tried.add(f"{lemma[:-2]}en")
        for table in self.irregular.values():
            tried.update(form for form, listed in table.items() if listed.lower() == lemma)
        return {form for form in tried if lemma in self.inflected_from(form)}

    def _listed(self, lower: str, pos: str) -> str | None:
        if lemma := self.irregular.get(pos, {}).get(lower):
            return lemma
        return next((stem for stem in _stems(lower, pos) if stem in self.lemmas[pos]), None)


def is_inflected(pos: str, features: str) -> bool:
    return any(sign in features for sign in _INFLECTED.get(pos, ()))


def _guess(lower: str, pos: str) -> str:
    return next(_stems(lower, pos), lower)


def _stems(lower: str, pos: str) -> Iterator[str]:
    """What the word could be a regular inflection of, the likeliest first."""
    if pos == "NOUN" and lower.endswith("men"):
        yield lower[:-2] + "an"
    for suffix in _SUFFIXES.get(pos, ()):
        stem = lower.removesuffix(suffix)
        if stem == lower or len(stem) < 2:
            continue
        if suffix == "s":
            yield from _stems_before_s(stem)
            continue
        if stem.endswith("i") and suffix != "ing":
            yield stem[:-1] + "y"
        if stem[-1] == stem[-2] and stem[-1] not in "aeiouflsz" and len(stem) > 3:
            yield stem[:-1]
        # A short vowel would have doubled the consonant: "hoping" is not from "hop".
        short = len(stem) <= 4 and _SHORT_VOWEL.search(stem)
        yield from (stem + "e", stem) if short or _SILENT_E.search(stem) else (stem, stem + "e")
        if stem[-1] == stem[-2]:
            yield stem[:-1]


def _stems_before_s(stem: str) -> Iterator[str]:
    if stem.endswith("s"):
        return
    if stem.endswith("ie") and len(stem) > 3:
        yield stem[:-2] + "y"
    if stem.endswith(("sse", "xe", "che", "she")):
        yield stem[:-1]
    yield stem
    if stem.endswith("e") and stem[:-1].endswith(("s", "x", "z", "ch", "sh", "o")):
        yield stem[:-1]

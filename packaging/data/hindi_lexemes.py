"""Hindi lexemes from apertium-hin, FreeDict, Hindi PUD and the aligned open corpora."""

import re
import subprocess
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path

import freedict
from aligned_corpus import AlignedPair
from msgspec.structs import replace

from models.analysis.hindi import inflection
from models.analysis.hindi.morphology import Lexeme, Morphology, guesses
from models.analysis.hindi.syntax import PARTICLES
from models.analysis.words import Word
from models.text.keys import lookup_key

APERTIUM = Path("/usr/share/apertium/apertium-hin/apertium-hin.hin.dix")
APERTIUM_TAGS = {
    "n": "NOUN",
    "np": "PROPN",
    "adj": "ADJ",
    "adv": "ADV",
    "vblex": "VERB",
    "vaux": "VERB",
}
APERTIUM_LINE = re.compile(
    r"(\S+?):(?:[<>]:)?([^<\s]+)<(n|np|adj|adv|vblex|vaux|num(?=><ord))>(.*)"
)
HINDI_WORD = re.compile("[ँ-ॣ]{2,}")
BASE_FORM = re.compile("[ँ-ॣ]+(?<!ना|ों|ें|एँ|ाँ)(?<!े)")
LIGHT_VERBS = "कर हो दे ले लग लगा रख करा आ बना उठा मार डाल पड़ दिला जता".split()
GENITIVES = {
    "का": "Masc",
    "की": "Fem",
    "उसका": "Masc",
    "उसकी": "Fem",
    "अपना": "Masc",
    "अपनी": "Fem",
}
DICTIONARY_VOTES = 3
MIN_LINKS = 2
MIN_LINK_SHARE = 0.4
MIN_VERB_FORMS = 4

Slot = tuple[str, str]
"""A lemma's key and a part of speech."""


class LexemeTable:
    """Gathers evidence from each source, and lets the majority decide."""

    def __init__(self, corpus: Sequence[AlignedPair]) -> None:
        self._forms = Counter(tidy(form) for pair in corpus for form in pair.hindi)
        self._counts: Counter[str] = Counter()
        for form, count in self._forms.items():
            self._counts[lookup_key(form)] += count
        self._spellings: dict[Slot, Counter[str]] = defaultdict(Counter)
        self._genders: dict[str, Counter[str]] = defaultdict(Counter)
        self._declining: set[Slot] = set()
        self._light_verbs: dict[str, set[str]] = defaultdict(set)
        self._add_apertium()
        self._add_freedict()
        self._add_attested_verbs()
        self._add_linked(corpus)
        self._count_genitives(corpus)
        self._find_conjunct_verbs(corpus)

    def add_treebank(self, words: Iterable[Word]) -> None:
        for word in words:
            if word.pos in APERTIUM_TAGS.values() and HINDI_WORD.fullmatch(word.lemma):
                gender = re.search("Gender=(Masc|Fem)", word.features)
                key = lookup_key(word.lemma)
                if gender and word.pos in ("NOUN", "PROPN"):
                    self._genders[key][gender[1]] += 1
                if word.pos != "VERB" and not any(
                    (key, pos) in self._spellings for pos in APERTIUM_TAGS.values()
                ):
                    self._add(word.lemma, word.pos)

    def lexemes(self) -> dict[str, tuple[Lexeme, ...]]:
        table = defaultdict(list)
        for (key, pos), spellings in self._spellings.items():
            if self._is_inflected(key, pos):
                continue
            lemma = max(spellings, key=lambda form: (self._forms[form], spellings[form]))
            if pos == "VERB":
                lemma = max(spellings, key=lambda stem: (self._forms[stem + "ने"], "़" in stem))
            lexeme = Lexeme(lemma, pos, declines=self._declines(key, pos))
            if pos in ("NOUN", "PROPN"):
                guess = next(word for word in guesses(lemma) if word.pos == pos)
                votes = self._genders[key] + Counter(
                    {"Fem" if "Fem" in guess.features else "Masc": 0.5}
                )
                lexeme = replace(lexeme, gender=votes.most_common(1)[0][0])
            if pos in ("NOUN", "ADJ", "ADV"):
                lexeme = replace(lexeme, light_verbs=tuple(sorted(self._light_verbs[key])))
            table[key].append(replace(lexeme, count=self._frequency(key, pos)))
        return {key: tuple(lexemes) for key, lexemes in table.items()}

    def _is_inflected(self, key: str, pos: str) -> bool:
        """The sources list some inflected forms, such as नए and कपड़े, as words of their own."""
        bases = [
            base for base, feminine in inflection.masculines(key) if pos == "ADJ" or not feminine
        ]
        if key.endswith(("ों", "यां", "एं")):
            bases += [base for base, _ in inflection.singulars(key)]
        return pos in ("NOUN", "ADJ") and any(
            (base, pos) in self._spellings and 20 * self._counts[base] > self._counts[key]
            for base in bases
        )

    def _frequency(self, key: str, pos: str) -> int:
        if pos == "VERB":
            return sum(self._counts[key + ending] for ending in ("ने", "ता", "ते"))
        return self._counts[key]

    def _declines(self, key: str, pos: str) -> bool:
        if pos not in ("NOUN", "ADJ") or not key.endswith(("ा", "ां")):
            return False
        oblique = lookup_key(re.sub("ा(ं?)$", r"े\1", key))
        if self._counts[key + "ओं"] > self._counts[oblique]:
            return False
        return (key, pos) in self._declining or self._counts[oblique] > 0

    def _add(self, lemma: str, pos: str) -> None:
        lemma = tidy(lemma)
        self._spellings[lookup_key(lemma), pos][lemma] += 1

    def _add_apertium(self) -> None:
        expanded = subprocess.run(["lt-expand", APERTIUM], capture_output=True, check=True).stdout
        genders = set()
        for line in expanded.decode().split("\n"):
            if not (entry := APERTIUM_LINE.fullmatch(line)):
                continue
            form, lemma, tag, features = entry.groups()
            key, pos = lookup_key(lemma), APERTIUM_TAGS.get(tag, "ADJ")
            # Its verbs include many nouns; the true ones are found in FreeDict or in the corpora.
            if tag == "vblex" and not self._verb_forms(key):
                continue
            self._add(lemma, pos)
            if lookup_key(form).endswith(("े", "ें", "ए")):
                self._declining.add((key, pos))
            if pos in ("NOUN", "PROPN") and (gender := re.search("<([mf])>", features)):
                genders.add((key, "Fem" if gender[1] == "f" else "Masc"))
        for key, name in sorted(genders):
            self._genders[key][name] += DICTIONARY_VOTES

    def _add_freedict(self) -> None:
        for entry in freedict.entries():
            *first, last = entry.hindi.split()
            if entry.pos == "VERB" and last.endswith("ना") and len(last) > 3:
                self._add(last.removesuffix("ना"), "VERB")
                if len(first) == 1 and last.removesuffix("ना") in LIGHT_VERBS:
                    self._light_verbs[lookup_key(first[0])].add(last.removesuffix("ना"))
            elif not first and entry.pos in ("NOUN", "ADJ", "ADV") and BASE_FORM.fullmatch(last):
                self._add(last, entry.pos)

    def _verb_forms(self, stem: str) -> int:
        endings = ("ता", "ते", "ती", "ना", "ने", "कर", "ेगा", "ेंगे", "एगा", "एंगे", "या")
        return sum(self._counts[stem + ending] > 0 for ending in endings) * (
            self._counts[stem + "ने"] + self._counts[stem + "ना"] + self._counts[stem + "ते"] > 0
        )

    def _add_attested_verbs(self) -> None:
        for form in self._forms:
            stem = form.removesuffix("ने")
            if (
                stem != form
                and len(stem) > 1
                and self._verb_forms(lookup_key(stem)) >= MIN_VERB_FORMS
            ):
                self._add(stem, "VERB")

    def _add_linked(self, corpus: Sequence[AlignedPair]) -> None:
        """A word mostly linked to English names is a name, and so for the other open classes."""
        tags: dict[str, Counter[str]] = defaultdict(Counter)
        for pair in corpus:
            for english, hindi in pair.links:
                tags[tidy(pair.hindi[hindi])][pair.words[english].pos] += 1
        morphology = Morphology(self.lexemes())
        for form, counts in tags.items():
            ((pos, count),) = counts.most_common(1)
            if not HINDI_WORD.fullmatch(form) or count < max(
                MIN_LINKS, MIN_LINK_SHARE * counts.total()
            ):
                continue
            readings, listed = morphology.readings(form)
            if pos == "ADV" and not listed:
                self._add(form, pos)
            elif pos == "PROPN" or not listed:
                for word in readings[listed:]:
                    if word.pos == pos != "VERB" and (pos == "PROPN" or not form.endswith("े")):
                        self._add(self._with_final_vowel(word.lemma, form), pos)

    def _with_final_vowel(self, lemma: str, form: str) -> str:
        """फेफड़ों is from फेफड़ा if the corpora have that or फेफड़े more often than फेफड़."""
        key = lookup_key(lemma)
        with_vowel = self._counts[key + "ा"] + self._counts[key + "े"]
        return lemma + "ा" if form == lemma + "ों" and with_vowel > self._counts[key] else lemma

    def _count_genitives(self, corpus: Sequence[AlignedPair]) -> None:
        """का and की show the gender of the noun that ends their phrase."""
        ends = {"है", "था", "थी", "हुआ", "हुई", "किया", "की", "करने", "कर", "करना", ".", ",", "और"}
        for pair in corpus:
            keys = [lookup_key(form) for form in pair.hindi]
            for before, key, after in zip(keys, keys[1:], keys[2:], strict=False):
                if before in GENITIVES and after in ends:
                    self._genders[key][GENITIVES[before]] += 1
                elif before in ("के", "की") and after in ("में", "से", "को", "पर", "ने", "का", "के"):
                    self._genders[key]["Masc" if before == "के" else "Fem"] += 1

    def _find_conjunct_verbs(self, corpus: Sequence[AlignedPair]) -> None:
        """A noun or adjective makes one verb with the next where English has a verb for it."""
        seen: Counter[tuple[str, str]] = Counter()
        verbal: Counter[tuple[str, str]] = Counter()
        for pair in corpus:
            linked = {j for i, j in pair.links if pair.words[i].pos == "VERB"}
            for at, host, verb in _before_light_verbs(pair.hindi):
                seen[host, verb] += 1
                verbal[host, verb] += at in linked
        for (host, verb), count in verbal.items():
            if count >= max(MIN_LINKS, MIN_LINK_SHARE * seen[host, verb]):
                self._light_verbs[host].add(verb)


def _before_light_verbs(forms: Sequence[str]) -> Iterator[tuple[int, str, str]]:
    light = {lookup_key(verb): verb for verb in LIGHT_VERBS}
    keys = [(at, key) for at, key in enumerate(map(lookup_key, forms)) if key not in PARTICLES]
    for (at, host), (_, key) in pairwise(keys):
        if key not in ("की", "लिए"):  # Far more often postpositions.
            yield from ((at, host, light[s]) for s, _ in inflection.verb_stems(key) if s in light)


def tidy(form: str) -> str:
    return unicodedata.normalize("NFC", re.sub("[\u200b-\u200d\ufeff]", "", form))

"""What the neighbours settle once the tags are known: auxiliaries, case, number and gender."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from models.analysis.hindi.inflection import MASC_PLUR
from models.analysis.hindi.tagger import WordType
from models.analysis.words import NOUNS, Word

PARTICLES = frozenset(["नहीं", "न", "ना", "मत", "भी", "ही", "तो"])

# The verbs that are auxiliaries after a bare stem, a participle and an infinitive.
_AFTER_STEM = frozenset(
    ["रह", "सक", "पा", "चुक", "जा", "दे", "ले", "डाल", "पड़", "उठ", "बैठ", "आ", "रख", "कर"]
)
_AFTER_PARTICIPLE = frozenset(["जा", "हो", "रह", "आ", "कर", "पड़"])
_AFTER_INFINITIVE = frozenset(["पड़", "हो", "लग", "दे"])
_PLURAL_COUNTS = frozenset(["कई", "सभी", "अनेक", "तमाम", "सब", "ये", "वे", "अधिकांश"])
_SINGULAR_COUNTS = frozenset(["एक", "1"])
# The nouns of compound postpositions, with the postposition that must follow each, if any.
_RELATIONAL = {
    **dict.fromkeys(["रूप", "तुलना", "विषय", "संबंध", "मुकाबले", "बदले"], "में"),
    **dict.fromkeys(["माध्यम", "वजह", "ओर", "तरफ"], "से"),
    **dict.fromkeys(["चलते", "अपेक्षा", "भांति", "खातिर", "विपरीत", "उपरांत", "अधीन", "मध्य"], ""),
    **dict.fromkeys(["साथ", "पास", "बीच", "तरह", "कारण", "समान", "सम्मुख"], ""),
}
_SUBJECTS = {"मैं": "1", "हम": "1", "तू": "2", "तुम": "2", "आप": "2"}
_NONE = Word("", "PUNCT")


def settle(types: Sequence[WordType], words: list[Word]) -> tuple[Word, ...]:
    words = [*words, _NONE, _NONE]  # Positions -1 and -2 read these too.
    person = "3"
    for at, word_type in enumerate(types):
        word = words[at]
        if word_type.key in _RELATIONAL and _ends_postposition(at, types, words):
            words[at] = Word(word.lemma if word.pos != "VERB" else word_type.key, "ADP")
        elif word.pos == "VERB":
            words[at] = _verb(at, word_type, words)
            if "VerbForm=Part" in words[at].features:
                words[at] = _changed(words[at], words[at].pos, f"Person={person}")
        elif word.pos == "AUX" and "Tense=Past" in word.features:
            words[at] = _changed(word, "AUX", f"Person={person}")
        elif word.pos in ("PRON", "SCONJ"):
            if "Poss=Yes" in word.features:
                gender = "Fem" if word_type.key.endswith("ी") else "Masc"
                words[at] = _changed(word, "PRON", f"Gender={gender}")
            elif word_type.key in _SUBJECTS and words[at + 1].pos != "ADP":
                person = _SUBJECTS[word_type.key]
            elif word.pos == "SCONJ" or word_type.key in ("वह", "वे", "यह", "ये", "जो"):
                person = "3"
    for at in reversed(range(len(types))):
        word = words[at]
        if word.pos in NOUNS:
            words[at] = _noun(at, types, words)
        elif word.pos in ("ADP", "ADJ") and word.features == MASC_PLUR:
            words[at] = _modifier(at, types, words)
        elif word.pos in ("VERB", "AUX") and words[at + 1].pos == "AUX":
            words[at] = _agreeing(word, words[at + 1].features)
    return tuple(words[:-2])


def _ends_postposition(at: int, types: Sequence[WordType], words: Sequence[Word]) -> bool:
    before = words[at - 1]
    genitive = (before.pos == "ADP" and before.lemma == "का") or "Poss=Yes" in before.features
    return (
        genitive
        and types[at - 1].key.endswith(("े", "ी"))
        and _RELATIONAL[types[at].key] in ("", words[at + 1].lemma)
    )


@lru_cache(maxsize=1 << 14)
def _agreeing(verb: Word, auxiliary: str) -> Word:
    """A stem takes the agreement of its auxiliary, and a participle its person."""
    names = ("Person=",) if verb.features else ("Gender=", "Number=", "Person=")
    shared = [pair for pair in auxiliary.split("|") if pair.startswith(names)]
    return _changed(verb, verb.pos, "|".join(shared))


def _verb(at: int, word_type: WordType, words: Sequence[Word]) -> Word:
    word = words[at]
    after = words[at + 2] if words[at + 1].lemma in PARTICLES else words[at + 1]
    # बना is the stem of बनाना in बना दिया, and the participle of बनना in बना है and चला गया.
    wants_stem = after.pos == "VERB" and after.lemma in _AFTER_STEM
    if wants_stem and after.lemma == "जा":
        wants_stem = word.lemma != "चल" and not word_type.key.endswith("ा")
    if wants_stem == bool(word.features):
        verbs = (other for other in word_type.readings if other.pos == "VERB")
        word = next((other for other in verbs if wants_stem != bool(other.features)), word)
    before = words[at - 2] if words[at - 1].lemma in PARTICLES else words[at - 1]
    if before.pos in ("VERB", "AUX") and word.lemma in _auxiliaries_after(before):
        return _changed(word, "AUX", "")
    return word


def _auxiliaries_after(verb: Word) -> frozenset[str]:
    if not verb.features:
        return _AFTER_STEM
    if "VerbForm=Part" in verb.features:
        return _AFTER_PARTICIPLE
    return _AFTER_INFINITIVE if "VerbForm=Inf" in verb.features else frozenset()


def _noun(at: int, types: Sequence[WordType], words: Sequence[Word]) -> Word:
    word, before, after = words[at], words[at - 1], words[at + 1]
    if "Case=" in word.features:
        return word
    oblique = after.pos == "ADP" or (after.lemma in PARTICLES and words[at + 2].pos == "ADP")
    changes = "Case=Acc" if oblique else "Case=Nom"
    agreeing = before.features if before.pos in ("ADP", "ADJ") and after.pos not in NOUNS else ""
    feminine = "Gender=Fem" in word.features
    if types[at].guessed and agreeing.startswith("Gender="):
        feminine = agreeing.startswith("Gender=Fem")
        changes += "|Gender=Fem" if feminine else "|Gender=Masc"
    if oblique:
        changes += "|Number=Sing"  # An oblique plural would end in -oṁ.
    elif word.pos == "NOUN" and not feminine and after.pos not in NOUNS:
        count = types[at - 1].key if at else ""
        if (
            count in _PLURAL_COUNTS
            or (before.pos == "NUM" and count not in _SINGULAR_COUNTS)
            or (agreeing == MASC_PLUR and after.pos in ("VERB", "AUX"))
        ) and not types[at].key.endswith("ा"):
            changes += "|Number=Plur"
    return _changed(word, word.pos, changes)


def _modifier(at: int, types: Sequence[WordType], words: Sequence[Word]) -> Word:
    """The ending -e is both the plural and the oblique singular: its noun tells which."""
    word, head = words[at], at + 1
    if types[at].key == "के" and words[head].pos == "ADP":
        return Word(types[at].key, "ADP")  # के in के लिए agrees with nothing.
    while words[head].pos in ("ADJ", "DET", "NUM", "PART") or (
        words[head].pos in NOUNS and words[head + 1].pos in NOUNS
    ):
        head += 1
    if words[head].pos in NOUNS and "Number=Sing" in words[head].features:
        return _changed(word, word.pos, "Number=Sing")
    return word


@lru_cache(maxsize=1 << 17)
def _changed(word: Word, pos: str, changes: str) -> Word:
    pairs = (pair.split("=") for pair in f"{word.features}|{changes}".split("|") if pair)
    features = "|".join(f"{name}={value}" for name, value in sorted(dict(pairs).items()))
    return replace(word, pos=pos, features=features)

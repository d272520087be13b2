"""Which words are pronouns that can stand for a noun phrase, and what each form tells."""

from collections.abc import Sequence

from msgspec import Struct

from models.analysis.hindi.syntax import PARTICLES
from models.analysis.words import Word
from models.anaphora.values import PronounType, Sentence
from models.text.keys import lookup_key

_TYPES = {
    "वह": PronounType.THIRD,
    "यह": PronounType.NEAR,
    "जो": PronounType.RELATIVE,
    **dict.fromkeys(["अपना", "खुद", "स्वयं"], PronounType.REFLEXIVE),
    **dict.fromkeys(["मैं", "हम"], PronounType.FIRST),
    **dict.fromkeys(["तू", "तुम", "आप"], PronounType.SECOND),
    **dict.fromkeys(["यहां", "वहां", "यहीं", "वहीं", "जहां"], PronounType.PLACE),
}
_DIRECT = frozenset("वह वो वे वही यह ये यही जो जोकि".split())
_OBLIQUE = frozenset("उस उन उसी उन्हीं इस इन इसी इन्हीं जिस जिन".split())
# The postpositions that are written as one word with their pronoun.
_ENDINGS = {"ने": "ने", "को": "को", "से": "से", "में": "में", "मे": "में", "पर": "पर"}
_DATIVES = ("उसे", "इसे", "जिसे", "झे", "हें", "हे", "हमें")


class Pronoun(Struct, frozen=True, gc=False):
    type: PronounType
    number: str
    """Sing, Plur, or nothing where the form serves for both, as वह does in newspapers."""
    marker: str
    """The postposition that the form includes: ने in उसने, का in मेरा, को in उसे."""
    doubtful: bool = False
    """It may be a determiner after all."""


def pronoun_at(sentence: Sentence, at: int) -> Pronoun | None:
    """None for any other word, and for a demonstrative that is only a determiner."""
    word = sentence.words[at]
    if word.pos not in ("PRON", "DET") or not (kind := _TYPES.get(lookup_key(word.lemma))):
        return None
    key = lookup_key(sentence.forms[at])
    if (key in _DIRECT or key in _OBLIQUE) and _is_determiner(sentence, at, key in _DIRECT):
        return None
    if key == "आप" and at and sentence.words[at - 1].lemma == "अपना":  # अपने आप: by oneself.
        return None
    number = "Plur" if "Plur" in word.features else "Sing" if "Sing" in word.features else ""
    if key in _DIRECT and key not in ("वे", "ये"):
        number = ""
    if "Poss=Yes" in word.features:
        return Pronoun(kind, number, "का")
    if key.endswith(_DATIVES):
        return Pronoun(kind, number, "को")
    marker = next((marker for ending, marker in _ENDINGS.items() if key.endswith(ending)), "")
    return Pronoun(kind, number, marker, key in _DIRECT and _may_be_determiner(sentence, at))


def _is_determiner(sentence: Sentence, at: int, direct: bool) -> bool:
    words, tag = sentence.words, sentence.tags[at] if sentence.tags else ""
    if tag == "DEM" or (tag == "PRP" and direct):
        return tag == "DEM"
    if not direct:
        after = _past(words, at + 1, ())
        return after < len(words) and words[after].pos != "ADP"
    noun = _noun_after(words, at)
    # A noun with a postposition would take the oblique form: उस घर में, not वह घर में.
    if noun is None or "Case=Acc" in words[noun].features:
        return False
    opens = at == 0 or words[at - 1].pos in ("SCONJ", "CCONJ", "ADP")
    return words[at].pos == "DET" or (words[at].lemma == "जो" and opens)


def _may_be_determiner(sentence: Sentence, at: int) -> bool:
    """Not in वह घर गया, where the noun belongs to the verb, but often in यह बात सच है."""
    words = sentence.words
    if sentence.tags or (noun := _noun_after(words, at)) is None:
        return False
    with_verb = noun + 1 < len(words) and words[noun + 1].pos == "VERB"
    return words[at].lemma == "यह" or not (with_verb or "Case=Acc" in words[noun].features)


def _noun_after(words: Sequence[Word], at: int) -> int | None:
    after = _past(words, at + 1, ("ADJ", "NUM"))
    return after if after < len(words) and words[after].pos == "NOUN" else None


def _past(words: Sequence[Word], at: int, tags: Sequence[str]) -> int:
    """Past particles and words with these tags."""
    while at < len(words) and (words[at].lemma in PARTICLES or words[at].pos in tags):
        at += 1
    return at

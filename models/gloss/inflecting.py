"""Hindi words in the forms that a sentence needs. In a phrase, only the last word changes."""

from functools import cache, lru_cache

from msgspec import Struct

from models.analysis.hindi.inflection import IRREGULAR_VERBS, verb_stems
from models.analysis.hindi.morphology import bundled_morphology
from models.analysis.words import Word
from models.text.keys import lookup_key


class Agreement(Struct, frozen=True, gc=False):
    feminine: bool = False
    plural: bool = False
    oblique: bool = False
    person: int = 3

    @property
    def ending(self) -> str:
        """Of an adjective or a participle."""
        return "ी" if self.feminine else "े" if self.plural or self.oblique else "ा"


DEFAULT = Agreement()
ERGATIVE, DATIVE, GENITIVE = "ने", "को", "का"


class Pronoun(Struct, frozen=True):
    direct: str
    oblique: str
    ergative: str
    dative: str
    genitive: str
    plural: bool = False
    person: int = 3


_PRONOUNS = (
    Pronoun("मैं", "मुझ", "मैंने", "मुझे", "मेरा", person=1),
    Pronoun("हम", "हम", "हमने", "हमें", "हमारा", plural=True, person=1),
    Pronoun("तुम", "तुम", "तुमने", "तुम्हें", "तुम्हारा", plural=True, person=2),
    Pronoun("आप", "आप", "आपने", "आपको", "आपका", plural=True),
    Pronoun("वह", "उस", "उसने", "उसे", "उसका"),
    Pronoun("यह", "इस", "इसने", "इसे", "इसका"),
    Pronoun("वे", "उन", "उन्होंने", "उन्हें", "उनका", plural=True),
    Pronoun("ये", "इन", "इन्होंने", "इन्हें", "इनका", plural=True),
    Pronoun("जो", "जिस", "जिसने", "जिसे", "जिसका"),
    Pronoun("कौन", "किस", "किसने", "किसे", "किसका"),
    Pronoun("कोई", "किसी", "किसी ने", "किसी को", "किसी का"),
)
PRONOUNS = {form: it for it in _PRONOUNS for form in (it.direct, it.oblique, it.dative)}

_DECLINING = {"का", "जैसा", "ऐसा", "सा", "हुआ", "गया", "अपना", *(it.genitive for it in _PRONOUNS)}
_FUSED_WITH_VERB = ("शुरू", "स्वीकार", "अस्वीकार", "प्रदान", "पसंद", "याद", "पार", "पास", "आरंभ")
_FULL_VOWELS = {"ा": "या", "ी": "ई", "ू": "ऊ", "े": "ए", "ो": "ओ"}
_VOWELS = tuple("ािीुूेैोौआईऊएओ")
# For a noun's last sound: what is left of it, and the direct feminine and the oblique plural.
_PLURALS = {
    "िया": ("ि", "याँ", "यों"),
    "ी": ("ि", "याँ", "यों"),
    "ि": ("ि", "याँ", "यों"),
    "ई": ("इ", "याँ", "यों"),
    "ा": ("ा", "एँ", "ओं"),
    "ू": ("ु", "एँ", "ओं"),
    "ु": ("ु", "एँ", "ओं"),
}
_IRREGULAR = {analysis: form for form, analysis in reversed(IRREGULAR_VERBS.items())}


@lru_cache(maxsize=1 << 16)
def is_feminine(noun: str) -> bool:
    readings = (it for it in _readings(_last(noun)) if it.pos in ("NOUN", "PROPN"))
    return next(("Gender=Fem" in it.features for it in readings), False)


@lru_cache(maxsize=1 << 16)
def noun_form(noun: str, agreement: Agreement) -> str:
    last = _last(noun)
    if not last or (not agreement.plural and not agreement.oblique):
        return noun
    if last.endswith("ा") and _is_listed(_ending(last, "े"), last, "NOUN"):
        return _ending(noun, "ों" if agreement.plural and agreement.oblique else "े")
    if not agreement.plural or not (agreement.oblique or agreement.feminine):
        return noun
    for end, (rest, direct, oblique) in _PLURALS.items():
        if last.endswith(end):
            return noun.removesuffix(end) + rest + (oblique if agreement.oblique else direct)
    if "क" <= last.rstrip("़")[-1:] <= "ह":
        return noun + ("ों" if agreement.oblique else "ें")
    return noun


@lru_cache(maxsize=1 << 16)
def adjective_form(adjective: str, agreement: Agreement) -> str:
    """Also of का and of possessive and demonstrative pronouns."""
    last = _last(adjective)
    if agreement.oblique and (pronoun := PRONOUNS.get(adjective)):
        return pronoun.oblique
    if last.endswith(("ा", "आ")) and (
        last in _DECLINING or last.endswith("वाला") or _is_listed(_ending(last, "ी"), last, "ADJ")
    ):
        return _ending(adjective, agreement.ending)
    if last.endswith(("याँ", "यां", "वाँ", "वां")) and agreement.ending != "ा":  # दायाँ, दसवाँ
        return _ending(adjective[:-1], agreement.ending) + "ं"
    return adjective


def is_postposition(hindi: str) -> bool:
    """Of several words: के बाद, से अधिक."""
    return hindi.startswith(("के ", "की ", "से "))


def pronoun_form(pronoun: Pronoun, postposition: str) -> str:
    """Joined with its postposition: उसने, मुझसे, उनके लिए."""
    first, space, rest = postposition.partition(" ")
    if postposition in ("", ERGATIVE, DATIVE):
        return {"": pronoun.direct, ERGATIVE: pronoun.ergative, DATIVE: pronoun.dative}[first]
    if first in ("का", "के", "की"):
        return pronoun.genitive[:-1] + first[-1] + space + rest
    if first == "द्वारा":
        return f"{pronoun.genitive[:-1]}े {postposition}"
    joined = first in ("में", "से") and pronoun.direct != "कोई"
    return pronoun.oblique + ("" if joined else " ") + postposition


@lru_cache(maxsize=1 << 16)
def verb_stem(verb: str) -> str:
    """Dictionaries list infinitives and rules give stems, some of which end in ना too: बना."""
    last = _last(verb)
    if last in ("है", "हैं", "था"):
        return verb.removesuffix(last) + "हो"
    stem = last.removesuffix("ना")
    if stem and (_is_listed(stem, stem, "VERB") or not _is_listed(last, last, "VERB")):
        return verb.removesuffix("ना")
    return verb


@lru_cache(maxsize=1 << 16)
def conjunct_noun(stem: str) -> str:
    """The noun of a verb such as रक्षा कर, whose object it takes with का; else nothing."""
    noun, _, verb = stem.partition(" ")
    if verb not in ("कर", "हो") or noun in _FUSED_WITH_VERB:
        return ""
    readings = bundled_morphology().open_readings(lookup_key(noun))
    return noun if readings and all(it.pos in ("NOUN", "PROPN") for it in readings) else ""


@lru_cache(maxsize=1 << 16)
def verb_form(stem: str, ending: str) -> str:
    """`ending` is the one that a stem in a consonant takes, such as ेगा."""
    last = _last(stem)
    if irregular := _IRREGULAR.get((last, _features(ending))):
        return stem.removesuffix(last) + irregular
    if stem.endswith("ी") and ending.startswith("ी"):
        return stem + ending[1:]
    if stem.endswith(_VOWELS):
        return stem + _FULL_VOWELS.get(ending[:1], ending[:1]) + ending[1:]
    return stem + ending


def participle_ending(agreement: Agreement, *, last: bool) -> str:
    """Only the last word of a verb group shows a feminine plural."""
    return "ीं" if last and agreement.feminine and agreement.plural else agreement.ending


def future_ending(agreement: Agreement) -> str:
    if agreement.person == 1 and not agreement.plural:
        person = "ूं"
    else:
        person = "ो" if agreement.person == 2 else "ें" if agreement.plural else "े"
    return f"{person}ग{agreement.ending}"


def copula(agreement: Agreement, *, past: bool) -> str:
    if past:
        return "थ" + participle_ending(agreement, last=True)
    if agreement.person == 1 and not agreement.plural:
        return "हूँ"
    return "हो" if agreement.person == 2 else "हैं" if agreement.plural else "है"


@cache
def _features(ending: str) -> str:
    return dict(verb_stems("चल" + ending))["चल"]


def _last(phrase: str) -> str:
    return phrase.rpartition(" ")[2]


def _ending(word: str, vowel: str) -> str:
    """With another vowel in place of the final ā: नया, नए, नई."""
    if vowel == "ा":
        return word
    if word.endswith("आ") or (word.endswith("या") and vowel != "ों"):
        return word.removesuffix("या").removesuffix("आ") + _FULL_VOWELS[vowel[0]] + vowel[1:]
    return word[:-1] + vowel


def _readings(form: str) -> list[Word]:
    return bundled_morphology().readings(form)[0] if lookup_key(form) else []


def _is_listed(form: str, lemma: str, pos: str) -> bool:
    readings = bundled_morphology().open_readings(lookup_key(form))
    return any(it.pos == pos and lookup_key(it.lemma) == lookup_key(lemma) for it in readings)

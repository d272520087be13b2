"""A verb with its auxiliaries: their tense, aspect and mood, and the Hindi verb group."""

from enum import Enum, auto

from msgspec import Struct

from models.gloss.inflecting import (
    DATIVE,
    ERGATIVE,
    Agreement,
    copula,
    future_ending,
    participle_ending,
    verb_form,
    verb_stem,
)
from models.gloss.tree import Node

AUXILIARIES = ("aux", "aux:pass", "cop")
BE = "हो"


class Mood(Enum):
    PRESENT = auto()
    PAST = auto()
    FUTURE = auto()
    ABILITY = auto()
    DUTY = auto()
    IMPERATIVE = auto()
    INFINITIVE = auto()
    GERUND = auto()
    """Any form in -ing that has no auxiliary."""
    PARTICIPLE = auto()


_NON_FINITE = (Mood.INFINITIVE, Mood.GERUND, Mood.PARTICIPLE)
_MODALS = {
    **dict.fromkeys(["will", "shall", "would"], Mood.FUTURE),
    **dict.fromkeys(["can", "could", "may", "might"], Mood.ABILITY),
    **dict.fromkeys(["should", "must", "ought"], Mood.DUTY),
}
# Verbs that take no ने, even where their English has an object.
_NOT_ERGATIVE = frozenset(
    ["हो", "जा", "आ", "ला", "भूल", "बोल", "मिल", "रह", "बन", "लग", "पहुँच", "पहुंच", "लड़", "निकल"]
)
_ALWAYS_ERGATIVE = frozenset(["कर", "कह", "दे", "ले", "बता", "पूछ", "देख", "सोच"])


class Tense(Struct, frozen=True, gc=False):
    mood: Mood
    perfect: bool = False
    progressive: bool = False
    passive: bool = False

    @property
    def finite(self) -> bool:
        return self.mood not in _NON_FINITE


def tense_of(head: Node, shared: Tense | None) -> Tense:
    """`shared` is that of an earlier conjunct, whose auxiliaries may serve this verb too."""
    helpers = head.all(*AUXILIARIES)
    chain = helpers if head.first("cop") else [*helpers, head]
    first, main = chain[0], chain[-1]
    if shared and len(chain) == 1 and not first.has("VerbForm=Fin"):
        return shared
    lemmas = [helper.word.lemma.lower() for helper in chain[:-1]]
    if modal := next((_MODALS[lemma] for lemma in lemmas if lemma in _MODALS), None):
        mood = modal
    elif first.has("Mood=Imp"):
        mood = Mood.IMPERATIVE
    elif first.has("VerbForm=Inf"):
        mood = Mood.INFINITIVE if head.relation != "root" else Mood.IMPERATIVE
    elif first.form.endswith("ing") and not first.has("VerbForm=Fin"):
        mood = Mood.GERUND
    elif first.has("VerbForm=Part") and not head.first("nsubj"):
        mood = Mood.PARTICIPLE
    else:
        mood = Mood.PAST if first.has("Tense=Past") else Mood.PRESENT
    progressive = "be" in lemmas and any(
        it.form.endswith("ing") and not it.has("Tense=Past") for it in chain[1:]
    )
    passive = main is head and head.first("aux:pass") is not None
    return Tense(mood, "have" in lemmas, progressive, passive)


def subject_marker(stem: str, tense: Tense, transitive: bool) -> str:
    if not tense.finite:
        return "के"
    if tense.passive:
        return ""
    last = stem.rpartition(" ")[2]
    if tense.mood is Mood.DUTY:
        return "" if last == BE else DATIVE
    perfective = tense.mood is Mood.PAST or (tense.perfect and tense.mood is Mood.PRESENT)
    takes_it = last in _ALWAYS_ERGATIVE or (transitive and last not in _NOT_ERGATIVE)
    return ERGATIVE if perfective and takes_it and not tense.progressive else ""


def stem_of(head: Node) -> str:
    return BE if head.first("cop") or is_possession(head) else verb_stem(head.hindi)


def is_possession(head: Node) -> bool:
    """Hindi says that a thing is near its owner."""
    return head.word.lemma == "have" and verb_stem(head.hindi) == f"पास {BE}"


def verb_group(
    head: Node, stem: str, tense: Tense, agreement: Agreement, *, marked: bool
) -> list[str]:
    """The verb in its form, then its auxiliaries. `marked` says that a postposition follows."""
    is_copula = head.first("cop") is not None
    if not is_copula and (head.final or not head.hindi):
        return [head.hindi]
    if not tense.finite:
        return _non_finite(stem, tense, head.relation, agreement, marked=marked)
    stative = stem == BE and (is_copula or head.word.lemma in ("be", "have"))
    return _finite(stem, tense, agreement, stative=stative and not tense.passive)


def _finite(stem: str, tense: Tense, agreement: Agreement, *, stative: bool) -> list[str]:
    """A stative होना is है or था, not होता है or हुआ."""
    end, past = agreement.ending, tense.mood is Mood.PAST
    words = []
    if tense.passive:
        words, stem = [verb_form(stem, end)], "जा"
    if tense.mood is Mood.IMPERATIVE:
        return [*words, verb_form(stem, "ें")]
    if tense.mood is Mood.DUTY:
        return [*words, f"{stem}न{end}", "चाहिए"]
    if tense.mood is Mood.FUTURE:
        return [*words, verb_form(stem, future_ending(agreement))]
    be = copula(agreement, past=past)
    if tense.mood is Mood.ABILITY:
        return [*words, stem, f"सकत{end}", be]
    if stative:
        return [f"रह{end}", be] if tense.perfect else [be]
    if tense.progressive:
        return [*words, stem, f"रह{end}", be]
    if tense.perfect or (past and tense.passive):
        return [*words, verb_form(stem, end), be]
    if past:
        return [verb_form(stem, participle_ending(agreement, last=True))]
    return [*words, f"{stem}त{end}", be]


def _non_finite(
    stem: str, tense: Tense, relation: str, agreement: Agreement, *, marked: bool
) -> list[str]:
    """`agreement` is that of the noun which it modifies."""
    end = agreement.ending
    words = []
    if tense.passive:
        words, stem = [verb_form(stem, "े" if marked else end)], "जा"
    if marked:
        return [*words, f"{stem}ने"]
    if tense.mood is Mood.PARTICIPLE:
        done = "जा" if stem.rpartition(" ")[2] in _ALWAYS_ERGATIVE else BE
        return [verb_form(stem, end), verb_form(done, end)]
    if tense.mood is Mood.GERUND and relation in ("acl", "amod"):
        return [*words, f"{stem}ने", f"वाल{end}"]
    if tense.mood is Mood.GERUND and relation == "advcl":
        return [*words, f"{stem}ते", "हुए"]
    return [*words, f"{stem}ना"]

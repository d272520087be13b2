"""A sentence's clauses, each ending at its finite verb."""

from collections.abc import Sequence
from dataclasses import dataclass

from models.analysis.words import Word
from models.anaphora.chunking import verb_groups
from models.anaphora.values import Mention, Sentence
from models.text.keys import lookup_key

_VERBS_OF_SAYING = frozenset("कह बता बोल पूछ लिख चिल्ला सोच पुकार समझा फुसफुसा".split())
_BEFORE_SPEECH = ("कि", "“", ":")
_RELATIVES = frozenset(["जो", "जहां"])


@dataclass(slots=True, eq=False)
class Clause:
    number: int
    """In its sentence, by where it begins."""
    opener: str = ""
    """Its first word, if that is a conjunction or a relative."""
    reported_by: Clause | None = None
    """The clause whose subject says or thinks this one."""
    says: bool = False
    verb: str = ""
    subject: Mention | None = None
    gender: str = ""
    verb_number: str = ""


def clauses_of(sentence: Sentence) -> list[Clause]:
    """The clause of each token. A relative clause may interrupt another, which then goes on."""
    words = sentence.words
    starts = {end: start for start, end, finite in verb_groups(sentence) if finite}
    clauses: list[Clause] = []
    unfinished: list[Clause] = []
    reporting = None
    count = begun = 0
    for at, word in enumerate(words):
        relative = word.pos in ("PRON", "DET") and lookup_key(word.lemma) in _RELATIVES
        if not unfinished or (relative and _has_noun(words[begun:at])):
            unfinished.append(Clause(count, reported_by=reporting))
            count, begun = count + 1, at
        clause = unfinished[-1]
        if relative:
            clause.opener = "जो"
        elif at <= begun + 1 and word.pos in ("CCONJ", "SCONJ") and not clause.opener:
            clause.opener = lookup_key(word.lemma)
        clauses.append(clause)
        if word.lemma == "”" and at <= begun + 1:  # The quotation ended with the last clause.
            reporting = clause.reported_by = None
        if at + 1 in starts:
            _finish(clause, words[starts[at + 1] : at + 1], words[at + 1 : at + 3])
            if clause.says and not reporting:
                reporting = clause
            unfinished.pop()
    return clauses


def _has_noun(words: Sequence[Word]) -> bool:
    return any(word.pos in ("NOUN", "PROPN", "PRON") for word in words)


def _finish(clause: Clause, verbs: Sequence[Word], after: Sequence[Word]) -> None:
    features = "|".join(verb.features for verb in verbs)
    clause.gender = "Fem" if "Gender=Fem" in features else "Masc" * ("Gender=Masc" in features)
    clause.verb_number = "Plur" if "Number=Plur" in features else "Sing" * ("Sing" in features)
    clause.verb = verbs[0].lemma
    clause.says = verbs[0].lemma in _VERBS_OF_SAYING or any(
        word.lemma in _BEFORE_SPEECH for word in after
    )

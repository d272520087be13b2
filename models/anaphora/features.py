"""What the ranker knows of a pronoun and a candidate. Each feature reads `name=value`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from models.anaphora.candidates import Referent
from models.anaphora.kinds import Kind
from models.anaphora.phrases import Phrase
from models.anaphora.values import PronounType

PERSONAL = "personal"
"""The context that वह and यह share."""

_SUBJECTS = ("subject", "speaker")
_LIGHT_VERBS = frozenset("कर हो दे ले लगा रख उठा".split())
_STATES = frozenset(["", "है", "था", "हो", "रह", "बन", "लग"])
_COUNTS = ("0", "1", "2", "3", "4-5", "4-5", "6-8", "6-8", "6-8", *["9-14"] * 6, "15+")


@dataclass(slots=True)
class Question:
    """Which of these does the pronoun stand for, if any?"""

    contexts: tuple[str, ...]
    """Ever narrower classes of pronoun. A feature has a weight in each, and they are summed."""
    options: list[list[str]]
    """The features of each candidate, then those of having no antecedent."""


class Describer:
    def __init__(self, phrases: Sequence[Phrase]) -> None:
        self._repeats: dict[Phrase, int] = {}
        self._next: dict[Phrase, Phrase] = {}
        self._earlier: dict[Phrase, Phrase] = {}
        self._clauses = {(p.key, p.clause): p for p in phrases if not p.pronoun}
        counts: Counter[str] = Counter()
        self._counts = counts
        latest: dict[str, Phrase] = {}
        for phrase in phrases:
            if not phrase.pronoun and phrase.shape != "group":
                self._repeats[phrase] = counts[phrase.key]
                counts[phrase.key] += 1
                if earlier := latest.get(phrase.key):
                    self._next[earlier], self._earlier[phrase] = phrase, earlier
                latest[phrase.key] = phrase

    def question(self, pronoun: Phrase, referents: Sequence[Referent]) -> Question:
        options = []
        ranks: Counter[str] = Counter()
        for referent in referents:
            root, last = referent.root, referent.mentions[0]
            features = [
                *self._of_noun(root),
                *_of_mention(last),
                *_agreement(pronoun, referent),
                *_position(pronoun, last),
                *_history(pronoun, referent),
            ]
            if (again := self._next.get(root)) and again.index < pronoun.index:
                features.append(f"named again={'since' if again.index > last.index else 'before'}")
            if (clause := self._clauses.get((root.key, pronoun.clause))) and clause is not root:
                features.append("named in the clause=yes")
            if last.index < pronoun.index:
                features += _ranks(referent, ranks)
            options.append(features)
        options.append(_of_none(pronoun, ranks))
        return Question(_contexts(pronoun), options)

    def _of_noun(self, root: Phrase) -> list[str]:
        if not root.features:
            root.features = [f"kind={_kind(root)}"]
            if not root.pronoun:
                root.features += (
                    f"kind and number={root.kind} {root.number} {root.name}",
                    f"modifier={root.modifier}",
                    f"shape={root.shape}",
                    f"repeats={min(self._repeats.get(root, 0), 3)}",
                    f"frequency={_count(self._counts[root.key])}",
                    f"length={min(root.mention.end - root.mention.start, 3)}",
                    f"word={root.key}",
                )
                if earlier := self._earlier.get(root):
                    root.features.append(f"earlier role={earlier.role}")
                if root.mention.sentence == 0:
                    root.features.append(f"opening={root.role}")
        return root.features


def _kind(root: Phrase) -> str:
    return f"{root.pronoun.type} pronoun" if root.pronoun else root.kind


def _number(pronoun: Phrase) -> str:
    """वह and जो take theirs from the verb."""
    return pronoun.number or pronoun.agreement[1]


def _contexts(pronoun: Phrase) -> tuple[str, ...]:
    assert pronoun.pronoun
    kind = pronoun.pronoun.type
    if kind in (PronounType.REFLEXIVE, PronounType.PLACE):
        return "any", kind, f"{kind} {pronoun.key if kind is PronounType.PLACE else ''}"
    number, marker = _number(pronoun), pronoun.marker
    if kind in (PronounType.FIRST, PronounType.SECOND):
        return "any", kind, f"{kind} {number}", "speech"
    if kind is PronounType.RELATIVE:
        return "any", kind, f"{kind} {marker}", f"number {number}"
    # इन्हें behaves like उन्हें; it is the singular इससे that so often stands for a clause.
    family = PronounType.THIRD if number == "Plur" else kind
    owns = f"owns {pronoun.owned.kind}" if pronoun.owned else f"as {pronoun.role} {marker}"
    classes = (family, f"{kind} {number}", f"{family} {number} {marker}", f"number {number}")
    return "any", PERSONAL, *classes, owns


def _of_mention(last: Phrase) -> list[str]:
    features = [f"role={last.role}", f"marker={last.marker}"]
    if not last.pronoun:
        features.append(f"before={last.following.pos} {bool(last.marker)}")
    if last.owned:
        features.append(f"owns={last.owned.role} {last.owned.kind is Kind.PERSON}")
    elif not last.marker and last.following.pos == "VERB":
        features.append(f"before verb={last.following.lemma in _LIGHT_VERBS}")
    if last.clause.reported_by:
        features.append(f"reported={last.role}")
    return features


def _agreement(pronoun: Phrase, referent: Referent) -> list[str]:
    root = referent.root
    gender, number = root.agreement
    for mention in referent.mentions:
        gender, number = gender or mention.agreement[0], number or mention.agreement[1]
    features = [f"number={_number(pronoun)} {root.number}"]
    one_person = root.number == "Sing" and root.kind in (Kind.PERSON, Kind.NAME)
    if one_person and _number(pronoun) == "Plur" and not pronoun.key.startswith(("हम", "तुम")):
        features.append("honorific=yes")
    if pronoun.marker == "ने" or pronoun.role == "speaker":
        features.append(f"agent={_kind(root)}")
    elif pronoun.role == "subject" and pronoun.clause.verb not in _STATES:
        features.append(f"doer={_kind(root)}")
    if root.shape == "group" and pronoun.number == "Plur" and root.role:
        features.append("whole group=yes")
    if root.kind is Kind.PERSON and root.number != "Plur":
        spoke = any(mention.role == "speaker" for mention in referent.mentions)
        features.append(f"respect={_number(pronoun)} {spoke}")
    else:
        features.append(f"number and kind={_number(pronoun)} {root.number} {_kind(root)}")
    if number:
        features.append(f"verb number={_number(pronoun)} {number}")
    if own := pronoun.agreement[0]:
        if gender:
            features.append(f"verb gender={'same' if own == gender else 'other'}")
        elif root.gender:
            features.append(f"gender={'same' if own == root.gender else 'other'} {root.name}")
    return features


def _position(pronoun: Phrase, last: Phrase) -> list[str]:
    sentences = pronoun.mention.sentence - last.mention.sentence
    subject = last.role in _SUBJECTS
    clause = pronoun.clause
    if last.index > pronoun.index:
        return [
            f"follows={'subject' if last.clause is clause else last.role}",
            f"follows in speech={pronoun.quoted} {bool(clause.reported_by)}",
        ]
    if sentences:
        main = last.clause.number == 0 or last.role == "speaker"
        where = f"{min(sentences, 3)} back"
        return [
            f"sentences={min(sentences, 3)}",
            f"where={where} {last.role} {main}",
            f"across={min(sentences, 2)} {bool(clause.reported_by)} {pronoun.role} {last.role}",
            f"early={min(sentences, 2)} {clause.number == 0} {pronoun.mention.head < 3}",
            f"quotes={pronoun.quoted} {last.quoted} {last.role}",
        ]
    features = ["sentences=0", f"words={_count(pronoun.mention.head - last.mention.end)}"]
    if last.clause is clause:
        features.append(f"own clause={'subject' if subject else last.marker}")
        features.append(f"binding={subject} {pronoun.marker == 'का'} {pronoun.role}")
    elif last.clause is clause.reported_by:
        features.append(f"reporting={'speaker' if subject else last.marker}")
        if last.marker in ("से", "को") and not subject:
            features.append("addressed=yes")
        features.append(f"report={subject} {pronoun.quoted} {pronoun.role}")
    else:
        gap = min(abs(clause.number - last.clause.number), 3)
        features.append(f"other clause={gap} {subject} {clause.subject is None}")
        features.append(f"opener={clause.opener} {subject}")
        if last.clause.opener == "जो" and (
            last.key.startswith(("जो", "जि", "जह")) or last.modifier == "जो"
        ):
            features.append("correlative=yes")
    if last.modifier in ("वह", "ऐसा") or (last.pronoun and last.key in ("वह", "वे", "उन", "उस")):
        features.append("announced=yes")
    if pronoun.preceding.pos == "CCONJ" and last.mention.end + 1 == pronoun.mention.head:
        features.append("joined=yes")
    return features


def _history(pronoun: Phrase, referent: Referent) -> list[str]:
    assert pronoun.pronoun
    earlier = [mention for mention in referent.mentions if mention.pronoun]
    features = [f"pronouns={min(len(earlier), 3)}"]
    telling = (p for p in earlier if p.pronoun and p.pronoun.type is not PronounType.REFLEXIVE)
    if (before := next(telling, None)) and before.pronoun:
        features.append(f"last pronoun={before.pronoun.type} {_number(before)}")
        if before.pronoun.type is pronoun.pronoun.type:
            near = before.mention.sentence == pronoun.mention.sentence
            features.append(f"same pronoun={_number(before) == _number(pronoun)} {near}")
    if referent.familiar and not earlier:
        features.append("familiar=yes")
    if pronoun.clause.verb and pronoun.clause.verb == referent.mentions[0].clause.verb:
        features.append(f"same verb={pronoun.clause is referent.mentions[0].clause}")
    if any(mention.role == "speaker" for mention in referent.mentions):
        features.append(f"has spoken={pronoun.role == 'speaker'}")
    if referent.mentions[0].marker == pronoun.marker:
        features.append("parallel=yes")
    return features


def _ranks(referent: Referent, ranks: Counter[str]) -> list[str]:
    """How many of its like stand between it and the pronoun."""
    root = referent.root
    likes = ["any"]
    if root.kind in (Kind.PERSON, Kind.NAME):
        likes.append("person")
    elif root.kind in (Kind.BODY, Kind.PLACE):
        likes.append(root.kind)
    if root.number == "Plur":
        likes.append("plural")
    roles = {mention.role for mention in referent.mentions}
    if "speaker" in roles:
        likes.append("speaker")
    if "speaker" in roles or "subject" in roles:
        likes.append("subject")
        if "person" in likes:
            likes.append("acting person")
    features = [
        f"nearer {like}={_count(ranks[like] if like == 'any' else min(ranks[like], 3))}"
        for like in likes
    ]
    for like in likes:
        ranks[like] += 1
    return features


def _of_none(pronoun: Phrase, ranks: Counter[str]) -> list[str]:
    following = pronoun.following
    closed = following.pos not in ("NOUN", "PROPN", "ADJ", "NUM")
    return [
        "none=yes",
        f"none form={pronoun.key}",
        f"none marker={pronoun.marker}",
        f"none before={following.pos if closed else ''}",
        f"none determiner={bool(pronoun.pronoun and pronoun.pronoun.doubtful)}",
        f"none next={following.lemma}" if closed else "none before an open word=yes",
        f"none after={pronoun.preceding.pos}",
        f"none role={pronoun.role} {pronoun.clause.says}",
        f"none opener={pronoun.clause.opener}",
        f"none speech={pronoun.quoted} {bool(pronoun.clause.reported_by)}",
        f"none speaker={bool(ranks['speaker'])}",
        f"none person={bool(ranks['person'])}",
        f"none place={bool(ranks[Kind.PLACE])}",
        f"none subject={pronoun.clause.subject is None}",
    ]


def _count(number: int) -> str:
    return _COUNTS[max(min(number, len(_COUNTS) - 1), 0)]

"""A document's noun phrases and pronouns, each with its clause and its part in it."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, starmap

from models.analysis.words import NOUNS, VERBS, Word
from models.anaphora.chunking import noun_runs, postpositions_after
from models.anaphora.clauses import Clause, clauses_of
from models.anaphora.kinds import ABSTRACT, Kind, kind_of, listed_kind
from models.anaphora.pronouns import Pronoun, pronoun_at
from models.anaphora.values import Mention, Place, PronounType, Sentence
from models.text.keys import lookup_key

ANIMATE = (Kind.PERSON, Kind.NAME, Kind.ANIMAL)
ACCORDING = "के अनुसार"

_SIMPLE_MARKERS = frozenset(["ने", "को", "से", "में", "पर", "का"])
_COMPOUND_MARKERS = {
    **dict.fromkeys(["अनुसार", "मुताबिक"], ACCORDING),
    **dict.fromkeys(["द्वारा", "ओर", "तरफ"], "द्वारा"),
    **dict.fromkeys(["बाद", "पहले", "अलावा", "बावजूद", "दौरान", "तहत", "चलते", "कारण"], "के बाद"),
    **dict.fromkeys(["पास", "साथ", "लिए", "खिलाफ"], "के साथ"),
}
# X का कहना है: the possessor of these is the one who speaks.
_SAYINGS = frozenset("कहना मानना आरोप दावा तर्क विचार राय".split())
_AND = frozenset(["और", "व", "तथा", "एवं"])
_OFTEN_OBJECTS = frozenset(["यह", "यही", "वही", "ये", "जो"])
_LONGEST_RUN = 8


@dataclass(slots=True, eq=False)
class Phrase:
    mention: Mention
    key: str
    """Of the head's lemma; of the form itself for a pronoun."""
    clause: Clause
    marker: str
    """The postposition; those that are rare share one."""
    following: Word
    """The word after the phrase and its postpositions."""
    preceding: Word
    kind: Kind = Kind.THING
    pronoun: Pronoun | None = None
    name: bool = False
    number: str = ""
    gender: str = ""
    modifier: str = ""
    """Its first word's part in it: a demonstrative, a numeral, एक."""
    shape: str = ""
    """Set for a phrase that is or lies in another: group, conjunct, inner, title, aside."""
    role: str = ""
    """Subject, speaker (the subject of a verb of saying), object, or nothing."""
    agreement: tuple[str, str] = ("", "")
    """The gender and number of a verb that agrees with it."""
    owned: Phrase | None = None
    """What it is the possessor of."""
    quoted: bool = False
    index: int = 0
    features: list[str] = field(default_factory=list)
    """Those that hold whatever the pronoun, once they have been worked out."""


_EDGE = Word("", "EDGE")


def phrases_of(
    sentences: Sequence[Sentence], pronouns: Collection[Place] = (), nouns: Collection[Place] = ()
) -> list[Phrase]:
    """In the order of their ends. The places given are taken for pronouns and for nouns."""
    phrases: list[Phrase] = []
    more_pronouns, more_nouns = _by_sentence(pronouns, sentences), _by_sentence(nouns, sentences)
    for number, sentence in enumerate(sentences):
        phrases += _Reader(number, sentence).phrases(more_pronouns[number], more_nouns[number])
    for index, phrase in enumerate(phrases):
        phrase.index = index
    _settle_names([phrase for phrase in phrases if not phrase.pronoun and phrase.shape != "group"])
    return phrases


def _by_sentence(places: Collection[Place], sentences: Sequence[Sentence]) -> dict[int, list[int]]:
    """A place that the document does not have is passed over."""
    tokens = defaultdict(list)
    for number, token in places:
        if 0 <= number < len(sentences) and 0 <= token < len(sentences[number].forms):
            tokens[number].append(token)
    return tokens


def _settle_names(nouns: Sequence[Phrase]) -> None:
    """A name has one kind throughout: what a title tells, or else how the document uses it."""
    names = [noun for noun in nouns if noun.name]
    kinds = {
        **{name.key: Kind.PLACE for name in names if name.marker == "में"},
        **{name.key: Kind.PERSON for name in names if name.marker == "ने" or name.role == "speaker"},
        **{name.key: name.kind for name in reversed(names) if name.kind is not Kind.NAME},
    }
    for noun in nouns:
        if noun.kind in (Kind.NAME, *ABSTRACT):
            noun.kind = kinds.get(noun.key, noun.kind)


class _Reader:
    def __init__(self, number: int, sentence: Sentence) -> None:
        self._number, self._sentence = number, sentence
        self._words = sentence.words
        self._clauses = clauses_of(sentence)

    def phrases(self, more_pronouns: Sequence[int], more_nouns: Sequence[int]) -> list[Phrase]:
        pronouns = {
            at: pronoun
            for at, word in enumerate(self._words)
            if word.pos in ("PRON", "DET") and (pronoun := pronoun_at(self._sentence, at))
        }
        for at in more_pronouns:
            pronouns.setdefault(at, Pronoun(PronounType.THIRD, "", ""))
        nouns = [
            noun
            for run in noun_runs(self._sentence, set(pronouns))
            for noun in self._nouns(*run)
            if noun.mention.head not in pronouns
        ]
        for at in set(more_nouns) - pronouns.keys():
            if not any(n.mention.start <= at < n.mention.end for n in nouns):
                nouns.append(self._noun(at, at + 1))
        nouns.sort(key=_order)
        self._mark_appositions(nouns)
        found = [*nouns, *self._groups(nouns), *starmap(self._pronoun, pronouns.items())]
        found.sort(key=_order)
        _give_roles(found)
        for first, second in pairwise(found):
            if first.marker == "का" and second.mention.start <= first.mention.end + 1:
                first.owned = second
        self._mark_quoted(found)
        return found

    def _nouns(self, start: int, end: int) -> Iterator[Phrase]:
        """With no chunks to go by, पुलिस आरोपी को may be one phrase or two: both are offered."""
        words = self._words
        if not self._sentence.chunks:
            for at in range(max(start, end - _LONGEST_RUN), end - 1):
                if words[at].pos in NOUNS and words[at + 1].pos == "NOUN":
                    kind = listed_kind(words[at].lemma)
                    if words[at].pos == "PROPN" or kind in (Kind.PERSON, Kind.BODY, Kind.ANIMAL):
                        inner = self._noun(start, at + 1)
                        inner.shape = "inner"
                        yield inner
        yield self._noun(start, end)

    def _phrase(self, start: int, end: int, key: str, marker: str = "") -> Phrase:
        words = self._words
        after = postpositions_after(words, end)
        if after:
            lemmas = [lookup_key(words[at].lemma) for at in after]
            compound = next(filter(None, map(_COMPOUND_MARKERS.get, lemmas)), "other")
            simple = not marker and len(after) == 1 and lemmas[0] in _SIMPLE_MARKERS
            marker = lemmas[0] if simple else compound
        phrase = Phrase(
            Mention(self._number, start, end, end - 1),
            key,
            self._clauses[end - 1],
            marker,
            words[after.stop] if after.stop < len(words) else _EDGE,
            words[start - 1] if start else _EDGE,
        )
        if marker == "का" and _SAYINGS.intersection(self._sentence.forms[after.stop :][:2]):
            phrase.marker = ACCORDING
        return phrase

    def _pronoun(self, at: int, pronoun: Pronoun) -> Phrase:
        phrase = self._phrase(at, at + 1, lookup_key(self._sentence.forms[at]), pronoun.marker)
        phrase.pronoun, phrase.number = pronoun, pronoun.number
        return phrase

    def _noun(self, start: int, end: int) -> Phrase:
        head, first = self._words[end - 1], self._words[start]
        phrase = self._phrase(start, end, lookup_key(head.lemma))
        phrase.kind = kind_of(self._sentence, phrase.mention)
        phrase.name = head.pos == "PROPN" or phrase.kind is Kind.NAME
        phrase.gender = "Fem" if "Gender=Fem" in head.features else "Masc"
        if ("Number=Plur" in head.features or head.lemma == "लोग") and (
            not phrase.name or self._sentence.forms[end - 1].endswith("ों")
        ):
            phrase.number = "Plur"
        elif phrase.name or phrase.marker or phrase.gender == "Fem":
            phrase.number = "Sing"  # A masculine noun with no postposition is the same in both.
        if first.pos in ("DET", "PRON", "NUM", "ADJ"):
            plain = first.lemma in ("यह", "वह", "जो", "एक", "कोई", "ऐसा")
            phrase.modifier = lookup_key(first.lemma) if plain else first.pos
        return phrase

    def _mark_appositions(self, nouns: Sequence[Phrase]) -> None:
        for first, second in pairwise(nouns):
            if second.preceding.lemma == "(":
                second.shape = "aside"
            elif (
                first.mention.end == second.mention.start
                and first.kind is Kind.PERSON
                and not first.name
                and second.name
                and second.kind in ANIMATE
            ):
                first.shape, second.kind = "title", Kind.PERSON

    def _groups(self, nouns: Sequence[Phrase]) -> Iterator[Phrase]:
        """राम और श्याम, with the conjunction as its head."""
        whole = [noun for noun in nouns if noun.shape != "inner"]
        for at, (before, last) in enumerate(pairwise(whole)):
            between = before.mention.end
            if last.mention.start != between + 1 or self._words[between].lemma not in _AND:
                continue
            if before.kind in ANIMATE and last.kind not in ANIMATE:  # लड़का और लड़की बगीचे में
                inner = (n for n in nouns if n.mention.start == between + 1 and n.kind in ANIMATE)
                last = next(inner, last)
            members = [before, last]
            for earlier in reversed(whole[max(at - _LONGEST_RUN, 0) : at]):
                adjacent = earlier.mention.end + 1 == members[0].mention.start
                if not (adjacent and earlier.following.lemma == "," and not earlier.marker):
                    break
                members.insert(0, earlier)
            group = self._phrase(members[0].mention.start, last.mention.end, last.key)
            group.mention = group.mention._replace(head=between)
            group.kind, group.name, group.number, group.shape = (
                last.kind,
                last.name,
                "Plur",
                "group",
            )
            for member in members:
                member.shape, member.marker = "conjunct", group.marker
            yield group

    def _mark_quoted(self, phrases: Sequence[Phrase]) -> None:
        marks = [at for at, word in enumerate(self._words) if word.lemma in ('"', "“", "”")]
        if marks:
            begins_inside = self._words[marks[0]].lemma == "”" or marks[0] >= len(self._words) - 2
            for phrase in phrases:
                phrase.quoted = sum(at < phrase.mention.head for at in marks) % 2 != begins_inside


def _order(phrase: Phrase) -> tuple[int, int]:
    return phrase.mention.end, -phrase.mention.start


def _give_roles(phrases: Sequence[Phrase]) -> None:
    by_clause: dict[Clause, list[Phrase]] = {}
    for phrase in phrases:
        if _can_be_argument(phrase):
            by_clause.setdefault(phrase.clause, []).append(phrase)
    for clause, members in by_clause.items():
        subject = _subject(members)
        for phrase in members:
            speaks = phrase.marker == ACCORDING or (phrase is subject and clause.says)
            if speaks and not clause.reported_by and (phrase.marker or _can_act(phrase)):
                phrase.role = "speaker"
            elif speaks or phrase is subject:
                phrase.role = "subject"
            elif not phrase.marker:
                phrase.role = "object"
        if subject:
            clause.subject = subject.mention
            if not subject.marker:  # With ने or को, the verb agrees with the object.
                subject.agreement = clause.gender, clause.verb_number


def _can_be_argument(phrase: Phrase) -> bool:
    if phrase.pronoun:
        return phrase.pronoun.type not in (PronounType.PLACE, PronounType.REFLEXIVE)
    return phrase.kind is not Kind.TIME and phrase.shape in ("", "group", "inner")


def _can_act(phrase: Phrase) -> bool:
    """A country acts as its government does."""
    return bool(phrase.pronoun) or phrase.name or phrase.kind in (*ANIMATE, Kind.BODY)


def _subject(members: Sequence[Phrase]) -> Phrase | None:
    if agent := next((phrase for phrase in members if phrase.marker == "ने"), None):
        return agent
    bare = [phrase for phrase in members if not phrase.marker]
    if personal := next((p for p in bare if p.pronoun and p.key not in _OFTEN_OBJECTS), None):
        return personal
    acting = list(filter(_can_act, bare))
    if acting and (acting[0].shape != "inner" or acting[0].kind in ANIMATE):
        return acting[0]
    # One who must, knows or feels takes को: राम को जाना है.
    for phrase in members:
        if phrase.marker == "को" and _can_act(phrase):
            return phrase
    return next((p for p in [*acting, *bare] if p.following.pos not in VERBS), None) or next(
        iter(bare), None
    )

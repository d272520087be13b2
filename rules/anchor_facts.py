"""The facts that the anchor layer's rules test, by Anusaaraka's word ids."""

from collections.abc import Callable, Container, Iterator, Sequence
from itertools import product

from models.alignment.anchors import AnchorKind
from models.analysis.hindi.groups import word_groups
from models.corpus.pair import Language, Link
from models.corpus.status import decided
from models.formats.anchor_facts import format_anchor_facts
from models.formats.anchor_groups import GROUP_FACT, groups_by_head
from models.formats.clips_facts import Fact
from models.resources.anchors import Anchors, Openings, anchors_in, is_candidate
from models.resources.antecedents import findings_in
from models.resources.protocol import Evidence, Output, ResourceInfo
from models.text import wx
from models.text.tokens import is_punctuation, word_ids
from rules.vocabulary import FactType

LINKED = "linked"
NOTHING = 0
"""The id that a word with no counterpart is linked to, and the head of the root."""

_SILENT = Output()
_WORD_ANCHOR = "anchor_type-english_id-hindi_id"
_PHRASE_ANCHOR = "anchor_type-english_ids-mfs-hindi_ids"


class AnchorFacts:
    """One pair's facts. `english` and `hindi` give each token's id; punctuation has none."""

    def __init__(self, evidence: Evidence, voters: Sequence[ResourceInfo]) -> None:
        self._evidence, self._voters, self.pair = evidence, voters, evidence.pair
        self._anchors = evidence.outputs.get(Anchors.info.name, _SILENT)
        self.english = _english_ids(self.pair.english.forms)
        self.hindi = word_ids(self.pair.hindi.forms)
        self._openings = Openings(self.pair)
        self.starting = [
            Link(anchor.english, anchor.hindi)
            for anchor in self._anchors.proposals
            if anchor.origin == AnchorKind.STARTING
        ]

    def is_open(self, english: int, hindi: int) -> bool:
        """Whether the decisions leave the tokens at these positions free to be linked."""
        return self._openings.allows((english,), (hindi,))

    def named(self, names: Container[str]) -> list[Fact]:
        return [
            (kind.name, *fields)
            for kind, make in _MAKERS.items()
            if kind.name in names
            for fields in make(self)
        ]

    def _linked(self) -> Iterator[Fact]:
        english, hindi = set(), set()
        for link in (*self.starting, *self.pair.annotation.links):
            for i, j in link.cells():
                if (source := self.english[i]) and (target := self.hindi[j]):
                    english.add(i)
                    hindi.add(j)
                    yield source, target
        for at in sorted(decided(self.pair, Language.ENGLISH) - english):
            if source := self.english[at]:
                yield source, NOTHING
        for at in sorted(decided(self.pair, Language.HINDI) - hindi):
            if target := self.hindi[at]:
                yield NOTHING, target

    def _candidates(self) -> Iterator[Fact]:
        for anchor in self._anchors.proposals:
            if anchor.origin == AnchorKind.POTENTIAL and (hindi := _ids(self.hindi, anchor.hindi)):
                for word in _ids(self.english, anchor.english):
                    yield word, round(100 * anchor.score), *hindi

    def _proposed(self) -> Iterator[Fact]:
        anchored = {cell for link in self.starting for cell in link.cells()}
        for voter in self._voters:
            for proposal in self._evidence.outputs.get(voter.name, _SILENT).proposals:
                if is_candidate(voter, proposal):
                    continue
                for i, j in product(proposal.english, proposal.hindi):
                    source, target = self.english[i], self.hindi[j]
                    if source and target and (i, j) not in anchored and self.is_open(i, j):
                        yield source, round(100 * proposal.score), target, voter.name

    def _english_words(self) -> Iterator[Fact]:
        for id_, word in zip(self.english, self._evidence.analysis.english, strict=True):
            if id_:
                head = NOTHING if word.head is None else self.english[word.head] or NOTHING
                yield id_, word.lemma.lower(), word.pos, word.relation or "dep", head

    def _hindi_words(self) -> Iterator[Fact]:
        words = self._evidence.analysis.hindi
        for number, group in enumerate(word_groups(self.pair.hindi.forms, words), 1):
            for at in group.positions:
                if id_ := self.hindi[at]:
                    yield id_, words[at].lemma, words[at].pos, number

    def _antecedents(self) -> Iterator[Fact]:
        for each in findings_in(self._evidence).antecedents:
            if id_ := self.hindi[each.hindi]:
                here = None if each.position is None else self.hindi[each.position]
                yield id_, round(100 * each.confidence), each.word.lemma, here or NOTHING

    def _antecedent_links(self) -> Iterator[Fact]:
        for link in findings_in(self._evidence).links:
            for i, j in product(link.english, link.hindi):
                if (source := self.english[i]) and (target := self.hindi[j]) and self.is_open(i, j):
                    yield source, round(100 * link.score), target

    def _english_forms(self) -> Iterator[Fact]:
        return (
            (i, form) for i, form in zip(self.english, self.pair.english.forms, strict=True) if i
        )

    def _hindi_forms(self) -> Iterator[Fact]:
        forms = zip(self.hindi, self.pair.hindi.forms, strict=True)
        return ((id_, wx.encode(form)) for id_, form in forms if id_)

    def _groups(self) -> Iterator[Fact]:
        groups = groups_by_head(self.pair.hindi.forms, self._evidence.analysis.hindi)
        return ((head, *ids) for head, ids in groups.items())

    def _anusaaraka(self, name: str) -> Iterator[Fact]:
        ids = word_ids(self.pair.english.forms)
        anchors = (each.renumbered(ids, self.hindi) for each in anchors_in(self._anchors, len(ids)))
        for line in format_anchor_facts(filter(None, anchors)).splitlines():
            head, *fields = line.strip("()").split()
            if head == name:
                yield tuple(int(field) if field.isdigit() else field for field in fields)


def _english_ids(forms: Sequence[str]) -> list[int | None]:
    """Anusaaraka has no id for a possessive 's, so it takes its word's, negated."""
    ids = word_ids(forms)
    for at, host in enumerate(ids[:-1], 1):
        if host and not ids[at] and not is_punctuation(forms[at]):
            ids[at] = -host
    return ids


def _ids(ids: Sequence[int | None], positions: Sequence[int]) -> list[int]:
    return [id_ for at in positions if (id_ := ids[at])]


def _kind(name: str, fields: str, explanation: str) -> FactType:
    return FactType(name, "output" if name == LINKED else "input", (*fields.split(),), explanation)


# The links come first: given before the words, they spare CLIPS matches that they would undo.
_MAKERS: dict[FactType, Callable[[AnchorFacts], Iterator[Fact]]] = {
    _kind(
        LINKED,
        "english_id hindi_id",
        "The two words go together: a starting anchor, your decision or a rule's conclusion. "
        "The id 0 stands for no counterpart.",
    ): AnchorFacts._linked,
    _kind(
        "candidate",
        "english_id percent hindi_ids...",
        "One candidate of a potential anchor, with the trusted resources' best score for it.",
    ): AnchorFacts._candidates,
    _kind(
        "proposed",
        "english_id percent hindi_id resource",
        "A link from a weak resource, such as statistical or encoder, or one that a trusted "
        "resource doubts. Starting anchors are left out.",
    ): AnchorFacts._proposed,
    _kind(
        "english",
        "id root tag relation head_id",
        "An English word, with its Universal Dependencies tag and relation. "
        "The possessive 's of word 3 has the id -3.",
    ): AnchorFacts._english_words,
    _kind(
        "hindi",
        "id root tag group",
        "A Hindi word: its root in Devanagari, its tag, and the number of its word group.",
    ): AnchorFacts._hindi_words,
    _kind(
        "antecedent",
        "hindi_id percent root antecedent_id",
        "What a Hindi pronoun stands for: the noun's root in Devanagari, and its id, "
        "or 0 if it is in another sentence.",
    ): AnchorFacts._antecedents,
    _kind(
        "antecedent_link",
        "english_id percent hindi_id",
        "One language has a pronoun where the other has the noun that it stands for.",
    ): AnchorFacts._antecedent_links,
    _kind("E_wordid-word", "id word", "An English word as written."): AnchorFacts._english_forms,
    _kind("H_wordid-word", "id word", "A Hindi word as written, in WX."): AnchorFacts._hindi_forms,
    _kind(
        GROUP_FACT,
        "head_id ids...",
        "A Hindi word group, after the word that bears its meaning.",
    ): AnchorFacts._groups,
    _kind(
        _WORD_ANCHOR,
        "type english_id hindi_ids...",
        "A word's anchor before any rule has fired: anchor (starting), potential or unknown.",
    ): lambda facts: facts._anusaaraka(_WORD_ANCHOR),
    _kind(
        _PHRASE_ANCHOR,
        "type first_id last_id mfs hindi_ids...",
        "The anchor of an English multi-word, before any rule has fired.",
    ): lambda facts: facts._anusaaraka(_PHRASE_ANCHOR),
}
ANCHOR_FACT_TYPES = {kind.name: kind for kind in _MAKERS}

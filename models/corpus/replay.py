"""A pair as it stands: its imported text with the decisions in force replayed in order."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from models.corpus import decisions as d
from models.corpus.coreference import CoreferenceReplay
from models.corpus.pair import Annotation, Language, Link, Outside, Pair, Sentence, WordCorrection


class _Group(Struct, frozen=True):
    """A link by token ids."""

    english: frozenset[int]
    hindi: frozenset[int]
    intended: str | None = None
    flagged: bool = False
    in_bulk: bool = False


class _Replay:
    def __init__(self, imported: Pair) -> None:
        self.sides = {language: imported.side(language) for language in Language}
        self.groups: list[_Group] = []
        self.rejected: set[tuple[int, int]] = set()
        self.words: dict[tuple[Language, int], WordCorrection] = {}
        self.imported_words: dict[Language, d.ImportedWords] = {}
        self.imported_facts = d.ImportedFacts((), ())
        self.outside: dict[str, d.OutsideOutput] = {}
        self.coreference = CoreferenceReplay()
        self.bad_pair = False
        self.note = ""

    def apply(self, decision: d.PairDecision) -> None:
        match decision:
            case d.Confirm(english, hindi):
                self._claim(_Group(frozenset(english), frozenset(hindi)))
            case d.AcceptInBulk(links):
                for english, hindi in links:
                    self._claim(_Group(frozenset(english), frozenset(hindi), in_bulk=True))
            case d.Flag(english, hindi):
                self._claim(_Group(frozenset(english), frozenset(hindi), flagged=True))
            case d.WrongReference(english, hindi, meaning):
                self._claim(_Group(frozenset(english), frozenset(hindi), meaning))
            case d.Reject(english, hindi):
                self.rejected.update((e, h) for e in english for h in hindi)
                self.groups = [
                    group
                    for group in self.groups
                    if group.english.isdisjoint(english) or group.hindi.isdisjoint(hindi)
                ]
            case d.Reopen(english, hindi):
                self._release(frozenset(english), frozenset(hindi))
                self.rejected = {
                    (e, h) for e, h in self.rejected if e not in english and h not in hindi
                }
            case d.BadPair(bad):
                self.bad_pair = bad
            case d.Note(text):
                self.note = text
            case d.Edit():
                self._edit(decision)
            case d.CorrectWord(correction):
                self.words[correction.language, correction.token] = correction
            case d.ImportedWords():
                self.imported_words[decision.language] = decision
            case d.ImportedFacts():
                self.imported_facts = decision
            case d.OutsideOutput():
                self.outside[decision.system] = decision
            case d.Mention() | d.Refer() | d.RejectAntecedent() | d.ReopenPronoun():
                self.coreference.apply(decision)

    def _claim(self, group: _Group) -> None:
        self._release(group.english, group.hindi)
        self.rejected -= {(e, h) for e in group.english for h in group.hindi}
        self.groups.append(group)

    def _release(self, english: frozenset[int], hindi: frozenset[int]) -> None:
        kept = []
        for group in self.groups:
            if group.english & english or group.hindi & hindi:
                rest = replace(group, english=group.english - english, hindi=group.hindi - hindi)
                # Losing a whole side leaves the other undecided, not without counterpart.
                if (group.english and not rest.english) or (group.hindi and not rest.hindi):
                    continue
                group = rest
            kept.append(group)
        self.groups = kept

    def _edit(self, edit: d.Edit) -> None:
        self.sides[edit.language] = Sentence.of(edit.text, edit.spans, edit.ids)
        if edit.language is Language.HINDI:
            self.coreference.follow(edit.successors)
        for index, group in enumerate(self.groups):
            sides = {Language.ENGLISH: group.english, Language.HINDI: group.hindi}
            old = sides[edit.language]
            if not old.isdisjoint(edit.successors):
                sides[edit.language] = frozenset(
                    new for token in old for new in edit.successors.get(token, (token,))
                )
                self.groups[index] = _Group(
                    sides[Language.ENGLISH], sides[Language.HINDI], group.intended, flagged=True
                )

    def annotation(self) -> Annotation:
        at = {
            language: {token: position for position, token in enumerate(sentence.ids)}
            for language, sentence in self.sides.items()
        }
        english, hindi = at[Language.ENGLISH], at[Language.HINDI]

        def cells(by_id: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
            return [(english[e], hindi[h]) for e, h in by_id if e in english and h in hindi]

        links, in_bulk, flagged, corrections = [], [], [], []
        for group in self.groups:
            link = Link(
                tuple(sorted(english[token] for token in group.english)),
                tuple(sorted(hindi[token] for token in group.hindi)),
            )
            if not (link.english or link.hindi):
                continue
            if group.flagged:
                flagged.append(link)
            elif group.intended is None:
                links.append(link)
                if group.in_bulk:
                    in_bulk.append(link)
            else:
                corrections.append((link, group.intended))
        return Annotation(
            links=tuple(sorted(links)),
            in_bulk=frozenset(in_bulk),
            rejected=frozenset(cells(self.rejected)),
            flagged=tuple(sorted(flagged)),
            corrections=tuple(sorted(corrections)),
            bad_pair=self.bad_pair,
            note=self.note,
            words=tuple(
                _placed(word, at[word.language])
                for word in self.words.values()
                if word.token in at[word.language]
            ),
            imported_words={
                language: imported.words
                for language, imported in self.imported_words.items()
                if imported.ids == self.sides[language].ids
            },
            imported_facts=(
                self.imported_facts.facts
                if self.imported_facts.ids == self.sides[Language.ENGLISH].ids
                else ()
            ),
            outside={
                system: Outside(tuple(cells(output.cells)), output.translation)
                for system, output in self.outside.items()
            },
            coreference=self.coreference.placed(hindi),
        )


def _placed(word: WordCorrection, positions: dict[int, int]) -> WordCorrection:
    word = replace(word, token=positions[word.token])
    if word.head is None:
        return word
    if word.head in positions:
        return replace(word, head=positions[word.head])
    return replace(word, head=None, relation=None)


def replay(imported: Pair, decisions: Iterable[d.PairDecision]) -> Pair:
    state = _Replay(imported)
    for decision in decisions:
        if isinstance(decision, d.Retire):
            return imported
        state.apply(decision)
    english, hindi = state.sides[Language.ENGLISH], state.sides[Language.HINDI]
    return Pair(imported.id, english, hindi, state.annotation())

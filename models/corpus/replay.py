"""A pair as it stands: its imported text with the decisions in force replayed in order."""

from collections.abc import Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from models.corpus import decisions as d
from models.corpus.pair import Annotation, Language, Link, Pair, Sentence, WordCorrection


@dataclass(frozen=True)
class _Group:
    """A link by token ids."""

    english: frozenset[int]
    hindi: frozenset[int]
    intended: str | None = None
    flagged: bool = False


class _Replay:
    def __init__(self, imported: Pair) -> None:
        self.sides = {language: imported.side(language) for language in Language}
        self.groups: list[_Group] = []
        self.rejected: set[tuple[int, int]] = set()
        self.words: dict[tuple[Language, int], WordCorrection] = {}
        self.bad_pair = False
        self.note = ""

    def apply(self, decision: d.PairDecision) -> None:
        match decision:
            case d.Confirm(english, hindi):
                self._claim(_Group(frozenset(english), frozenset(hindi)))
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

    def _claim(self, group: _Group) -> None:
        self._release(group.english, group.hindi)
        self.rejected -= {(e, h) for e in group.english for h in group.hindi}
        self.groups.append(group)

    def _release(self, english: frozenset[int], hindi: frozenset[int]) -> None:
        kept = []
        for group in self.groups:
            if group.english & english or group.hindi & hindi:
                rest = _Group(
                    group.english - english, group.hindi - hindi, group.intended, group.flagged
                )
                # Losing a whole side leaves the other undecided, not without counterpart.
                if (group.english and not rest.english) or (group.hindi and not rest.hindi):
                    continue
                group = rest
            kept.append(group)
        self.groups = kept

    def _edit(self, edit: d.Edit) -> None:
        self.sides[edit.language] = Sentence.of(edit.text, edit.spans, edit.ids)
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
        links, flagged, corrections = [], [], []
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
            else:
                corrections.append((link, group.intended))
        return Annotation(
            links=tuple(sorted(links)),
            rejected=frozenset(
                (english[e], hindi[h]) for e, h in self.rejected if e in english and h in hindi
            ),
            flagged=tuple(sorted(flagged)),
            corrections=tuple(sorted(corrections)),
            bad_pair=self.bad_pair,
            note=self.note,
            words=tuple(
                _placed(word, at[word.language])
                for word in self.words.values()
                if word.token in at[word.language]
            ),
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
        state.apply(decision)
    english, hindi = state.sides[Language.ENGLISH], state.sides[Language.HINDI]
    return Pair(imported.id, english, hindi, state.annotation())

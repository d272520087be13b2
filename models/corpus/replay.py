"""A pair as it stands: its imported text with the decisions in force replayed in order.

A decision replaces only what its annotator could see. What was decided apart stays side by side.
"""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from models.corpus import decisions as d
from models.corpus.coreference import CoreferenceReplay
from models.corpus.differences import Claim, contested, extent, sift
from models.corpus.pair import Annotation, Language, Link, Outside, Pair, WordCorrection
from models.corpus.record import NOBODY, Made, MadeBy
from models.corpus.wording import Wording


class _Group(Struct, frozen=True):
    """A link by token ids."""

    english: frozenset[int]
    hindi: frozenset[int]
    by: MadeBy
    intended: str | None = None
    flagged: bool = False
    in_bulk: bool = False


class Replay:
    def __init__(self, imported: Pair) -> None:
        self._id = imported.id
        self._english, self._hindi = Wording(imported.english), Wording(imported.hindi)
        self._groups: list[_Group] = []
        self._rejected: dict[tuple[int, int], list[MadeBy]] = {}
        self._words: dict[tuple[Language, int], WordCorrection] = {}
        self._imported_words: dict[Language, d.ImportedWords] = {}
        self._imported_facts = d.ImportedFacts((), ())
        self._outside: dict[str, d.OutsideOutput] = {}
        self._coreference = CoreferenceReplay()
        self._forked = self._text_disputed = False
        self.marks: list[tuple[MadeBy, bool]] = []
        """Those who have said whether the pair is bad."""
        self.notes: list[tuple[MadeBy, str]] = []

    @classmethod
    def of(cls, imported: Pair, made: Sequence[Made]) -> Replay:
        """A disputed answer is held back. Of disputed texts the last stands, as one must."""
        state, held = cls(imported), []
        if any(each.by.sides for each in made):
            disputed = [each for answers in contested(made) for each in answers]
            held = [each for each in disputed if not isinstance(each.decision, d.Edit)]
            state._forked, state._text_disputed = True, len(held) < len(disputed)
        for each in made:
            if each not in held:
                state.apply(each.decision, each.by)
        return state

    def apply(self, decision: d.Decision, by: MadeBy) -> None:
        match decision:
            case d.Confirm(english, hindi):
                self._claim(_Group(frozenset(english), frozenset(hindi), by))
            case d.AcceptInBulk(links):
                for english, hindi in links:
                    self._claim(_Group(frozenset(english), frozenset(hindi), by, in_bulk=True))
            case d.Flag(english, hindi):
                self._claim(_Group(frozenset(english), frozenset(hindi), by, flagged=True))
            case d.WrongReference(english, hindi, meaning):
                self._claim(_Group(frozenset(english), frozenset(hindi), by, meaning))
            case d.Reject(english, hindi):
                self._reject(self._current(_Group(frozenset(english), frozenset(hindi), by)))
            case d.Reopen(english, hindi):
                group = self._current(_Group(frozenset(english), frozenset(hindi), by))
                self._release(group)
                self._allow(
                    [(e, h) for e, h in self._rejected if e in group.english or h in group.hindi],
                    by,
                )
            case d.BadPair(bad):
                self.marks = [*(it for it in self.marks if it[0].apart_from(by)), (by, bad)]
            case d.Note(text, adds):
                self.notes = [it for it in self.notes if adds or it[0].apart_from(by)]
                self.notes += [(by, text)] if text else []
            case d.Edit():
                self._edit(decision, by)
            case d.CorrectWord(correction):
                self._words[correction.language, correction.token] = correction
            case d.ImportedWords():
                self._imported_words[decision.language] = decision
            case d.ImportedFacts():
                self._imported_facts = decision
            case d.OutsideOutput():
                self._outside[decision.system] = decision
            case d.Mention() | d.Refer() | d.RejectAntecedent() | d.ReopenPronoun():
                self._coreference.apply(decision)

    def _wording(self, language: Language) -> Wording:
        return self._english if language is Language.ENGLISH else self._hindi

    def _current(self, group: _Group) -> _Group:
        """In the text that stands, though its annotator may have seen another."""
        if self._english.has(group.english) and self._hindi.has(group.hindi):
            return group
        english, same_english = self._english.find(group.english)
        hindi, same_hindi = self._hindi.find(group.hindi)
        if same_english and same_hindi:
            return replace(group, english=english, hindi=hindi)
        return _Group(english, hindi, group.by, group.intended, flagged=True)

    def _claim(self, group: _Group) -> None:
        group = self._current(group)
        self._release(group)
        if self._rejected:
            self._allow([(e, h) for e in group.english for h in group.hindi], group.by)
        self._groups.append(group)

    def _reject(self, refused: _Group) -> None:
        cells = [(e, h) for e in refused.english for h in refused.hindi]
        self._allow(cells, refused.by)
        for cell in cells:
            self._rejected.setdefault(cell, []).append(refused.by)
        self._groups = [
            group
            for group in self._groups
            if group.english.isdisjoint(refused.english)
            or group.hindi.isdisjoint(refused.hindi)
            or group.by.apart_from(refused.by)
        ]

    def _allow(self, cells: Iterable[tuple[int, int]], by: MadeBy) -> None:
        for cell in cells:
            if unseen := [each for each in self._rejected.pop(cell, ()) if each.apart_from(by)]:
                self._rejected[cell] = unseen

    def _release(self, taker: _Group) -> None:
        english, hindi, kept = taker.english, taker.hindi, []
        for group in self._groups:
            touched = group.english & english or group.hindi & hindi
            if touched and not group.by.apart_from(taker.by):
                rest = replace(group, english=group.english - english, hindi=group.hindi - hindi)
                # Losing a whole side leaves the other undecided, not without counterpart.
                if (group.english and not rest.english) or (group.hindi and not rest.hindi):
                    continue
                group = rest
            kept.append(group)
        self._groups = kept

    def _edit(self, edit: d.Edit, by: MadeBy) -> None:
        self._wording(edit.language).apply(edit, by)
        if edit.language is Language.HINDI:
            self._coreference.follow(edit.successors)
        for index, group in enumerate(self._groups):
            sides = {Language.ENGLISH: group.english, Language.HINDI: group.hindi}
            old = sides[edit.language]
            if not old.isdisjoint(edit.successors):
                sides[edit.language] = frozenset(
                    new for token in old for new in edit.successors.get(token, (token,))
                )
                english, hindi = sides.values()
                group = _Group(english, hindi, group.by, group.intended, flagged=True)
            self._groups[index] = self._current(group)

    def claims(self) -> list[Claim]:
        """By position: rejections, then links from the oldest on, disputed or not."""
        english, hindi = self._english, self._hindi
        claims = [
            Claim(Link((english.at[e],), (hindi.at[h],)), by, rejects=True)
            for (e, h), makers in sorted(self._rejected.items())
            if e in english.at and h in hindi.at
            for by in makers
        ]
        for group in self._groups:
            link = Link(english.positions(group.english), hindi.positions(group.hindi))
            if link.english or link.hindi:
                claims.append(Claim(link, group.by, group.intended, group.flagged, group.in_bulk))
        return claims

    def doubters(self) -> list[MadeBy]:
        """Those who worked on the pair, or called it good, while another called it bad."""
        bad = [by for by, is_bad in self.marks if is_bad]
        others = [by for by, is_bad in self.marks if not is_bad]
        others += [group.by for group in self._groups if not group.in_bulk] if bad else []
        return [by for by in others if any(map(by.apart_from, bad))]

    def pair(self) -> Pair:
        return Pair(self._id, self._english.sentence, self._hindi.sentence, self._annotation())

    def _annotation(self) -> Annotation:
        english, hindi = self._english.at, self._hindi.at
        claims, disputes = sift(self.claims()) if self._forked else (self.claims(), [])
        links, in_bulk, flagged, corrections, rejected = [], [], [], [], []
        for claim in claims:
            if claim.rejects:
                rejected += claim.link.cells()
            elif claim.flagged:
                flagged.append(claim.link)
            elif claim.intended is None:
                links.append(claim.link)
                if claim.in_bulk:
                    in_bulk.append(claim.link)
            else:
                corrections.append((claim.link, claim.intended))
        return Annotation(
            links=tuple(sorted(links)),
            in_bulk=frozenset(in_bulk),
            rejected=frozenset(rejected),
            flagged=tuple(sorted(flagged)),
            corrections=tuple(sorted(corrections)),
            bad_pair=any(bad for _, bad in self.marks),
            note=_joined([text for _, text in self.notes]),
            words=tuple(
                _placed(word, at)
                for word in self._words.values()
                if word.token in (at := self._wording(word.language).at)
            ),
            imported_words={
                language: imported.words
                for language, imported in self._imported_words.items()
                if imported.ids == self._wording(language).sentence.ids
            },
            imported_facts=(
                self._imported_facts.facts
                if self._imported_facts.ids == self._english.sentence.ids
                else ()
            ),
            outside={
                system: Outside(
                    tuple(
                        (english[e], hindi[h]) for e, h in it.cells if e in english and h in hindi
                    ),
                    it.translation,
                )
                for system, it in self._outside.items()
            },
            coreference=self._coreference.placed(hindi),
            disputed=tuple(map(extent, disputes)),
            in_dispute=self._forked and bool(disputes or self._text_disputed or self.doubters()),
        )


def _joined(notes: Sequence[str]) -> str:
    """A note that a split gave to both halves is there once when they are merged again."""
    lines: list[str] = []
    for note in notes:
        lines += [line for line in note.split("\n") if not line or line not in lines]
    return "\n".join(lines)


def _placed(word: WordCorrection, positions: dict[int, int]) -> WordCorrection:
    word = replace(word, token=positions[word.token])
    if word.head is None:
        return word
    if word.head in positions:
        return replace(word, head=positions[word.head])
    return replace(word, head=None, relation=None)


def replay_made(imported: Pair, made: Sequence[Made]) -> Pair:
    if any(isinstance(each.decision, d.Retire) for each in made):
        return imported
    return Replay.of(imported, made).pair()


def replay(imported: Pair, decisions: Iterable[d.PairDecision]) -> Pair:
    """Of decisions that were made one after another."""
    return replay_made(imported, [Made(NOBODY, each) for each in decisions])

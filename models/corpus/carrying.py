"""The decisions on old pairs, said again of the pairs that take their place."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain

from msgspec.structs import replace

from models.corpus import decisions as d
from models.corpus.differences import Claim
from models.corpus.drafts import Draft
from models.corpus.pair import Keyed, Language, Link, Pair
from models.corpus.record import NOBODY, Made, MadeBy
from models.corpus.replay import Replay

Place = tuple[int, int]
"""A draft's number and a token's position in it."""


class Carrier:
    """Follows tokens from the old pairs into the drafts."""

    def __init__(self, drafts: Sequence[Draft]) -> None:
        self._drafts = drafts
        self._heirs: dict[int, list[int]] = defaultdict(list)
        for number, draft in enumerate(drafts):
            for source in draft.sources:
                self._heirs[source].append(number)

    def heirs(self, pair: Pair) -> list[int]:
        """The drafts made from the pair."""
        return self._heirs.get(pair.id, [])

    def main_heir(self, pair: Pair) -> int | None:
        """The draft with most of the pair's English, which gets what was said of all of it."""
        places = (self.place(pair, Language.ENGLISH, at) for at in range(len(pair.english.ids)))
        counts = Counter(place[0] for place in places if place)
        return max(self.heirs(pair), key=counts.__getitem__, default=None)

    def place(self, pair: Pair, language: Language, at: int) -> Place | None:
        """Where a token stands now, if it is unchanged."""
        for number in self.heirs(pair):
            if (new := self._drafts[number].side(language).kept.get((pair.id, at))) is not None:
                return number, new
        return None

    def together(self, pair: Pair, link: Link) -> tuple[int, Link] | None:
        """The link in its draft, if all its tokens are unchanged and in that one."""
        english, hindi = (
            [self.place(pair, language, at) for at in link.side(language)] for language in Language
        )
        numbers = {place and place[0] for place in (*english, *hindi)}
        if len(numbers) != 1 or (number := numbers.pop()) is None:
            return None
        return number, Link(*(tuple(sorted(p[1] for p in side if p)) for side in (english, hindi)))

    def judgements(self, old: Sequence[Pair], states: Mapping[int, Replay]) -> list[list[Made]]:
        """For each draft its links, notes and whether it is bad, each by its own annotator."""
        made: list[list[Made]] = [[] for _ in self._drafts]
        for pair in old:
            state = states[pair.id]
            for number, each in self._links(pair, state.claims()):
                made[number].append(each)
            doubters = state.doubters()
            for number in self.heirs(pair):
                for by, bad in state.marks:
                    if bad or by in doubters:
                        made[number].append(Made(by, d.BadPair(bad)))
                made[number] += [Made(by, d.Note(text, adds=True)) for by, text in state.notes]
        return [sorted(each, key=_precedence) for each in made]

    def decisions(self, pair: Pair) -> Iterator[tuple[int, d.Decision]]:
        """Those on the pair's words, each with its draft's number."""
        return chain(self._analysis(pair), self._chains(pair))

    def maker(
        self, number: int, decision: d.Decision, old: Mapping[int, tuple[Pair, Sequence[Made]]]
    ) -> MadeBy:
        """Who last decided something of this kind about these words, or else about these pairs."""
        words = _words(decision)
        rivals = [
            (old[source][0], each)
            for source in sorted(self._drafts[number].sources)
            if source in old
            for each in old[source][1]
            if type(each.decision) is type(decision)
        ]

        def same_words(pair: Pair, rival: d.Decision) -> bool:
            if not (words and (theirs := _words(rival)) and theirs[0] is words[0]):
                return False
            tokens = tuple(at for at, id_ in enumerate(pair.side(words[0]).ids) if id_ in theirs[1])
            return not set(self._left(pair, words[0], tokens, number)).isdisjoint(words[1])

        likeliest = [each for each in rivals if same_words(each[0], each[1].decision)] or rivals
        return likeliest[-1][1].by if likeliest else NOBODY

    def _links(self, pair: Pair, claims: Iterable[Claim]) -> Iterator[tuple[int, Made]]:
        for claim in claims:
            found = None if claim.flagged else self.together(pair, claim.link)
            if found:
                yield found[0], Made(claim.by, replace(claim, link=found[1]).decision())
            elif not claim.rejects:
                for number in self.heirs(pair):
                    ends = [self._left(pair, it, claim.link.side(it), number) for it in Language]
                    if any(ends):
                        yield number, Made(claim.by, d.Flag(*ends))

    def _left(self, pair: Pair, language: Language, tokens: d.Ids, number: int) -> d.Ids:
        """What a draft has of these tokens, unchanged or reworded."""
        side = self._drafts[number].side(language)
        origins = [(pair.id, at) for at in tokens]
        left = {side.kept[each] for each in origins if each in side.kept}
        return tuple(sorted(left.union(*(side.reworded.get(each, ()) for each in origins))))

    def _chains(self, pair: Pair) -> Iterator[tuple[int, d.Decision]]:
        made = pair.annotation.coreference
        for number, each in self._moved(pair, made.mentions):
            yield number, d.Mention(each.hindi, each.key or "", each.flagged)
        for number, each in self._moved(pair, made.rejected):
            yield number, d.RejectAntecedent(each.hindi, each.key or "")
        for number, each in self._moved(pair, made.references):
            yield number, d.Refer(each.hindi, each.key, each.flagged)

    def _moved(self, pair: Pair, phrases: Sequence[Keyed]) -> Iterator[tuple[int, Keyed]]:
        """A phrase that is cut in two goes with its end, where Hindi has the head."""
        for each in phrases:
            if found := self.together(pair, Link((), each.hindi)):
                yield found[0], replace(each, hindi=found[1].hindi)
                continue
            for number in reversed(self.heirs(pair)):
                if left := self._left(pair, Language.HINDI, each.hindi, number):
                    yield number, Keyed(left, each.key, flagged=True)
                    break

    def _analysis(self, pair: Pair) -> Iterator[tuple[int, d.Decision]]:
        made = pair.annotation
        for word in made.words:
            if place := self.place(pair, word.language, word.token):
                new = replace(word, token=place[1])
                if word.head is not None:
                    head = self.place(pair, word.language, word.head)
                    if head and head[0] == place[0]:
                        new = replace(new, head=head[1])
                    else:
                        new = replace(new, head=None, relation=None)
                yield place[0], d.CorrectWord(new)
        for number in self.heirs(pair):
            for language, words in made.imported_words.items():
                if ids := self._intact(pair, language, number):
                    yield number, d.ImportedWords(language, ids, words)
            if made.imported_facts and (ids := self._intact(pair, Language.ENGLISH, number)):
                yield number, d.ImportedFacts(ids, made.imported_facts)

    def _intact(self, pair: Pair, language: Language, number: int) -> d.Ids:
        """The tokens of a draft's side if it is the pair's, no more and no less."""
        side = self._drafts[number].side(language)
        same = side.sentence.forms == pair.side(language).forms and (pair.id, 0) in side.kept
        return side.sentence.ids if same else ()

    def outside(self, old: Sequence[Pair]) -> Iterator[tuple[int, d.OutsideOutput]]:
        cells: dict[tuple[int, str], list[tuple[int, int]]] = defaultdict(list)
        translations: dict[tuple[int, str], list[str]] = defaultdict(list)
        for pair in old:
            for system, output in pair.annotation.outside.items():
                for english, hindi in output.cells:
                    if found := self.together(pair, Link((english,), (hindi,))):
                        cells[found[0], system] += found[1].cells()
                if output.translation and (number := self.main_heir(pair)) is not None:
                    translations[number, system].append(output.translation)
        for key in sorted({*cells, *translations}):
            yield key[0], d.OutsideOutput(key[1], tuple(cells[key]), " ".join(translations[key]))


def _words(decision: d.Decision) -> tuple[Language, d.Ids] | None:
    verdict = decision.verdict()
    return verdict.words if verdict else None


def _precedence(made: Made) -> int:
    """A rejection would take away a flagged link over its words, and that a whole one."""
    return {d.Reject: 0, d.Flag: 1}.get(type(made.decision), 2)

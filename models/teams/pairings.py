"""Pairs that one annotator split, merged or removed while another worked on them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, groupby

from msgspec import Struct
from msgspec.structs import replace

from models.corpus import decisions as d
from models.corpus.comparing import matches
from models.corpus.differences import connected
from models.corpus.drafts import Draft, Piece, Side, joined
from models.corpus.pair import Language, Pair
from models.corpus.record import NOBODY, Made, MadeBy, new_side

# The machine's, which it can say again.
_NO_WORK = (d.Insert, d.Retire, d.DoubtfulBead, d.AcceptInBulk)


class Move(Struct, frozen=True):
    """A pair's retirement or insertion."""

    sentence_id: int
    action: bytes
    retires: bool


class Version(Struct, frozen=True):
    makers: Sequence[MadeBy]
    ids: tuple[int, ...]


class Pairing(Struct, frozen=True):
    """A stretch of a document, in each of its versions."""

    disputed: Sequence[int]
    """The retired pairs that the annotators differ on."""
    versions: Sequence[Version]


@dataclass(eq=False)
class _Step:
    """What one action did to one stretch."""

    retired: set[int] = field(default_factory=set)
    inserted: set[int] = field(default_factory=set)
    by: MadeBy = NOBODY


def _retirements(made: Iterable[Made]) -> list[MadeBy]:
    return [each.by for each in made if isinstance(each.decision, d.Retire)]


def unseen(made: Sequence[Made]) -> list[MadeBy]:
    """Those whose work on a retired pair the last to retire it had not seen."""
    retirements = _retirements(made)
    return [
        each.by
        for each in made
        if not isinstance(each.decision, _NO_WORK) and all(map(each.by.apart_from, retirements))
    ]


def _last_retirements(made: Sequence[Made]) -> list[MadeBy]:
    makers = _retirements(made)
    return [by for at, by in enumerate(makers) if all(map(by.apart_from, makers[at + 1 :]))]


def is_disputed(made: Sequence[Made]) -> bool:
    """Retiring a pair once more, with everything in view, settles it."""
    last = _last_retirements(made)
    return len(last) > 1 or bool(last and unseen(made))


class Regroupings:
    def __init__(
        self, order: Sequence[int], moves: Sequence[Move], forked: Mapping[int, Sequence[Made]]
    ) -> None:
        """Takes a document's pairs, retired or not, and its moves, oldest first.

        `forked` has the decisions on each pair that was retired apart from other work on it.
        """
        self._forked = forked
        moved = {each.sentence_id for each in moves}
        runs = (list(run) for inside, run in groupby(order, moved.__contains__) if inside)
        stretches = {
            each: (number, at) for number, run in enumerate(runs) for at, each in enumerate(run)
        }
        self._place = stretches.__getitem__
        steps: dict[tuple[bytes, int], _Step] = defaultdict(_Step)
        self._retiring: dict[int, list[_Step]] = defaultdict(list)
        self._inserting: dict[int, _Step] = {}
        for move in (each for each in moves if each.sentence_id in stretches):
            step = steps[move.action, stretches[move.sentence_id][0]]
            if move.retires:
                self._retire(step, move.sentence_id)
            else:
                step.inserted.add(move.sentence_id)
                self._inserting[move.sentence_id] = step

    def _retire(self, step: _Step, sentence_id: int) -> None:
        earlier = self._retiring[sentence_id]
        makers = _retirements(self._forked.get(sentence_id, ()))
        by = makers[len(earlier)] if makers else step.by
        # One who retires it again, to settle a dispute, did not find it in the document.
        if not earlier or (makers and all(map(by.apart_from, makers[: len(earlier)]))):
            step.retired.add(sentence_id)
            step.by = by if makers else step.by
        earlier.append(step)

    def _lineage(self, first: Iterable[_Step]) -> list[_Step]:
        """With the steps that went on from theirs."""
        steps = list(dict.fromkeys(first))
        for step in steps:
            later = [it for each in sorted(step.inserted) for it in self._retiring.get(each, ())]
            later += [
                it
                for each in sorted(step.retired)
                for it in self._retiring[each]
                if each not in it.retired
            ]
            steps += [each for each in dict.fromkeys(later) if each not in steps]
        return steps

    def disputes(self) -> Iterator[Pairing]:
        disputed = sorted(
            (id_ for id_, it in self._forked.items() if is_disputed(it)), key=self._place
        )
        lineages = {each: self._lineage(self._retiring[each]) for each in disputed}
        # One whose successors are in dispute waits until they are not.
        ripe = [
            each
            for each in disputed
            if not any(id_ in lineages for step in lineages[each] for id_ in step.inserted)
        ]
        for group in connected(ripe, lineages.__getitem__):
            if len(versions := self._versions(group)) > 1:
                yield Pairing(group, versions)

    def _versions(self, disputed: Sequence[int]) -> list[Version]:
        first = [step for it in disputed for step in self._retiring[it] if it in step.retired]
        steps = self._lineage(first)
        base = _retired(steps).difference(*(step.inserted for step in steps))
        versions: dict[frozenset[int], list[MadeBy]] = defaultdict(list)
        for side in self._sides(list(dict.fromkeys(first))):
            lineage = self._lineage(side)
            ids = base.union(*(step.inserted for step in lineage)) - _retired(lineage)
            versions[frozenset(ids)] += [step.by for step in side]
        kept = set[int]().union(*versions)
        for each in disputed:
            if each not in kept and (workers := unseen(self._forked[each])):
                versions[frozenset(it for it in base if not self._rivals(each, it))] += workers
        return [Version(by, tuple(sorted(ids, key=self._place))) for ids, by in versions.items()]

    def _sides(self, first: Sequence[_Step]) -> list[list[_Step]]:
        """Each one annotator's steps, no two of which retire the same pair.

        Forks cannot tell, as they compare only the decisions on one sentence.
        """
        sides: list[list[_Step]] = []
        for related in connected(first, lambda step: self._lineage([step])):
            retired = _retired(self._lineage(related))
            for side in sides:
                same_name = side[0].by.annotator == related[0].by.annotator
                if same_name and retired.isdisjoint(_retired(self._lineage(side))):
                    side += related
                    break
            else:
                sides.append(related)
        return sides

    def _rivals(self, one: int, other: int) -> bool:
        """Whether they are of two versions of the same text."""
        ours, theirs = self._inserting.get(one), self._inserting.get(other)
        return bool(ours and theirs and ours is not theirs and ours.retired & theirs.retired)


def _retired(steps: Iterable[_Step]) -> set[int]:
    return {each for step in steps for each in step.retired}


def _seen_by_all(made: Iterable[Sequence[Made]]) -> set[tuple[str, str]]:
    """Carried decisions keep their annotator and time, and are known by them."""
    seen: dict[tuple[str, str], bool] = {}
    for decisions in filter(_retirements, made):
        rivals = [*_last_retirements(decisions), *unseen(decisions)]
        for each in decisions:
            key = each.by.annotator, each.by.time
            seen[key] = seen.get(key, True) and not any(map(each.by.apart_from, rivals))
    return {key for key, by_all in seen.items() if by_all}


def set_apart(pairing: Pairing, made: Mapping[int, Sequence[Made]]) -> dict[int, list[Made]]:
    """What each version's pairs bring to a new one: what all saw, and its own work, kept apart."""
    common = _seen_by_all(made.values())
    sides: dict[int, list[int]] = defaultdict(list)
    for one, other in combinations(range(len(pairing.versions)), 2):
        side = new_side()
        sides[one].append(side)
        sides[other].append(-side)
    brought: dict[int, list[Made]] = {}
    for number, version in enumerate(pairing.versions):
        for sentence_id in set(version.ids) - set(brought):
            own, retirements = brought.setdefault(sentence_id, []), _retirements(made[sentence_id])
            for each in made[sentence_id]:
                if (each.by.annotator, each.by.time) in common or isinstance(each.decision, d.Edit):
                    own.append(each)
                # What the retirer saw is in the pairs that they made.
                elif all(map(each.by.apart_from, retirements)):
                    by = replace(each.by, sides=(*each.by.sides, *sides[number]))
                    own.append(Made(by, each.decision))
    return brought


def drafts_of(chosen: Sequence[Pair], others: Iterable[Sequence[Pair]]) -> list[Draft]:
    """The chosen pairs again, knowing where the other versions' tokens are in them."""
    others = list(others)
    english, hindi = (_sides(chosen, others, language) for language in Language)
    return list(map(Draft, english, hindi, strict=True))


def _sides(chosen: Sequence[Pair], others: list[Sequence[Pair]], language: Language) -> list[Side]:
    def tokens(pairs: Sequence[Pair]) -> tuple[list[tuple[int, int]], list[str]]:
        forms = [pair.side(language).forms for pair in pairs]
        places = [(number, at) for number, words in enumerate(forms) for at in range(len(words))]
        return places, [form for words in forms for form in words]

    sides = [joined([Piece.whole(pair, language)], language) for pair in chosen]
    kept, sources = [dict(each.kept) for each in sides], [set(each.sources) for each in sides]
    places, forms = tokens(chosen)
    own = {pair.id for pair in chosen}
    for pairs in others if chosen else ():
        origins, their_forms = tokens(pairs)
        for theirs, ours in matches(their_forms, forms):
            (row, old), (number, new) = origins[theirs], places[ours]
            if pairs[row].id not in own:
                kept[number][pairs[row].id, old] = new
                sources[number].add(pairs[row].id)
        # The note on a pair with no word in common must go somewhere.
        if language is Language.ENGLISH:
            sources[0] |= {pair.id for pair in pairs}.difference(*sources)
    return [
        Side(side.sentence, frozenset(ids), tokens_kept)
        for side, ids, tokens_kept in zip(sides, sources, kept, strict=True)
    ]

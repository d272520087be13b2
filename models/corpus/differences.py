"""Where people who worked apart have said different things."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from models.corpus import decisions as d
from models.corpus.pair import Link
from models.corpus.record import Made, MadeBy


class Claim(Struct, frozen=True, gc=False):
    """A link, or a rejection, that nobody who saw it has taken back."""

    link: Link
    by: MadeBy
    intended: str | None = None
    flagged: bool = False
    in_bulk: bool = False
    rejects: bool = False

    def tokens(self) -> list[int]:
        """The Hindi ones below zero."""
        return [*self.link.english, *(~at for at in self.link.hindi)]

    def meets(self, other: Claim) -> bool:
        """Whether the two, made apart, speak of the same link."""
        if not self.by.apart_from(other.by) or (self.rejects and other.rejects):
            return False
        english = not set(self.link.english).isdisjoint(other.link.english)
        hindi = not set(self.link.hindi).isdisjoint(other.link.hindi)
        return english and hindi if self.rejects or other.rejects else english or hindi

    def agrees(self, other: Claim) -> bool:
        if self.rejects or other.rejects or self.intended != other.intended:
            return False
        return self.link == other.link or not (self.link.cells() or other.link.cells())

    def decision(self) -> d.Decision:
        """That says it again, where a token's id is its position."""
        english, hindi = self.link.english, self.link.hindi
        if self.rejects:
            return d.Reject(english, hindi)
        if self.intended is not None:
            return d.WrongReference(english, hindi, self.intended)
        return d.AcceptInBulk(((english, hindi),)) if self.in_bulk else d.Confirm(english, hindi)

    @property
    def weight(self) -> int:
        """Nobody saw a link accepted in bulk, and half of a broken link says nothing."""
        if self.in_bulk or (self.flagged and not self.link.cells()):
            return 0
        return 1 if self.flagged else 2


def sift(claims: Sequence[Claim]) -> tuple[list[Claim], list[list[Claim]]]:
    """What nobody disputes, each link once, and the groups of claims that rule each other out."""
    kept: list[Claim] = []
    for claim in sorted(claims, key=lambda each: each.weight)[::-1]:
        if claim.weight or not any(map(claim.meets, kept)):
            kept.append(claim)
    agreed: list[Claim] = []
    disputed = []
    for group in connected(kept, Claim.tokens, Claim.meets):
        if any(a.meets(b) and not a.agrees(b) for a, b in combinations(group, 2)):
            disputed.append(group)
        else:
            agreed += _once(group)
    return agreed, sorted(disputed, key=extent)


def _once(agreeing: Sequence[Claim]) -> list[Claim]:
    """Words with no counterpart may have been grouped otherwise by each annotator."""
    once = [agreeing[0]]
    for claim in agreeing[1:]:
        if claim.link == once[0].link:
            continue
        taken = extent(once)
        rest = Link(
            tuple(at for at in claim.link.english if at not in taken.english),
            tuple(at for at in claim.link.hindi if at not in taken.hindi),
        )
        if rest.english or rest.hindi:
            once.append(replace(claim, link=rest))
    return once


def extent(claims: Sequence[Claim]) -> Link:
    """All the tokens that they speak of."""
    return Link(
        tuple(sorted({at for each in claims for at in each.link.english})),
        tuple(sorted({at for each in claims for at in each.link.hindi})),
    )


def connected[Item](
    items: Sequence[Item],
    keys: Callable[[Item], Iterable[Hashable]],
    meet: Callable[[Item, Item], bool] = lambda one, other: True,
) -> list[list[Item]]:
    """The groups of items that share a key and meet, each in the order given."""
    groups = [[at] for at in range(len(items))]
    holders: dict[Hashable, list[int]] = defaultdict(list)
    for at, item in enumerate(items):
        for key in keys(item):
            for other in holders[key]:
                if groups[other] is not groups[at] and meet(item, items[other]):
                    joined, leaving = groups[other], groups[at]
                    joined += leaving
                    for member in leaving:
                        groups[member] = joined
            holders[key].append(at)
    return [[items[at] for at in sorted(it)] for first, it in enumerate(groups) if it[0] == first]


def voices[Item](items: Iterable[Item], by: Callable[[Item], MadeBy]) -> list[list[Item]]:
    """Sorts them into sides, none of which holds two that were made apart.

    Names only break ties, since two people may work under one.
    """
    sides: list[list[Item]] = []
    for item in items:
        maker = by(item)
        open_ = [side for side in sides if not any(maker.apart_from(by(it)) for it in side)]
        named = [side for side in open_ if any(by(it).annotator == maker.annotator for it in side)]
        if open_:
            (named or open_)[0].append(item)
        else:
            sides.append([item])
    return sides


def contested(made: Iterable[Made]) -> list[list[Made]]:
    """For each question that has had different answers, the answers that still stand."""
    standing: dict[Hashable, list[tuple[d.Verdict, Made]]] = defaultdict(list)
    for each in made:
        if verdict := each.decision.verdict():
            answers = standing[verdict.question]
            answers[:] = [
                (earlier, rival)
                for earlier, rival in answers
                if rival.by.apart_from(each.by) or not verdict.bears_on(earlier)
            ]
            answers.append((verdict, each))
    return [
        [each for _, each in answers]
        for answers in standing.values()
        if any(
            first.by.apart_from(second.by) and one.contradicts(other)
            for (one, first), (other, second) in combinations(answers, 2)
        )
    ]

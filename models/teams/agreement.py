"""How far two annotators agree on links that each decided without seeing the other's."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, count

from msgspec.structs import astuple

from models.corpus import decisions as d
from models.corpus.pair import Pair
from models.corpus.record import Made, MadeBy
from models.corpus.replay import Replay
from models.teams.values import UNNAMED, Agreement
from models.text.tokens import is_punctuation

JUDGEMENTS = (d.Confirm, d.Reject, d.Reopen, d.WrongReference, d.BadPair)


def agreements(pairs: Iterable[tuple[Pair, Sequence[Made]]]) -> list[Agreement]:
    """Takes each pair as imported, with its decisions. What was adjudicated since plays no part."""
    counts: dict[tuple[str, str], list[tuple[int, ...]]] = defaultdict(list)
    for imported, made in pairs:
        for each in _compared(imported, made):
            counts[each.first, each.second].append(astuple(each)[2:])
    return [
        Agreement(*names, *map(sum, zip(*rows, strict=True)))
        for names, rows in sorted(counts.items())
    ]


def _annotators(made: Sequence[Made]) -> dict[str, set[MadeBy]]:
    """A name under which two decisions were made apart is two people's, or one's in two files."""
    people: dict[str, set[MadeBy]] = defaultdict(set)
    for by in dict.fromkeys(
        it.by for it in made if it.by.sides and isinstance(it.decision, JUDGEMENTS)
    ):
        name = by.annotator or UNNAMED
        titles = (name if number == 1 else f"{name} ({number})" for number in count(1))
        people[next(it for it in titles if not any(map(by.apart_from, people[it])))].add(by)
    return people


def _compared(imported: Pair, made: Sequence[Made]) -> Iterator[Agreement]:
    people = _annotators(made)
    for first, second in combinations(sorted(people), 2):
        pair, ours = _alone(imported, made, people[first], people[second])
        _, theirs = _alone(imported, made, people[second], people[first])
        words = [at for at in ours if at in theirs and not is_punctuation(pair.english.forms[at])]
        if words:
            yield Agreement(
                first,
                second,
                pairs=1,
                words=len(words),
                same_words=sum(ours[at] == theirs[at] for at in words),
                cells=len(words) * len(pair.hindi.forms),
                both=sum(len(ours[at] & theirs[at]) for at in words),
                first_only=sum(len(ours[at] - theirs[at]) for at in words),
                second_only=sum(len(theirs[at] - ours[at]) for at in words),
            )


def _alone(
    imported: Pair, made: Sequence[Made], own: set[MadeBy], other: set[MadeBy]
) -> tuple[Pair, dict[int, set[int]]]:
    """The Hindi of each English word, by what one decided apart from the other."""
    opposite = MadeBy("", "", tuple({side for by in other for side in by.sides}))
    independent = {by for by in own if by.apart_from(opposite)}
    state = Replay(imported)
    for each in made:
        judged = each.by in independent and isinstance(each.decision, JUDGEMENTS)
        if judged or isinstance(each.decision, d.Edit):
            state.apply(each.decision, each.by)
    pair = state.pair()
    annotation = pair.annotation
    links = () if annotation.bad_pair else (*annotation.links, *dict(annotation.corrections))
    return pair, {at: set(link.hindi) for link in links for at in link.english}

"""The decisions on a pair's pronouns and antecedents, replayed in order."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from models.corpus import decisions as d
from models.corpus.pair import Coreference, Keyed


class CoreferenceReplay:
    """Holds tokens by id, until they are `placed`."""

    def __init__(self) -> None:
        self._mentions: list[Keyed] = []
        self._references: list[Keyed] = []
        self._rejected: list[Keyed] = []

    def apply(self, decision: d.ChainDecision) -> None:
        if isinstance(decision, d.Mention):
            self._mentions = [each for each in self._mentions if each.key != decision.key]
            self._mentions.append(Keyed(decision.hindi, decision.key, decision.flagged))
            return
        tokens = set(decision.hindi)

        def on_these(each: Keyed) -> bool:
            return set(each.hindi) == tokens

        def on_this_link(each: Keyed) -> bool:
            return on_these(each) and (
                isinstance(decision, d.ReopenPronoun) or each.key == decision.antecedent
            )

        withdrawn = on_this_link if isinstance(decision, d.RejectAntecedent) else on_these
        self._references = [each for each in self._references if not withdrawn(each)]
        self._rejected = [each for each in self._rejected if not on_this_link(each)]
        if isinstance(decision, d.Refer):
            self._references.append(Keyed(decision.hindi, decision.antecedent, decision.flagged))
        elif isinstance(decision, d.RejectAntecedent):
            self._rejected.append(Keyed(decision.hindi, decision.antecedent))

    def follow(self, successors: Mapping[int, d.Ids]) -> None:
        """After an edit: a phrase with a changed word is kept, and flagged."""
        for phrases in (self._mentions, self._references, self._rejected):
            for index, each in enumerate(phrases):
                if not successors.keys().isdisjoint(each.hindi):
                    now = {new for old in each.hindi for new in successors.get(old, (old,))}
                    phrases[index] = Keyed(tuple(now), each.key, flagged=True)

    def placed(self, positions: Mapping[int, int]) -> Coreference:
        def by_position(phrases: Iterable[Keyed]) -> tuple[Keyed, ...]:
            return tuple(
                replace(each, hindi=tuple(found))
                for each in phrases
                if (found := sorted(positions[it] for it in each.hindi if it in positions))
            )

        return Coreference(*map(by_position, (self._mentions, self._references, self._rejected)))

"""A short decision list for a word: a default where the present one is poor, and its exceptions."""

from collections import Counter, defaultdict
from collections.abc import Collection, Container, Iterable, Iterator, Sequence
from itertools import chain, zip_longest
from math import exp, lgamma, sqrt

from msgspec import Struct
from msgspec.structs import replace

from models.analysis.words import INFINITIVE
from models.lexicon.senses.arranging import Senses
from models.text.keys import term_key
from rules.induction.contexts import CLASS, Context, is_plain
from rules.induction.suggestions import Rule, Suggestion, can_be_written
from rules.induction.uses import UNRULED, Use

# Below where the linguist's own rules usually start.
_SALIENCES = range(4_900, 3_700, -100)
# The first waits for the system's rules, and so replaces only the dictionary. The second
# overrules them, which takes this much more gain.
_DEFAULT_SALIENCES = {-9_000: 0.0, -1_000: 2.0}
_MEANINGS_TRIED = 8
_LEAST_PRECISION, _LEAST_DEFAULT_PRECISION = 0.6, 0.2
_LEAST_DEFAULT_GAIN = 0.1
"""For each unit of weight, so that a default is never just the present choice again."""
_EXAMPLES_KEPT = 9
# A rule for one of these would also fire where it is an auxiliary.
_AUXILIARIES = frozenset({"have", "do"})


class _Standard(Struct, frozen=True):
    """What a rule must achieve."""

    fixes: int
    gain: float
    significance: float
    """Shared out among all the contexts tried for a word."""


_UNASKED = _Standard(fixes=3, gain=2.0, significance=0.1)
# A linguist who asks about one word will read each rule, and would rather dismiss than miss one.
_ASKED = _Standard(fixes=2, gain=1.0, significance=1.0)


class _Candidate(Struct, frozen=True):
    rule: Rule
    gain: float
    covered: list[int]


def suggest(
    uses: Sequence[Use],
    names: Collection[str],
    dismissed: Container[object],
    senses: Senses,
    *,
    apart: bool,
) -> list[Suggestion]:
    """For one word, in the order of firing. `names` are of the rules that its file has.

    With `apart` the rules are to tell the senses apart, so a use that is in none does not count.
    """
    word = uses[0].root
    if not (is_plain(word) and word.islower()) or word in _AUXILIARIES:
        return []
    by_category: dict[str, list[Use]] = defaultdict(list)
    for use in uses:
        if not apart or _having(use.example.reference, senses):
            by_category[use.category].append(use)
    taken, standard = set(names), _ASKED if apart else _UNASKED
    return [
        _measured(rule, salience, same, senses)
        for same in by_category.values()
        for rule, salience in _Learner(same, taken, dismissed, senses, standard).rules()
    ]


class _Learner:
    """For a word in one category."""

    def __init__(
        self,
        uses: list[Use],
        taken: set[str],
        dismissed: Container[object],
        senses: Senses,
        standard: _Standard,
    ) -> None:
        self._standard = standard
        self._uses, self._taken, self._dismissed = uses, taken, dismissed
        self._right = [use.agrees for use in uses]
        """With the default that has been learnt, if any."""
        self._meanings = _usual_meanings(uses, senses)
        self._totals = Counter(key for use in uses for key in use.accepted)
        having: dict[Context, list[int]] = defaultdict(list)
        for at, use in enumerate(uses):
            for context in use.contexts:
                having[context].append(at)
        self._having = {
            it: places for it, places in having.items() if len(places) >= standard.fixes
        }

    def rules(self) -> list[tuple[Rule, int]]:
        if not self._meanings:
            return []
        default = self._default()
        return [*self._exceptions(), *default]

    def _default(self) -> list[tuple[Rule, int]]:
        candidates = []
        for salience, cost in _DEFAULT_SALIENCES.items():
            covered = [at for at, use in enumerate(self._uses) if use.held_at <= salience]
            for key in self._meanings:
                if found := self._candidate(Context(), key, covered):
                    candidates.append((found.gain - cost, found, salience))
        if not candidates:
            return []
        _, found, salience = max(candidates, key=lambda each: each[0])
        for at in found.covered:
            self._right[at] = term_key(found.rule.meaning) in self._uses[at].accepted
        self._taken.add(found.rule.name)
        return [(found.rule, salience)]

    def _exceptions(self) -> Iterator[tuple[Rule, int]]:
        claims = [
            (context, key)
            for context, places in self._having.items()
            for key in self._meanings
            if self._candidate(context, key, places)
        ]
        decided: set[int] = set()
        for salience in _SALIENCES:
            candidates = []
            for context, key in claims:
                places = (at for at in self._having[context] if at not in decided)
                covered = [at for at in places if self._uses[at].held_at <= salience]
                if found := self._candidate(context, key, covered):
                    candidates.append(found)
            if not candidates:
                return
            candidates.sort(key=lambda each: -each.gain)
            alike = [it for it in candidates if _joins(it.rule, candidates[0].rule)]
            rule = replace(alike[0].rule, contexts=tuple(it.rule.contexts[0] for it in alike))
            decided.update(at for each in alike for at in each.covered)
            self._taken.add(rule.name)
            yield rule, salience

    def _candidate(self, context: Context, key: str, covered: list[int]) -> _Candidate | None:
        """The rule, if it would do enough good, and more than by chance."""
        hits = fixes = breaks = 0
        gain = weight = right_weight = 0.0
        for at in covered:
            use = self._uses[at]
            weight += use.weight
            if key in use.accepted:
                hits += 1
                right_weight += use.weight
                if not self._right[at] and not (use.agrees and use.held_at != UNRULED):
                    fixes += 1
                    gain += use.weight
            elif self._right[at]:
                breaks += 1
                gain -= use.weight
        least = self._standard
        if fixes < least.fixes or gain < least.gain or fixes - breaks < sqrt(fixes + breaks):
            return None
        if context.where:
            chance = _by_chance(hits, len(covered), self._totals[key], len(self._uses))
            telling = (
                chance * len(self._having) <= least.significance and chance <= _UNASKED.significance
            )
            precision = _LEAST_PRECISION
        else:
            telling, precision = gain >= _LEAST_DEFAULT_GAIN * weight, _LEAST_DEFAULT_PRECISION
        if not telling or right_weight < precision * weight:
            return None
        first = self._uses[0]
        rule = Rule(first.root, first.category, (context,), self._meanings[key])
        is_new = rule.name not in self._taken and not any(
            claim in self._dismissed for claim in rule.claims()
        )
        return _Candidate(rule, gain, covered) if is_new else None


def _having(meaning: str, senses: Senses) -> Senses:
    return tuple(it for it in senses if it.has(meaning) or it.has(meaning + INFINITIVE))


def _usual_meanings(uses: Iterable[Use], senses: Senses) -> dict[str, str]:
    """The reference's meanings by key, each in its usual spelling, the most frequent first.

    A sense is one meaning, under its most frequent translation.
    """
    spellings: dict[str, str] = {}
    keys: dict[Senses | str, str] = {}
    counts: Counter[str] = Counter()
    given = Counter(use.example.reference for use in uses if use.is_meaning)
    for meaning, count in given.most_common():
        spellings.setdefault(key := term_key(meaning), meaning)
        counts[keys.setdefault(_having(meaning, senses) or key, key)] += count
    usual = (key for key, _ in counts.most_common(_MEANINGS_TRIED))
    return {key: spellings[key] for key in usual if can_be_written(spellings[key])}


def _joins(rule: Rule, first: Rule) -> bool:
    """Whether it can be written into the first as an alternative, as in `river|lake`."""
    ours, theirs = rule.contexts[0], first.contexts[0]
    alike = rule.meaning == first.meaning and ours._replace(value=theirs.value) == theirs
    return alike and (ours.test != CLASS or ours == theirs)


def _by_chance(hits: int, drawn: int, marked: int, total: int) -> float:
    """Fisher's exact test: the chance of so many hits if the context had no bearing."""

    def ways(of: int, chosen: int) -> float:
        return lgamma(of + 1) - lgamma(chosen + 1) - lgamma(of - chosen + 1)

    return sum(
        exp(ways(marked, count) + ways(total - marked, drawn - count) - ways(total, drawn))
        for count in range(hits, min(drawn, marked) + 1)
    )


def _measured(rule: Rule, salience: int, uses: Iterable[Use], senses: Senses) -> Suggestion:
    key, contexts = term_key(rule.meaning), set(rule.contexts)
    outcomes: dict[tuple[bool, bool], list[Use]] = defaultdict(list)
    for use in sorted(uses, key=lambda use: -use.weight):
        if use.held_at <= salience and (rule.is_default or not contexts.isdisjoint(use.contexts)):
            outcomes[use.agrees, key in use.accepted].append(use)
    fixed, broken = outcomes[False, True], outcomes[True, False]
    kept, missed = outcomes[True, True], outcomes[False, False]
    mixed = chain.from_iterable(zip_longest(fixed, broken, kept, missed))
    return Suggestion(
        rule,
        salience,
        support=sum(map(len, outcomes.values())),
        right=len(fixed) + len(kept),
        fixes=len(fixed),
        breaks=len(broken),
        examples=[use.example for use in mixed if use][:_EXAMPLES_KEPT],
        sense=", ".join(sense.name for sense in _having(rule.meaning, senses) if sense.name),
    )

"""Each use of an English word, with the meaning chosen for it and the one that it is linked to."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from msgspec import Struct

from models.alignment.standing import LinkState, StandingLink, standing_links, usable_links
from models.analysis.words import INFINITIVE, VERBS, Word
from models.gloss.choice import DOMAIN, MULTI_WORD, head_of
from models.lexicon.agreement import Judge
from models.lexicon.citing import citation
from models.lexicon.lookup import FUNCTION_TAGS
from models.resources.protocol import Evidence, Knowledge, Output, Proposal
from models.resources.suggestions import Suggestions
from models.text.keys import term_key
from models.text.tokens import word_ids
from rules.drafting import rules_in
from rules.evidence import facts_of
from rules.folders import SUFFIX
from rules.gloss_resource import Gloss
from rules.induction.contexts import CATEGORY, ROOT, Context, Surroundings
from rules.senses import RuleBase
from rules.word_lists import WordLists

UNRULED, OUT_OF_REACH = -10_001, 10_001
"""Beyond the saliences that CLIPS allows."""

_CATEGORIES = frozenset({"noun", "PropN", "verb", "adjective", "adverb", "preposition"})
_SYSTEM_FILES_LOAD_AT = -7_000
_CONFIRMED_WEIGHT = 2.0
_COPULAS, _COPULA = ("है", "था"), " है"
_LIGHT_VERBS = ("कर", "हो", *_COPULAS)


class Example(Struct, frozen=True, array_like=True, gc=False):
    sentence_id: int
    token: int
    chosen: str
    reference: str


class Use(Struct, frozen=True, array_like=True, gc=False):
    root: str
    category: str
    example: Example
    is_meaning: bool
    """Whether a rule could give the reference: a verb, for instance, needs a verb."""
    agrees: bool
    accepted: tuple[str, ...]
    """The keys of the meanings that would agree with the reference."""
    weight: float
    held_at: int
    """The least salience at which a new rule in the root's provisional file would decide it."""
    contexts: tuple[Context, ...]


def equivalents(meaning: str, lemma: str, judge: Judge) -> set[str]:
    """The keys of a meaning and its synonyms. Links give verbs as stems, dictionaries may not."""
    synonyms = [*judge.synonyms(meaning, lemma), *judge.synonyms(meaning + INFINITIVE, lemma)[1:]]
    keys = set(map(term_key, synonyms))
    return keys | {key.removesuffix(INFINITIVE) for key in keys}


@lru_cache(maxsize=1024)
def saliences(text: str) -> dict[str, int]:
    """Of a file's rules, by name."""
    return {rule.name: rule.salience or 0 for rule in rules_in(text)}


class Observer:
    def __init__(self, knowledge: Knowledge, system: Mapping[str, str], judge: Judge) -> None:
        self._knowledge, self._system, self._judge = knowledge, system, judge
        self._lists = WordLists(RuleBase({}, system).word_lists)

    def uses(self, evidence: Evidence) -> Iterator[Use]:
        """Of the words that have a link to themselves, from the gloss and the suggestions."""
        pair, words = evidence.pair, evidence.analysis.english
        glossed = evidence.outputs.get(Gloss.info.name, Output()).proposals
        choices = {at: choice for choice in glossed for at in choice.english}
        linked = [each for each in _linked(evidence) if each[0] in choices]
        if not linked:
            return
        ids = word_ids(pair.english.forms)
        sentence = Surroundings(facts_of(evidence, self._knowledge), self._lists)
        for at, reference, is_meaning, weight in linked:
            id_, choice = ids[at], choices[at]
            root, category = sentence.value(ROOT, id_), sentence.value(CATEGORY, id_)
            is_auxiliary = words[at].pos == "AUX" or root == "be"
            if id_ is None or category not in _CATEGORIES or is_auxiliary:
                continue
            accepted = equivalents(reference, root, self._judge)
            if category == "verb" and not is_meaning:
                accepted.add(term_key(reference + _COPULA))
            agrees = _is_core(reference, choice.meaning, category) or self._agrees(
                evidence, at, choice, accepted
            )
            if agrees:
                accepted |= equivalents(choice.meaning, root, self._judge)
            yield Use(
                root,
                category,
                Example(pair.id, pair.english.ids[at], choice.meaning, reference),
                is_meaning,
                agrees,
                tuple(accepted),
                weight,
                self._held_at(choice, root, category, at == head_of(choice.english, words)),
                sentence.contexts(id_),
            )

    def _agrees(self, evidence: Evidence, at: int, choice: Proposal, accepted: set[str]) -> bool:
        """A link may be wrong, so a choice found elsewhere in the reference counts as right."""
        if not choice.meaning or term_key(choice.meaning) in accepted:
            return True
        # The gloss has already searched the reference as it stands, and judging takes time.
        in_doubt = (
            choice.hindi
            or evidence.pair.annotation.corrections
            or self._judge.synonyms(choice.meaning, evidence.analysis.english[at].lemma)[1:]
        )
        return bool(in_doubt and self._judge.agrees(evidence, at, [choice.meaning]))

    def _held_at(self, choice: Proposal, root: str, category: str, is_head: bool) -> int:
        if choice.origin in (MULTI_WORD, DOMAIN):
            return OUT_OF_REACH
        file, _, rule = choice.origin.partition(":")
        if not rule:
            return UNRULED
        is_own_file = file == root + SUFFIX
        provisional = saliences(self._knowledge.rule_files.get(file, ""))
        if rule in provisional:
            return provisional[rule] if is_own_file else OUT_OF_REACH
        if not is_head:
            return UNRULED
        # The system's file for an adjective's form loads before any file for its root.
        if category == "adjective" and not is_own_file:
            return OUT_OF_REACH
        return min(saliences(self._system.get(file, "")).get(rule, 0), _SYSTEM_FILES_LOAD_AT) + 1


def _linked(evidence: Evidence) -> Iterator[tuple[int, str, bool, float]]:
    """Positions, each with its reference, whether that can be a meaning, and the link's weight."""
    pair, analysis = evidence.pair, evidence.analysis
    links = usable_links(pair, evidence.outputs.get(Suggestions.info.name, Output()).proposals)
    if pair.annotation.corrections and not pair.annotation.bad_pair:
        links += [each for each in standing_links(pair, ()) if each.intended]
    for each in links:
        at = _sole_word(each.link.english, analysis.english)
        if at is None:
            continue
        hindi = each.link.hindi
        # The lemmas of a compound postposition are no Hindi: की तरह would become का तरह.
        is_fixed = len(hindi) > 1 and analysis.hindi[hindi[0]].pos == "ADP"
        cited = pair.hindi.phrase(hindi) if is_fixed else citation(analysis.hindi, hindi)
        if each.intended:
            yield at, each.intended, True, _weight(each)
        elif cited:
            words = [analysis.hindi[position] for position in hindi]
            yield at, *_as_meaning(cited, words, analysis.english[at].pos), _weight(each)


def _as_meaning(cited: str, hindi: Sequence[Word], english_pos: str) -> tuple[str, bool]:
    """With whether a rule could give it. A suggested link may have too few words, or too many."""
    lemmas = cited.split()
    is_whole = len(set(lemmas)) == len(lemmas) and cited not in _LIGHT_VERBS
    if english_pos != "VERB" or any(it.pos in VERBS and it.lemma in lemmas for it in hindi):
        return cited, is_whole
    if any(word.lemma in _COPULAS for word in hindi):
        return cited + _COPULA, is_whole
    return cited, False


def _is_core(reference: str, chosen: str, category: str) -> bool:
    """As तर्क is of तर्क करना, or the लिए of उनके लिए is of के लिए."""
    words = term_key(chosen).split()
    core = {"verb": words[:-1], "preposition": words[1:]}.get(category)
    return term_key(reference.removesuffix(_COPULA)).split() == core


def _sole_word(positions: Sequence[int], words: Sequence[Word]) -> int | None:
    """What links several content words says nothing of any one of them."""
    content = [at for at in positions if words[at].pos not in FUNCTION_TAGS] or positions
    return content[0] if len(content) == 1 else None


def _weight(link: StandingLink) -> float:
    seen = link.state in (LinkState.CONFIRMED, LinkState.WRONG_REFERENCE)
    return _CONFIRMED_WEIGHT if seen else link.confidence

"""Warnings: what CLIPS accepts, but the author of a word sense rule cannot have meant."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import chain, islice
from pathlib import PurePath

import regex

from models.analysis.english import bundled_lemmatiser
from models.formats.clips_facts import CONTROL_FACT
from models.text import wx
from rules import vocabulary
from rules.anatomy import Anatomy, choices, fields
from rules.files import dissect
from rules.folders import SUFFIX, TENSE_SUFFIX
from rules.meanings import MEANING_FACTS, POSTPOSITION_FACTS, without_hints
from rules.prelude import PADA_INFO
from rules.problems import MAX_PROBLEMS, Problem, Severity
from rules.senses import WORD_FACTS
from rules.shadowing import find_shadowed
from rules.syntax import Kind, Node, Source

Warnings = Iterator[tuple[Node, str]]

_FACT_NAMES = (
    *(name for name in vocabulary.FACT_TYPES if name not in vocabulary.PATTERNS),
    *(
        pattern.replace("-P_", f"-{preposition}_")
        for pattern in vocabulary.PATTERNS
        for preposition in vocabulary.PREPOSITIONS
    ),
)
_OTHER_SCRIPT = regex.compile(r"[^\P{L}\p{Latin}\p{Devanagari}]|\ufffd")


def find_warnings(source: Source, errors: Sequence[Problem]) -> list[Problem]:
    """A rule with an error gets no warnings: they would mostly follow from the error."""
    places = sorted([*(error.start for error in errors), len(source.text)])
    constructs = dissect(source)
    rules = [
        it
        for it in constructs
        if it.is_rule and places[bisect_left(places, it.construct.start)] >= it.construct.end
    ]
    found = chain(_of_facts(rules, constructs), _of_rules(rules, source))
    return [source.problem(*warning, Severity.WARNING) for warning in islice(found, MAX_PROBLEMS)]


def _of_facts(rules: list[Anatomy], constructs: list[Anatomy]) -> Warnings:
    asserted = {fact.head for it in constructs for fact in it.asserted}
    tested = {fact.head for it in constructs for fact in it.patterns}
    templates = {it.name for it in constructs if it.construct.head == "deftemplate"} | {PADA_INFO}
    for rule in rules:
        for pattern in rule.patterns:
            if pattern.head not in templates:
                yield from _of_fact(pattern, is_own=pattern.head in asserted, is_pattern=True)
        for fact in rule.asserted:
            if fact.head not in templates:
                yield from _of_fact(fact, is_own=fact.head in tested, is_pattern=False)
                yield from _of_meaning(fact)


def _of_rules(rules: list[Anatomy], source: Source) -> Warnings:
    last = {rule.name: rule for rule in rules}
    for rule in rules:
        yield from _of_control(rule)
        yield from _of_file_name(rule, PurePath(source.name).name)
        if last[rule.name] is not rule:
            line = source.line(last[rule.name].heading.start)
            text = f"The rule on line {line} is also named {rule.name}, and replaces this one."
            yield rule.heading, text
    for loser, winner in find_shadowed([rule for rule in rules if last[rule.name] is rule]):
        text = (
            f"The rule {loser.name} never fires: wherever it matches, so does {winner.name} "
            f"(line {source.line(winner.heading.start)}), which goes first. "
            "Give it a higher salience."
        )
        yield loser.heading, text


def _of_fact(fact: Node, *, is_own: bool, is_pattern: bool) -> Warnings:
    known = vocabulary.describe(fact.head)
    if known is None:
        if not is_own and ((hint := _hint(fact.head, _FACT_NAMES)) or is_pattern):
            yield fact.items[0], f"There is no fact named {fact.head}.{hint}"
        return
    found = fields(fact)
    # In an action, any variable or call may hold several values, but they nearly never do.
    count = sum(not field[0].text.startswith("$?") for field in found)
    is_open = count < len(found) or any(field[0].head.endswith("$") for field in found)
    if not known.accepts(count) and not (is_open and count < len(known.fields)):
        yield fact, f"This fact has {count} field{'s' * (count != 1)}; write {known.signature}."
    elif fact.head == "id-cat_coarse" and not is_open:
        for item in found[1]:
            if item.kind is Kind.SYMBOL and item.text not in (*vocabulary.CATEGORIES, ":", "="):
                hint = _hint(item.text, vocabulary.CATEGORIES)
                yield item, f"There is no category named {item.text}.{hint}"


@lru_cache(maxsize=1024)
def _hint(name: str, names: tuple[str, ...]) -> str:
    by_lower_case = {it.lower(): it for it in names}
    near = get_close_matches(name[:60].lower(), by_lower_case, 1, 0.75)
    return f" Did you mean {by_lower_case[near[0]]}?" if near else ""


def _of_meaning(fact: Node) -> Warnings:
    meaning = fact.items[-1]
    if fact.head not in MEANING_FACTS and fact.head not in POSTPOSITION_FACTS:
        return
    if len(fact.items) > 2 and meaning.kind in (Kind.SYMBOL, Kind.STRING):
        written = without_hints(meaning.text).replace("_", " ")
        wrong = [word for word in wx.unmarked_words(written) if wx.decode(word) == word]
        if wrong or _OTHER_SCRIPT.search(written):
            advice = "Put @ before a word that should stay in Latin letters."
            yield meaning, f"{(wrong or [written])[0]} is neither WX nor Devanagari. {advice}"


def _of_control(rule: Anatomy) -> Warnings:
    if not any(fact.head in MEANING_FACTS for fact in rule.asserted):
        return
    retracted = {item.text for call in rule.calls if call.head == "retract" for item in call.items}
    if retracted.isdisjoint(rule.controls):
        text = (
            f"The rule {rule.name} gives a meaning but never retracts {CONTROL_FACT}, "
            "so other rules can give the word a second one."
        )
        yield rule.heading, text


def _of_file_name(rule: Anatomy, file: str) -> Warnings:
    """A file is loaded for a word whose spelling or root is its name."""
    if file.endswith(TENSE_SUFFIX):
        return
    name = file.removesuffix(SUFFIX)
    decided = {it.form.items[-1].text for it in rule.conditions if it.form.head == CONTROL_FACT}
    tests = [
        (form, [str(word) for word in choices(fields(form)[-1])])
        for form in (it.form for it in rule.conditions)
        if form.head in WORD_FACTS and len(form.items) > 2
    ]
    if any(name in words for _, words in tests):
        return
    own = [(form, words) for form, words in tests if words and form.items[1].text in decided]
    if own and not any(_may_load(name, form.head, word) for form, words in own for word in words):
        form, (word, *_) = own[0]
        yield form, f"{file} is not loaded for the word {word}; put this rule in {word}{SUFFIX}."


def _may_load(name: str, fact: str, word: str) -> bool:
    if fact == "id-root":
        return name == word.lower() or (name.islower() and _is_form_of(name, word.lower()))
    return name == word.lower() or _is_form_of(word.lower(), name)


def _is_form_of(form: str, root: str) -> bool:
    return form.startswith(root[: max(2, len(root) - 2)]) or any(
        forms.get(form) == root for forms in bundled_lemmatiser().irregular.values()
    )

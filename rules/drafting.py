"""Rule text as the editor handles it: finding a rule, adding and removing one, starting one."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from models.formats.clips_facts import CONTROL_FACT, Fact, format_field
from models.text import wx
from rules import vocabulary
from rules.anatomy import Anatomy
from rules.files import dissect
from rules.senses import WORD_FACTS
from rules.syntax import Node, Source

INDENT = "  "

_USUAL_SALIENCE, _SALIENCE_STEP, _HIGHEST_SALIENCE = 5_000, 100, 10_000
_CONSTRUCT_START = "\n(def"
_COMMENTS_ABOVE = re.compile(r"(?:[ \t]*;.*\n)*[ \t]*")
_NOT_IN_A_NAME = re.compile(r"\W+")


def rules_in(text: str) -> list[Anatomy]:
    return [each for each in dissect(Source("", text)) if each.is_rule and each.name]


def rule_named(text: str, name: str) -> Node | None:
    """The last of that name, which is the one that CLIPS keeps."""
    return next((it.construct for it in reversed(rules_in(text)) if it.name == name), None)


def stretch(text: str, offset: int) -> tuple[int, int]:
    """The part of a file to read for what is at the offset, so that a long file costs no more."""
    start = text.rfind(_CONSTRUCT_START, 0, offset + len(_CONSTRUCT_START) - 1) + 1
    end = text.find(_CONSTRUCT_START, offset)
    return start, len(text) if end < 0 else end


def rule_at(text: str, offset: int) -> tuple[str, int, int] | None:
    """The name, start and end of the rule at the offset, or of the one that ends just above it."""
    start, end = stretch(text, offset)
    begun = [it for it in rules_in(text[start:end]) if start + it.construct.start <= offset]
    if not begun:
        return None
    return begun[-1].name, start + begun[-1].construct.start, start + begun[-1].construct.end


def with_rule(text: str, rule: str) -> str:
    """The file with the rule at its end."""
    gap = "" if not text or text.endswith("\n\n") else "\n" if text.endswith("\n") else "\n\n"
    return f"{text}{gap}{rule.strip()}\n"


def with_version(text: str, name: str, rule: str) -> str:
    """The file with this text for the rule of that name, which it need not have yet."""
    if (form := rule_named(text, name)) is None:
        return with_rule(text, rule)
    return text[: form.start] + rule + text[form.end :]


def without_rule(text: str, name: str) -> str:
    for rule in reversed(rules_in(text)):
        if rule.name == name:
            text = text[: rule.construct.start] + text[rule.construct.end :]
    return text


def cut_rule(text: str, start: int, end: int) -> tuple[str, str]:
    """The file without a rule, and the rule with the comment lines right above it."""
    while start:
        line = text.rfind("\n", 0, start - 1) + 1
        if not text[line:start].strip("\n") or not _COMMENTS_ABOVE.fullmatch(text, line, start):
            break
        start = line
    return text[:start] + text[end:].lstrip("\n"), text[start:end]


def word_of(facts: Iterable[Fact], id_: int) -> Fact | None:
    """The fact that best names a word: its root, where that is known."""
    naming = {fact[0]: fact for fact in facts if fact[0] in WORD_FACTS and fact[1] == id_}
    return next((naming[name] for name in reversed(WORD_FACTS) if name in naming), None)


def draft_rule(
    file: str, facts: Sequence[Fact], word: Fact, conditions: Sequence[Fact], hindi: str
) -> str:
    """A rule to add to the file's text, which gives the word this meaning on these conditions.

    It outranks the rules already there, so that it is seen to fire.
    """
    rules = rules_in(file)
    stem = _NOT_IN_A_NAME.sub("_", str(word[-1]))
    taken = {rule.name for rule in rules}
    name = next(name for number in count(1) if (name := f"{stem}_{number}") not in taken)
    above = ((rule.salience or 0) + _SALIENCE_STEP for rule in rules)
    salience = min(max([_USUAL_SALIENCE, *above]), _HIGHEST_SALIENCE)
    own, *others = dict.fromkeys(_patterns(facts, word, conditions))
    return rule_text(name, salience, own, others, hindi)


def rule_text(name: str, salience: int, word: str, conditions: Iterable[str], hindi: str) -> str:
    """`word` is the pattern that binds ?id to the word which gets the meaning."""
    lines = [
        f"(defrule {name}",
        f"(declare (salience {salience}))",
        word,
        f"?mng <- ({CONTROL_FACT} ?id)",
        *conditions,
        "=>",
        "(retract ?mng)",
        f"(assert (id-wsd_root_mng ?id {format_field(wx.encode_symbol(hindi))})))",
    ]
    return f"\n{INDENT}".join(lines)


def _patterns(facts: Sequence[Fact], word: Fact, conditions: Sequence[Fact]) -> Iterator[str]:
    """A related word becomes a variable, and any other is found by its distance."""
    relations = [fact for fact in conditions if vocabulary.is_relation(fact)]
    tests = [fact for fact in conditions if fact not in relations and fact[0] != CONTROL_FACT]
    variables = {word[1]: "?id"}
    for id_ in (id_ for fact in relations for id_ in fact[1:] if isinstance(id_, int)):
        if id_ not in variables and (related := word_of(facts, id_)):
            variables[id_] = f"?id{len(variables)}"
            if not any(fact[1] == id_ for fact in tests):
                tests.append(related)

    def pattern(fact: Fact) -> str:
        ids = len(fact) - 1 if vocabulary.is_relation(fact) else 1
        fields = list(map(format_field, fact))
        for at, id_ in enumerate(fact[1 : 1 + ids], 1):
            if id_ in variables:
                fields[at] = variables[id_]
            elif not vocabulary.is_relation(fact):
                distance = int(id_) - int(word[1])
                fields[at] = f"=({'+' if distance > 0 else '-'} ?id {abs(distance)})"
        return f"({' '.join(fields)})"

    return map(pattern, [word, *relations, *tests])

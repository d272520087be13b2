"""A suggested rule, and how it is written in CLIPS and in plain words."""

import re
from collections.abc import Iterable

from msgspec import Struct

from models.corpus.decisions import Decision
from models.text import wx
from models.text.keys import term_key
from rules import vocabulary
from rules.drafting import rule_text
from rules.folders import SUFFIX
from rules.induction import contexts as c
from rules.induction.contexts import Context
from rules.induction.uses import Example
from rules.meanings import in_devanagari

_PREPOSITION = re.compile(r"-(.+)_saMbanXI")
_NEIGHBOURS = {
    c.BEFORE: ("the word before", "=(- ?id 1)"),
    c.AFTER: ("the next word", "=(+ ?id 1)"),
}


class Rule(Struct, frozen=True):
    word: str
    category: str
    contexts: tuple[Context, ...]
    """Alternatives, which differ only in their values."""
    meaning: str

    @property
    def file(self) -> str:
        return self.word + SUFFIX

    @property
    def is_default(self) -> bool:
        return self.contexts == (Context(),)

    @property
    def name(self) -> str:
        """Follows from what the rule says, so a file that has the name has the rule."""
        context = self.contexts[0]
        label = context.value or context.where.partition("-")[2] or self.category
        if context.test == c.CATEGORY:
            label += f"_{context.where}"
        return f"{self.word}_{label}_{wx.encode_symbol(self.meaning)}"

    def claims(self) -> set[tuple[str, str, Context, str]]:
        meaning = term_key(self.meaning)
        return {(self.word, self.category, context, meaning) for context in self.contexts}

    def occasion(self) -> str:
        """When it applies, in plain words."""
        category = f"as {_with_article(self.category)}"
        if self.is_default:
            return f"{category}, by default"
        where, field, test, value, of_preposition = self.contexts[0]
        values = " or ".join(f'"{context.value}"' for context in self.contexts)
        if where == c.ITSELF:
            return f"{category}, in the form {values}"
        if test == c.CLASS:
            values = c.CLASSES[value]
        elif test == c.CATEGORY:
            values = " or ".join(_with_article(context.value) for context in self.contexts)
        if where in _NEIGHBOURS:
            return f"{category}, when {_NEIGHBOURS[where][0]} is {values}"
        role = _role(where, field, of_preposition)
        if test:
            return f"{category}, when its {role} is {values}"
        return f"{category}, when it has {_with_article(role)}"

    def conditions(self) -> list[str]:
        where, field, test, value, of_preposition = self.contexts[0]
        values = "|".join(context.value for context in self.contexts)
        lines = [f"({c.CATEGORY} ?id {self.category})"]
        if where == c.ITSELF:
            lines.append(f"({test} ?id {values})")
        elif where in _NEIGHBOURS:
            lines.append(f"({test} {_NEIGHBOURS[where][1]} {values})")
        elif where:
            other = "?id1" if test else "?"
            if of_preposition:
                head, noun = ("?", "?id1") if field else (other, "?id2")
                lines.append(f"({where} {head} {noun})")
                lines.append(f"(test (< ?id {noun} (+ ?id {c.PHRASE_LENGTH})))")
            else:
                lines.append(f"({where} ?id {other})" if field else f"({where} {other} ?id)")
            if test:
                lines.append(f"({c.ROOT} ?id1 {'?root' if test == c.CLASS else values})")
            if test == c.CLASS:
                lookup = f'(gdbm_lookup_p "{value}.gdbm" ?root)'
                lines.append(f"(test (and (not (numberp ?root)) {lookup}))")
        return lines


class Suggestion(Struct, frozen=True):
    """Its figures are for the rule added by itself to the present rules."""

    rule: Rule
    salience: int
    support: int
    """The linked uses that it would decide."""
    right: int
    fixes: int
    breaks: int
    examples: list[Example]
    sense: str = ""
    """The name that the linguist has given to the sense of its meaning."""

    @property
    def precision(self) -> float:
        return self.right / self.support

    @property
    def text(self) -> str:
        rule = self.rule
        word = f"({c.ROOT} ?id {rule.word})"
        code = rule_text(rule.name, self.salience, word, rule.conditions(), rule.meaning)
        sense = f" ({' '.join(self.sense.split())})" if self.sense else ""
        return (
            f'; "{rule.word}" is {rule.meaning}{sense} {rule.occasion()}.\n'
            f"; Right in {self.right} of {self.support} linked uses ({self.precision:.0%});"
            f" fixes {self.fixes}, breaks {self.breaks}.\n{code}\n"
        )


class Dismissal(Decision, frozen=True, tag="dismissed-rule"):
    """The rule is not to be suggested again, nor any that says part of the same."""

    rule: Rule


def dismissed_claims(dismissals: Iterable[Dismissal]) -> set[tuple[str, str, Context, str]]:
    return {claim for each in dismissals for claim in each.rule.claims()}


def can_be_written(meaning: str) -> bool:
    """As plain WX that reads back the same: no numbers, Latin words or marks."""
    symbol = wx.encode_symbol(meaning)
    return c.is_plain(symbol) and term_key(in_devanagari(symbol)[0]) == term_key(meaning)


def _role(relation: str, field: int, of_preposition: bool) -> str:
    """What the other word is to this one."""
    known = vocabulary.describe(relation)
    assert known
    role = known.fields[field].rstrip("2")
    if of_preposition:
        return role
    if match := _PREPOSITION.search(relation):
        return f'{role} {"after" if field else "before"} "{match[1].replace("_", " ")}"'
    # An object is plain enough, but there are many ways to have a verb or a head.
    return f"{role} ({relation})" if role in ("verb", "head", "noun") else role


def _with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"

"""What could be typed at the cursor, and what the text there means."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from models.formats.clips_facts import Fact, format_field
from models.text import wx
from rules import vocabulary
from rules.allowed import FUNCTIONS
from rules.drafting import stretch
from rules.meanings import MEANING_FACTS, POSTPOSITION_FACTS, in_devanagari
from rules.syntax import Kind, Node, open_forms, tokens
from rules.vocabulary import FactType

_WORDLIKE = (Kind.SYMBOL, Kind.VARIABLE, Kind.NUMBER)
_GROUPINGS = ("not", "or", "and", "exists", "forall")
_HINDI_FACTS = {*MEANING_FACTS, *POSTPOSITION_FACTS}
_HINDI_FIELDS = ("meaning", "postposition")
_VALUES = {"category": vocabulary.CATEGORIES, "mark": tuple(vocabulary.PUNCTUATION.values())}

_Offer = tuple[str, str]


class AtHand(Struct, frozen=True):
    """What the sentence on view offers."""

    facts: Sequence[Fact] = ()
    hindi: Sequence[str] = ()
    """Meanings, in Devanagari."""


class Completions(Struct, frozen=True):
    typed: str
    """What an offer replaces, before the cursor."""
    offers: list[_Offer]
    """Each with a note on it, the likeliest first."""


def complete(
    text: str, offset: int, at_hand: AtHand, types: Mapping[str, FactType] = vocabulary.FACT_TYPES
) -> Completions:
    start, end = stretch(text, offset)
    text, offset = text[start:end], offset - start
    forms = open_forms(text, offset)
    last = forms[-1][-1] if forms else None
    if last is None or (last.end == offset and last.kind in (Kind.COMMENT, Kind.OPEN_STRING)):
        return Completions("", [])
    typed = forms[-1].pop().text if last.end == offset and last.kind in _WORDLIKE else ""
    if typed.startswith(("?", "$?")):
        offers = _variables(text, offset)
    elif len(forms[-1]) == 1:
        offers = _heads(forms, at_hand, types)
    else:
        offers = _values(forms[-1], at_hand, types)
    notes: dict[str, str] = {}
    for offer, note in offers:
        notes.setdefault(offer, note)
    sought = typed.lower()
    found = [it for it in notes.items() if it[0].lower().startswith(sought)]
    if len(sought) > 1:
        found += [it for it in notes.items() if sought in f"{it[0][1:]} {it[1]}".lower()]
    return Completions(typed, list(dict.fromkeys(found)))


def explain_at(text: str, offset: int, types: Mapping[str, FactType]) -> str:
    """The meaning at the cursor in Devanagari, or else what the fact there says."""
    start, end = stretch(text, offset)
    line_start = text.rfind("\n", 0, offset) + 1
    line_end = text.find("\n", offset, end)
    for written, hindi in hindi_meanings(text[line_start : end if line_end < 0 else line_end]):
        return f"{written} is {hindi}"
    for form in reversed(open_forms(text[start:end], offset - start)):
        if len(form) > 1 and (known := _type_of(form[1].text, types)):
            return f"{known.signature}  {known.explanation}"
    return ""


def hindi_meanings(line: str) -> Iterator[tuple[str, str]]:
    """The meanings that a line gives in WX, each with its Devanagari."""
    fact: list[Node] = []
    for token in [*tokens(line), Node(Kind.CLOSE, "", 0, 0)]:
        if token.kind is Kind.CLOSE and len(fact) > 2 and fact[-1].kind is Kind.SYMBOL:
            written = fact[-1].text
            hindi = " / ".join(in_devanagari(written)) or "no Hindi word"
            if hindi != written.replace("_", " "):
                yield written, hindi
        if token.text in _HINDI_FACTS:
            fact = [token]
        elif token.kind is Kind.CLOSE:
            fact = []
        elif fact:
            fact.append(token)


def _type_of(name: str, types: Mapping[str, FactType]) -> FactType | None:
    return types.get(name) or vocabulary.describe(name)


def _variables(text: str, offset: int) -> Iterator[_Offer]:
    for token in tokens(text):
        if token.kind is Kind.VARIABLE and token.end != offset:
            yield token.text, ""
    yield from (("?id", ""), ("?mng", ""))


def _heads(
    forms: list[list[Node]], at_hand: AtHand, types: Mapping[str, FactType]
) -> Iterator[_Offer]:
    if len(forms) == 1:
        yield "defrule", ""
        return
    outer = forms[-2]
    within = outer[1].text if len(outer) > 1 else ""
    acting = any(token.text == "=>" for token in forms[0])
    if within == "declare":
        yield "salience", "the higher fires first"
    elif within == "assert":
        yield from ((it.name, " ".join(it.fields)) for it in types.values() if it.kind == "output")
    elif not acting and within in ("defrule", *_GROUPINGS):
        yield from _conditions(at_hand, types)
    else:
        yield from ((name, "") for name in ["assert", "retract"] * acting + sorted(FUNCTIONS))


def _conditions(at_hand: AtHand, types: Mapping[str, FactType]) -> Iterator[_Offer]:
    """A relation that the sentence has comes early, with the words that it joins there."""
    words = {fact[1]: str(fact[-1]) for fact in at_hand.facts if fact[0] == "id-word"}
    yield from ((it.name, " ".join(it.fields)) for it in types.values() if it.kind == "input")
    for name, *fields in at_hand.facts:
        yield str(name), " → ".join(words.get(field, str(field)) for field in fields)
    for known in types.values():
        if known.name in vocabulary.PATTERNS:
            names = [known.name.replace("-P_", f"-{it}_") for it in vocabulary.PREPOSITIONS]
            yield from ((name, " ".join(known.fields)) for name in names)
        elif known.kind == "relation":
            yield known.name, " ".join(known.fields)
    yield from ((name, "") for name in ("declare", "test", *_GROUPINGS))


def _values(form: list[Node], at_hand: AtHand, types: Mapping[str, FactType]) -> Iterator[_Offer]:
    known = _type_of(form[1].text, types)
    if known is None or not known.fields:
        return
    items = form[2:]
    joining = sum(item.text in ("|", "&") for item in items)
    place = len(items) - 2 * joining - sum(item.text in ("=", ":", "~") for item in items)
    if place >= len(known.fields) and not known.variable:
        return
    field = known.fields[min(place, len(known.fields) - 1)]
    if field in _HINDI_FIELDS:
        for hindi in at_hand.hindi:
            yield wx.encode_symbol(hindi), hindi
    for fact in at_hand.facts:
        if fact[0] == known.name and place < len(fact) - 1 and isinstance(fact[place + 1], str):
            yield format_field(fact[place + 1]), "in this sentence"
    yield from ((value, "") for value in _VALUES.get(field, ()))

"""The bars of the chart of translations, and the orders of the lines."""

from collections import Counter
from collections.abc import Callable, Sequence
from enum import Enum
from typing import Any

from msgspec import Struct

from models.lexicon.concordance.lines import Line, Standing

# A heading is a lookup key, and so has no capitals.
ALL, WITH_COUNTERPART = "ALL", "WITH"

_SORTED_CHARACTERS = 30


class Bar(Struct, frozen=True, gc=False):
    heading: str
    translation: str
    count: int
    confirmed: int


def bars(lines: Sequence[Line], counterpart: str) -> list[Bar]:
    """All lines, those with the counterpart, the translations by frequency, then the rest."""
    counts = Counter([line.heading for line in lines])
    checked = [line for line in lines if line.standing is Standing.CONFIRMED]
    confirmed = Counter([line.heading for line in checked])
    spellings = {line.heading: line.translation for line in reversed(lines)}
    first = [Bar(ALL, "", len(lines), len(checked))]
    if counterpart:
        having = (len(under(WITH_COUNTERPART, each)) for each in (lines, checked))
        first.append(Bar(WITH_COUNTERPART, counterpart, *having))
    rest = [Bar(key, spellings[key], count, confirmed[key]) for key, count in counts.most_common()]
    return first + sorted(rest, key=lambda bar: not bar.translation)


def under(heading: str, lines: Sequence[Line]) -> list[Line]:
    if heading == WITH_COUNTERPART:
        return [line for line in lines if line.has_counterpart]
    return [line for line in lines if heading in (ALL, line.heading)]


class Order(Enum):
    CORPUS = "Corpus order"
    BEFORE = "By words before"
    KEYWORD = "By keyword"
    AFTER = "By words after"
    TRANSLATION = "By translation"
    DOUBT = "Least sure first"


def _before(line: Line) -> str:
    words = line.own.text[max(line.start - _SORTED_CHARACTERS, 0) : line.start].lower().split()
    return " ".join(words[::-1])


_SORT_KEYS: dict[Order, Callable[[Line], Any]] = {
    Order.CORPUS: lambda line: line.number,
    Order.BEFORE: _before,
    Order.KEYWORD: lambda line: line.own.text[line.start : line.end].lower(),
    Order.AFTER: lambda line: line.own.text[line.end : line.end + _SORTED_CHARACTERS].lower(),
    Order.TRANSLATION: lambda line: (not line.translation, line.heading),
    Order.DOUBT: lambda line: line.confidence if line.standing is Standing.SUGGESTED else 1.0,
}


def ordered(lines: Sequence[Line], order: Order) -> list[Line]:
    return sorted(lines, key=_SORT_KEYS[order])

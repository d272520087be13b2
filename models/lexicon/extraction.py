"""Word pairs counted from a corpus's links."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from models.alignment.standing import LinkState, StandingLink
from models.analysis.words import Analysis
from models.lexicon.citing import cited_links
from models.text.keys import lookup_key


class WordPair(Struct, frozen=True, gc=False):
    english: str
    hindi: str
    count: int
    confirmed: int
    hindi_given_english: float
    english_given_hindi: float


def extract(linked: Iterable[tuple[Analysis, Iterable[StandingLink]]]) -> list[WordPair]:
    """Most frequent first. Spelling variants count as one word, under the first spelling met."""
    spelling: dict[str, str] = {}
    counts: Counter[tuple[str, str]] = Counter()
    confirmed: Counter[tuple[str, str]] = Counter()
    for analysis, links in linked:
        for each, english, hindi in cited_links(analysis.english, analysis.hindi, links):
            key = (
                spelling.setdefault(lookup_key(english), english),
                spelling.setdefault(lookup_key(hindi), hindi),
            )
            counts[key] += 1
            if each.state is LinkState.CONFIRMED:
                confirmed[key] += 1
    english_total: Counter[str] = Counter()
    hindi_total: Counter[str] = Counter()
    for (english, hindi), count in counts.items():
        english_total[english] += count
        hindi_total[hindi] += count
    return [
        WordPair(
            english,
            hindi,
            count,
            confirmed[english, hindi],
            count / english_total[english],
            count / hindi_total[hindi],
        )
        for (english, hindi), count in counts.most_common()
    ]

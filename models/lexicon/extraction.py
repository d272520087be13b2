"""Word pairs counted from a corpus's links."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from models.alignment.standing import LinkState, StandingLink
from models.analysis.words import Analysis, Word
from models.text.keys import lookup_key
from models.text.tokens import is_punctuation

_GRAMMATICAL = frozenset({"ADP", "AUX", "DET", "PART"})


class WordPair(Struct, frozen=True, gc=False):
    english: str
    hindi: str
    count: int
    confirmed: int
    hindi_given_english: float
    english_given_hindi: float


def citation(words: Sequence[Word], positions: Iterable[int]) -> str:
    """A link's side as a dictionary would list it: lemmas, with no postposition or auxiliary."""
    chosen = [words[at] for at in positions if not is_punctuation(words[at].lemma)]
    content = [word for word in chosen if word.pos not in _GRAMMATICAL]
    return " ".join(word.lemma for word in content or chosen)


def extract(linked: Iterable[tuple[Analysis, Iterable[StandingLink]]]) -> list[WordPair]:
    """Most frequent first. Spelling variants count as one word, under the first spelling met."""
    spelling: dict[str, str] = {}
    counts: Counter[tuple[str, str]] = Counter()
    confirmed: Counter[tuple[str, str]] = Counter()
    for analysis, links in linked:
        for each in links:
            english = citation(analysis.english, each.link.english)
            hindi = citation(analysis.hindi, each.link.hindi)
            if english and hindi:
                key = (
                    spelling.setdefault(lookup_key(english), english),
                    spelling.setdefault(lookup_key(hindi), hindi),
                )
                counts[key] += 1
                confirmed[key] += each.state is LinkState.CONFIRMED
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

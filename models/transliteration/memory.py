"""What the linguist's decisions and an earlier round's guesses say about spellings."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct

from models.alignment.combiner.memory import checked_links
from models.corpus.pair import Link, Pair
from models.transliteration.letters import english_letters, hindi_letters

# A confirmed link is far likelier to be a spelling than two words picked at random, but most
# links are translations, and those fall well below this.
_LOOKS_ALIKE = -5.0
_GUESS_LOOKS_ALIKE = -2.0
_LEAST_GUESSES = 2
_LONGEST_LINK = 3


class Memory(Struct, frozen=True):
    """English and Hindi words go by their letters."""

    confirmed: frozenset[tuple[str, str]] = frozenset()
    rejected: frozenset[tuple[str, str]] = frozenset()
    spellings: dict[str, str] = {}
    """The Hindi most often confirmed for a word, as it was written."""


def remember(pairs: Iterable[Pair], odds: Callable[[str, str], float]) -> Memory:
    linked: Counter[tuple[str, str]] = Counter()
    guessed: Counter[tuple[str, str]] = Counter()
    rejected: set[tuple[str, str]] = set()
    for pair in pairs:
        if not pair.annotation.bad_pair:
            linked.update(_linked(pair, checked_links(pair)))
            guessed.update(_linked(pair, pair.annotation.guessed))
            rejected.update(_rejected(pair))
    confirmed = set()
    spellings: dict[str, str] = {}
    for (english, form), _ in linked.most_common():
        hindi = hindi_letters(form)
        rejected.discard((english, hindi))
        if odds(english, hindi) > _LOOKS_ALIKE:
            confirmed.add((english, hindi))
            spellings.setdefault(english, form)
    for (english, form), count in guessed.most_common():
        words = english, hindi_letters(form)
        if count >= _LEAST_GUESSES and words not in rejected and odds(*words) > _GUESS_LOOKS_ALIKE:
            confirmed.add(words)
            spellings.setdefault(english, form)
    return Memory(frozenset(confirmed), frozenset(rejected), spellings)


def _linked(pair: Pair, links: Iterable[Link]) -> Iterator[tuple[str, str]]:
    """English letters with a Hindi form. A group may hide a spelling: `in Delhi`, दिल्ली में."""
    wrong = {at for link, _ in pair.annotation.corrections for at in link.english}
    for link in links:
        if (
            wrong.isdisjoint(link.english)
            and max(map(len, (link.english, link.hindi))) <= _LONGEST_LINK
        ):
            for source, target in link.cells():
                english, form = (
                    english_letters(pair.english.forms[source]),
                    pair.hindi.forms[target],
                )
                if english and hindi_letters(form):
                    yield english, form


def _rejected(pair: Pair) -> Iterator[tuple[str, str]]:
    """Rejecting one of two like candidates is about its place, and says nothing of its spelling."""
    if not pair.annotation.rejected:
        return
    english = [english_letters(form) for form in pair.english.forms]
    hindi = [hindi_letters(form) for form in pair.hindi.forms]
    sources, targets = Counter(english), Counter(hindi)
    cells = Counter((english[i], hindi[j]) for i, j in pair.annotation.rejected)
    yield from (words for words, n in cells.items() if n == sources[words[0]] * targets[words[1]])

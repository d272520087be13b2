"""The sides of a link as a dictionary would list them."""

from collections.abc import Iterable, Iterator, Sequence

from models.alignment.standing import StandingLink
from models.analysis.words import Word
from models.text.tokens import is_punctuation

GRAMMATICAL = frozenset({"ADP", "AUX", "DET", "PART"})


def citation(words: Sequence[Word], positions: Iterable[int]) -> str:
    """A link's side as a dictionary would list it: lemmas, with no postposition or auxiliary."""
    chosen = [words[at] for at in positions if not is_punctuation(words[at].lemma)]
    content = [word for word in chosen if word.pos not in GRAMMATICAL]
    return " ".join(word.lemma for word in content or chosen)


def cited_links(
    english: Sequence[Word], hindi: Sequence[Word], links: Iterable[StandingLink]
) -> Iterator[tuple[StandingLink, str, str]]:
    """Those with a word on either side, each with its English and its Hindi."""
    for each in links:
        source, target = citation(english, each.link.english), citation(hindi, each.link.hindi)
        if source and target:
            yield each, source, target

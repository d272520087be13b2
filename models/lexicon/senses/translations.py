"""An English word's translations, counted from its links."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from models.lexicon.lookup import FUNCTION_TAGS
from models.lexicon.senses.contexts import Comparer
from models.lexicon.senses.linked import CitedLink, Corpus, LinkedPair
from models.text.keys import term_key

MOST_TRANSLATIONS = 20

_PAIRS_READ = 2_000
_FEW_USES = 20
_LEAST_SHARE, _MAIN_SHARE = 0.005, 0.1
_LEAST_SHARE_BACK = 0.015

type Use = tuple[LinkedPair, CitedLink]


def uses_by_translation(word: str, corpus: Corpus) -> dict[str, list[Use]]:
    """By key, the most frequent first. The word may be a lemma or a form."""
    key = term_key(word)
    found: dict[str, list[Use]] = {}
    for pair in corpus.having(key, _PAIRS_READ):
        english = pair.english
        for each in pair.links:
            forms = (english.forms[at] for at in each.english if english.is_content(at))
            if term_key(each.source) == key or " ".join(forms) == key:
                found.setdefault(term_key(each.target), []).append((pair, each))
    return dict(sorted(found.items(), key=lambda each: -len(each[1])))


def worth_clustering(uses: Mapping[str, Sequence[Use]], hindi: Comparer) -> list[str]:
    """Without what is probably a wrong link: a rare one, or one to a word as common as होना."""
    total = sum(map(len, uses.values()))
    least = 1 if total < _FEW_USES else max(2, total * _LEAST_SHARE)

    def is_likely(key: str, same: Sequence[Use]) -> bool:
        if len(same) < least or 2 * sum(map(_keeps_content, same)) <= len(same):
            return False
        sources = {term_key(each.source) for _, each in same}
        is_main = len(same) >= total * _MAIN_SHARE
        return is_main or hindi.share_linked_to(key, sources) >= _LEAST_SHARE_BACK

    return [
        key
        for key, same in uses.items()
        if any(each.confirmed for _, each in same) or is_likely(key, same)
    ][:MOST_TRANSLATIONS]


def _keeps_content(use: Use) -> bool:
    pair, link = use
    return link.pos in FUNCTION_TAGS or any(map(pair.hindi.is_content, link.hindi))


def commonest(values: Iterable[str]) -> str:
    return next((value for value, _ in Counter(values).most_common(1)), "")

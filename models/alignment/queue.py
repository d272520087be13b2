"""The order in which checking sentences teaches the resources most."""

import heapq
from collections.abc import Iterable, Sequence
from math import sqrt

from models.alignment.standing import confidences
from models.corpus.pair import Pair
from models.resources.protocol import Proposal
from models.text.keys import lookup_key

# Each checked occurrence settles about half of what is in doubt about a word elsewhere.
_DOUBT_LEFT = 0.5


def word_doubts(pair: Pair, suggestions: Iterable[Proposal]) -> list[tuple[str, float]]:
    forms = pair.english.forms
    return [
        (lookup_key(forms[at]), 1 - sure) for at, sure in confidences(pair, suggestions).items()
    ]


def teaching_order(sentences: Sequence[Sequence[tuple[str, float]]]) -> list[int]:
    """Greedily: most doubt settled across the corpus for the work, allowing for those before."""
    stake: dict[str, float] = {}
    for words in sentences:
        for word, doubt in words:
            stake[word] = stake.get(word, 0) + doubt
    # The root keeps the commonest little words from deciding the order by themselves.
    stake = {word: sqrt(total) for word, total in stake.items()}

    def worth(index: int) -> float:
        words = sentences[index]
        return sum(doubt * stake[word] for word, doubt in dict(words).items()) / (len(words) + 5)

    waiting = [(-worth(index), index) for index in range(len(sentences))]
    heapq.heapify(waiting)
    order = []
    while waiting:
        # Worth only falls, so one that is still ahead when reckoned afresh is the best.
        index = heapq.heappop(waiting)[1]
        if waiting and (fresh := (-worth(index), index)) > waiting[0]:
            heapq.heappush(waiting, fresh)
            continue
        order.append(index)
        for word, doubt in sentences[index]:
            if doubt:
                stake[word] *= _DOUBT_LEFT
    return order

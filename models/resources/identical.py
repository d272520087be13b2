"""Tokens written the same in both sentences: numbers, Latin words, punctuation."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from models.corpus.pair import Pair
from models.resources.protocol import Evidence, Knowledge, Output, Proposal, ResourceInfo
from models.text.keys import lookup_key

# The two languages group digits differently (100,000 and 1,00,000) and add their own endings.
_NUMBER = re.compile(r"(\d[\d,.]*)(?:st|nd|rd|th|वां|वीं|वें|वी|वे|वा)?")


class Identical:
    info = ResourceInfo(
        name="identical",
        title="Identical",
        description="Numbers in either script, Latin words and punctuation found on both sides",
        csv_label="Identical",
        vote=0.9,
    )

    def propose(self, batch: Sequence[Evidence], knowledge: Knowledge) -> list[Output]:
        return [Output(tuple(_proposals(evidence.pair))) for evidence in batch]


@lru_cache(maxsize=1 << 16)
def _key(form: str) -> str:
    key = lookup_key(form)
    if number := _NUMBER.fullmatch(key):
        return number[1].replace(",", "")
    return '"' if key == "'" else key


def _places(forms: Sequence[str]) -> dict[str, list[int]]:
    places = defaultdict(list)
    for position, form in enumerate(forms):
        places[_key(form)].append(position)
    return places


def _proposals(pair: Pair) -> list[Proposal]:
    in_hindi = _places(pair.hindi.forms)
    proposals = []
    for key, sources in _places(pair.english.forms).items():
        targets = in_hindi.get(key)
        if not targets:
            continue
        for rank, source in enumerate(sources):
            if len(sources) == len(targets):
                # Repeated marks and numbers nearly always keep their order.
                proposals.append(Proposal((source,), (targets[rank],)))
                continue
            expected = source * len(pair.hindi.forms) / len(pair.english.forms)
            nearest = sorted(targets, key=lambda target: abs(target - expected))[:3]
            score = 1 / max(len(sources), len(targets))
            proposals.extend(Proposal((source,), (target,), score) for target in nearest)
    return proposals

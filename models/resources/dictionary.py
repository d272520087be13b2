"""The dictionary resource: the linguist's own entries, the imported ones and the bundled ones."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import ClassVar

from models.formats.anusaaraka_dictionaries import imported
from models.lexicon.bundled import Sense, senses
from models.lexicon.entries import DictionaryFile, Entry
from models.lexicon.lookup import FUNCTION_TAGS, Lookup
from models.resources.protocol import Evidence, Input, Knowledge, Output, ResourceInfo
from models.resources.searching import OWN, Search, own_lookup

_BUNDLED = "dictionary"
_IMPORTED_RELIABILITY = 0.9
_MOST_IMPORTED_SENSES = 4


class Dictionary:
    info: ClassVar[ResourceInfo] = ResourceInfo(
        name="dictionary",
        title="Dictionary",
        description="Meanings from your lexicon and the dictionaries, in any inflected form.",
        csv_label="K_dict",
        inputs=frozenset({Input.ANALYSIS, Input.LEXICON, Input.DICTIONARIES}),
        vote=0.8,
    )

    def __init__(self) -> None:
        self._lexicon: Sequence[Entry] = ()
        self._own: Lookup | None = None

    def propose(self, batch: Sequence[Evidence], knowledge: Knowledge) -> list[Output]:
        if knowledge.lexicon is not self._lexicon:
            self._own = own_lookup(knowledge.lexicon) if knowledge.lexicon else None
            self._lexicon = knowledge.lexicon
        lookups = [(OWN, self._own)] if self._own else []
        files = [(file.role, _imported_lookup(file)) for file in knowledge.dictionaries]
        lookups += [(role, lookup) for role, lookup in files if role != "default"]
        # Only the bundled senses have measured reliabilities, so a default file fills their gaps.
        lookups.append((_BUNDLED, _bundled_lookup()))
        lookups += [(role, lookup) for role, lookup in files if role == "default"]
        return [Output(Search(evidence).proposals(lookups)) for evidence in batch]


@cache
def _bundled_lookup() -> Lookup:
    return Lookup(senses())


class _ImportedSenses(Mapping[str, list[Sense]]):
    def __init__(self, file: DictionaryFile) -> None:
        self._entries, self._general = imported(file), file.role == "default"

    def __getitem__(self, key: str) -> list[Sense]:
        if self._general and any(sense.pos in FUNCTION_TAGS for sense in senses().get(key, ())):
            return []  # Its many meanings for a function word are in most references by chance.
        entries = [entry for entry in self._entries[key] if entry.hindi][:_MOST_IMPORTED_SENSES]
        return [Sense(entry.hindi, entry.pos, _IMPORTED_RELIABILITY) for entry in entries]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)


@lru_cache(maxsize=16)
def _imported_lookup(file: DictionaryFile) -> Lookup:
    return Lookup(_ImportedSenses(file))

"""Resolving a project's pronouns, a stretch of a document at a time.

The stretches are fixed, so the grid, the chains' page and an export all give a pronoun one answer.
"""

from collections import OrderedDict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from models.analysis.corrections import corrected
from models.analysis.hindi.analyser import HindiAnalyser
from models.analysis.words import Analysis, Word
from models.chains.values import Context, Resolved
from models.corpus.pair import Language, Pair
from models.resources.results import stamp
from models.store.cache import Cache
from models.store.project import Project
from models.store.stretches import Stretch

if TYPE_CHECKING:
    from models.anaphora.resolver import Resolver
    from models.chains.passage import Passage

MODEL = "resolver"
"""The artefact that holds the project's own model. Empty, it stands for the bundled one."""
TAUGHT = "resolver's lessons"
"""The artefact whose stamp is the number of pronouns that the model learnt from."""

_SENTENCES_BEFORE = 20
_STRETCHES_KEPT = 32


@lru_cache(maxsize=2_000)
def _analysed(forms: tuple[str, ...]) -> tuple[Word, ...]:
    return HindiAnalyser().analyse([forms])[0]


def hindi_words(pair: Pair) -> tuple[Word, ...]:
    """As the pipeline has them, without the wait for the English parser."""
    made = pair.annotation
    words = made.imported_words.get(Language.HINDI) or _analysed(pair.hindi.forms)
    corrections = tuple(each for each in made.words if each.language is Language.HINDI)
    return corrected(Analysis((), words), corrections).hindi


class ChainReader:
    def __init__(self, project: Project, cache: Cache) -> None:
        self._project, self._cache = project, cache
        self._model: tuple[int | None, Resolver] | None = None
        self._given: Resolver | None = None
        self._kept: OrderedDict[int, Resolved] = OrderedDict()

    def contexts(self, pairs: Sequence[Pair]) -> list[Context]:
        found: dict[int, Context] = {}
        for stretch in self.stretches([pair.id for pair in pairs]):
            found |= self.resolved(stretch)
        return [found.get(pair.id, Context()) for pair in pairs]

    def stretches(self, ids: Sequence[int]) -> list[Stretch]:
        """Those that hold these sentences, in order."""
        return sorted(set(self._project.stretches.holding(ids).values()))

    def resolved(self, stretch: Stretch) -> Resolved:
        from models.chains.resolving import resolved

        pairs, own = self._read(stretch)
        resolver = self.resolver()
        made_from = stamp(resolver.version, own, list(map(_read_of, pairs)))
        if made_from not in self._kept:
            self._kept[made_from] = resolved(_passage(pairs, own), resolver)
            if len(self._kept) > _STRETCHES_KEPT:
                self._kept.popitem(last=False)
        return self._kept[made_from]

    def passage(self, stretch: Stretch) -> Passage:
        return _passage(*self._read(stretch))

    def use(self, resolver: Resolver) -> None:
        """In place of the project's model, for as long as this reader lasts."""
        self._given = resolver
        self._kept.clear()

    def resolver(self) -> Resolver:
        if self._given:
            return self._given
        made_from = self._cache.artefact_stamp(MODEL)
        if self._model is None or self._model[0] != made_from:
            self._kept.clear()
            self._model = made_from, _resolver(self._cache.artefact(MODEL) if made_from else b"")
        return self._model[1]

    def taught(self) -> int:
        from models.anaphora.resolver import bundled_resolver

        own = self.resolver() is not bundled_resolver()
        return (self._cache.artefact_stamp(TAUGHT) or 0) if own else 0

    def _read(self, stretch: Stretch) -> tuple[list[Pair], list[int]]:
        """With the sentences that lead up to it, and those further off that it points to."""
        project = self._project
        before, own = project.stretches.ids(stretch, _SENTENCES_BEFORE)
        pairs = project.pairs([*before, *own])
        if wanted := _keys_lacking(pairs[len(before) :], pairs):
            near = {*before, *own}
            earlier, later = (
                project.pairs([id_ for id_ in ids if id_ not in near])
                for ids in project.stretches.with_mentions(stretch, wanted)
            )
            pairs = [*earlier, *pairs, *later]
        return pairs, own


def _keys_lacking(own: Iterable[Pair], pairs: Iterable[Pair]) -> set[str]:
    made = [pair.annotation.coreference for pair in own]
    wanted = {it.key for each in made for it in (*each.references, *each.rejected) if it.key}
    return wanted - {it.key for each in pairs for it in each.annotation.coreference.mentions}


def _read_of(pair: Pair) -> tuple[object, ...]:
    made = pair.annotation
    text = pair.id, pair.english.forms, pair.hindi.forms
    return *text, made.bad_pair, made.words, made.imported_words, made.coreference


def _passage(pairs: Sequence[Pair], own: Sequence[int]) -> Passage:
    from models.chains.passage import Passage

    return Passage(pairs, list(map(hindi_words, pairs)), own)


def _resolver(saved: bytes) -> Resolver:
    from models.anaphora.resolver import Resolver, bundled_resolver

    try:
        return Resolver.from_bytes(saved) if saved else bundled_resolver()
    except ValueError:
        # Another version of Sangam trained it.
        return bundled_resolver()

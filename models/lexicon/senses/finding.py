"""Answering a request: which words to cluster, their senses, their places and their examples."""

from collections.abc import Collection, Iterable, Sequence

from models.corpus.pair import Language, Positions
from models.errors import SangamError
from models.lexicon.senses.arranging import Sense
from models.lexicon.senses.contexts import Comparer, Occurrence
from models.lexicon.senses.grouping import grouped
from models.lexicon.senses.layout import places
from models.lexicon.senses.linked import Corpus, LinkedPair
from models.lexicon.senses.options import Request
from models.lexicon.senses.results import Clustering, Member, Place
from models.lexicon.senses.translations import (
    Use,
    commonest,
    uses_by_translation,
    worth_clustering,
)
from models.progress import Progress
from models.text.keys import term_key
from models.text.scripts import Script, typed

_STAGE = "Reading contexts"
_EXAMPLES = 8
_TELLING_LENGTH = 12


def find(
    request: Request,
    corpus: Corpus,
    script: Script,
    own: Iterable[str],
    rejected: Collection[str],
    progress: Progress,
) -> Clustering:
    """The linguist's `own` translations take part however rare they are. `rejected` are keys."""
    progress(_STAGE, 0, 0)
    uses = uses_by_translation(request.word, corpus) if request.word else {}
    if request.listed:
        language, listed = _reading(request, corpus, script)
        comparer, words = Comparer(corpus, language), {term_key(word): word for word in listed}
    else:
        language, listed = Language.HINDI, []
        comparer = Comparer(corpus, language)
        likely = worth_clustering(uses, comparer) or list(uses)[:1]
        words = {key: commonest(it.target for _, it in uses[key]) for key in likely}
        words |= {term_key(word): word for word in own}
    keys = []
    for done, key in enumerate(words):
        progress(_STAGE, done, len(words))
        if key not in rejected and comparer.occurrences(key):
            keys.append(key)
    if listed and len(keys) < 2:
        raise SangamError(
            "The corpus has fewer than two of these words, so it cannot compare them."
        )
    if not keys:
        raise SangamError(f"The corpus has no translation of “{request.word}” to cluster.")
    if request.word:
        cosines = comparer.synonymy(keys, request.features, term_key(request.word))
    else:
        cosines = comparer.relatedness(keys, request.features)
    senses = grouped(cosines, request)
    members = {}
    for key, point in zip(keys, places(cosines, senses), strict=True):
        same, anywhere = uses.get(key, []), comparer.occurrences(key)
        seen = map(_of_use, same) if same else (_of_occurrence(it, language) for it in anywhere)
        members[key] = Member(
            words[key],
            len(same if request.word else anywhere),
            commonest(link.pos for _, link in same),
            point,
            _best(seen),
        )
    return Clustering(
        request,
        members,
        _most_used_first([[members[keys[at]] for at in sense] for sense in senses]),
        tuple(word for word in listed if term_key(word) not in members),
    )


def _reading(request: Request, corpus: Corpus, script: Script) -> tuple[Language, Sequence[str]]:
    """Latin letters are English or romanised Hindi, whichever the corpus has more of."""
    listed = request.listed
    if 2 * sum(map(str.isascii, listed)) <= len(listed):
        return Language.HINDI, listed
    roman = Script.WX if script is Script.DEVANAGARI else script
    readings = [
        *([] if request.word else [(Language.ENGLISH, listed)]),
        (Language.HINDI, tuple(typed(word, roman) for word in listed)),
    ]
    return max(readings, key=lambda it: sum(bool(corpus.having(term_key(w), 1)) for w in it[1]))


def _most_used_first(senses: list[list[Member]]) -> tuple[Sense, ...]:
    return tuple(
        Sense(tuple(it.word for it in sorted(sense, key=lambda it: -it.uses)))
        for sense in sorted(senses, key=lambda sense: -sum(it.uses for it in sense))
    )


def _of_use(use: Use) -> Place:
    pair, link = use
    return _place(pair, link.english, link.hindi)


def _of_occurrence(occurrence: Occurrence, language: Language) -> Place:
    pair, positions = occurrence
    link = next((it for it in pair.links if positions[0] in it.side(language)), None)
    if language is Language.HINDI:
        return _place(pair, link.english if link else (), positions)
    return _place(pair, positions, link.hindi if link else ())


def _place(pair: LinkedPair, english: Positions, hindi: Positions) -> Place:
    return Place(pair.id, english, hindi, (pair.english.forms, pair.hindi.forms))


def _best(found: Iterable[Place]) -> tuple[Place, ...]:
    """Long enough to show the sense and short enough to read, and no sentence twice."""
    distinct = {place.forms[0]: place for place in found}.values()
    return tuple(
        sorted(distinct, key=lambda it: abs(len(it.forms[0]) - _TELLING_LENGTH))[:_EXAMPLES]
    )

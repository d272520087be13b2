"""Turning drafts into pairs that can be stored, with all that was decided of their words."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import batched, chain
from textwrap import shorten

from models.corpus.carrying import Carrier
from models.corpus.decisions import Decision
from models.corpus.differences import contested
from models.corpus.drafts import Draft, within_limits
from models.corpus.pair import MAX_CHARACTERS, MAX_TOKENS, Language, Link, Pair
from models.corpus.record import Made, credited, decoded
from models.corpus.replacement import NewPair
from models.corpus.replay import Replay
from models.errors import SangamError
from models.gloss.edits import GlossEdit, Layer, edits_in_force
from models.store.project import Project
from models.text import wx
from rules.pins import Pin, pins_in_force

_IDS_AT_ONCE = 5_000
_WORD = re.compile(r"\S+")


def new_pairs(
    project: Project,
    old: Sequence[Pair],
    drafts: Sequence[Draft],
    typed: Iterable[tuple[str, str]] = (),
    made: Mapping[int, Sequence[Made]] | None = None,
) -> list[NewPair]:
    """`typed` is any new Hindi in the drafts, with the way it was typed.

    `made` is what to carry of each old pair, if not all the decisions in force.
    """
    if not all(map(within_limits, drafts)):
        raise SangamError(
            f"A side of a pair may have at most {MAX_TOKENS:,} tokens and "
            f"{MAX_CHARACTERS:,} characters."
        )
    stories: dict[int, tuple[Pair, Sequence[Made]]] = {}
    states: dict[int, Replay] = {}
    originals: dict[int, tuple[str, str]] = {}
    for batch in batched(old, _IDS_AT_ONCE, strict=False):
        ids = [pair.id for pair in batch]
        originals |= project.hindi_as_typed(ids)
        for pair, record in zip(batch, project.records(ids), strict=True):
            story = _undisputed(pair, decoded(record.decisions)) if made is None else made[pair.id]
            stories[pair.id], states[pair.id] = (pair, story), Replay.of(record.imported, story)
    carrier, pairs = Carrier(drafts), {pair.id: pair for pair in old}
    carried = carrier.judgements(old, states)
    for pair in old:
        own = {pair.id: stories[pair.id]}
        pins = _pins(carrier, pairs, _of_kind(own, Pin))
        for number, decision in chain(carrier.decisions(pair), pins):
            carried[number].append(Made(carrier.maker(number, decision, own), decision))
    glosses: dict[int, list[GlossEdit]] = defaultdict(list)
    for sentence_id, edit in _of_kind(stories, GlossEdit):
        glosses[sentence_id].append(edit)
    for number, decision in chain(carrier.outside(old), _glosses(carrier, pairs, glosses)):
        carried[number].append(Made(carrier.maker(number, decision, stories), decision))
    for decisions in carried:
        # What everyone saw comes first, so that it replaces nobody's later work.
        decisions.sort(key=lambda each: bool(each.by.sides))
    typings = [*typed, *(originals.get(each.id, (each.hindi.text,) * 2) for each in old)]
    hindi = _as_typed([draft.hindi.sentence.text for draft in drafts], typings)
    return [
        NewPair(draft.english.sentence, draft.hindi.sentence, original, list(credited(decisions)))
        for draft, original, decisions in zip(drafts, hindi, carried, strict=True)
    ]


def _undisputed(pair: Pair, made: list[Made]) -> list[Made]:
    """Disputed links are carried as they are, but of other answers only one could be."""
    if any(each.by.sides for each in made) and contested(made):
        raise SangamError(
            f"Annotators differ on the pair “{shorten(pair.english.text, 60)}”; "
            "settle that on the Team page first."
        )
    return made


def _of_kind[D: Decision](
    stories: Mapping[int, tuple[Pair, Sequence[Made]]], kind: type[D]
) -> list[tuple[int, D]]:
    return [
        (sentence_id, each.decision)
        for sentence_id, (_, made) in stories.items()
        for each in made
        if isinstance(each.decision, kind)
    ]


def _pins(
    carrier: Carrier, pairs: dict[int, Pair], pins: list[tuple[int, Pin]]
) -> Iterator[tuple[int, Decision]]:
    for (sentence_id, token), meaning in pins_in_force(pins).items():
        pair = pairs[sentence_id]
        if token in pair.english.ids and (
            place := carrier.place(pair, Language.ENGLISH, pair.english.ids.index(token))
        ):
            yield place[0], Pin(place[1], meaning)


def _glosses(
    carrier: Carrier, pairs: dict[int, Pair], glosses: dict[int, list[GlossEdit]]
) -> Iterator[tuple[int, Decision]]:
    sentences: dict[tuple[int, Layer], list[str]] = defaultdict(list)
    for pair in (each for each in pairs.values() if each.id in glosses):
        for layer, edits in edits_in_force(glosses[pair.id], pair.english).items():
            for tokens, hindi in edits.items():
                if found := carrier.together(pair, Link(tokens, ())):
                    yield found[0], GlossEdit(layer, found[1].english, hindi)
                elif not tokens and (number := carrier.main_heir(pair)) is not None:
                    sentences[number, layer].append(hindi)
    for (number, layer), parts in sentences.items():
        yield number, GlossEdit(layer, (), " ".join(parts))


def _as_typed(texts: list[str], typings: list[tuple[str, str]]) -> list[str]:
    """Each word as it was typed, since WX has several spellings for one word."""
    if all(text == typed for text, typed in typings):
        return texts
    spellings: dict[str, deque[str]] = defaultdict(deque)
    for text, typed in typings:
        if len(words := text.split()) == len(originals := typed.split()):
            for word, original in zip(words, originals, strict=True):
                spellings[word].append(original)

    def spelt(word: re.Match[str]) -> str:
        known = spellings.get(word[0])
        return known.popleft() if known else wx.encode(word[0])

    return [_WORD.sub(spelt, text) for text in texts]

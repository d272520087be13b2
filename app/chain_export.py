"""A project's documents with their chains, in the forms that the resolver's files have."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby

from msgspec.structs import replace

from app.chain_reader import hindi_words
from app.resolving import Text, text_lines
from app.workspace import Workspace
from models.anaphora.values import Anaphor, Mention, PronounType, Resolution, Sentence
from models.chains.grouping import chains_in
from models.chains.values import Context, Phrase, Resolved, Standing
from models.corpus.pair import Pair
from models.errors import SangamError
from models.progress import Progress
from models.store.stretches import Stretch

_TYPES = {each.value: each for each in PronounType}


def project_lines(workspace: Workspace, form: str, progress: Progress) -> Iterator[str]:
    batches = workspace.batches(workspace.project.sentence_ids(), "Resolving", progress)
    return chain_lines(workspace, chain.from_iterable(batches), form)


def chain_lines(
    workspace: Workspace, pairs: Iterable[Pair], form: str, *, suggestions: bool = True
) -> Iterator[str]:
    """Of pairs in corpus order. A mention in a pair that is left out is left out of its chain."""
    project, reader = workspace.project, workspace.chains
    names = {each.id: each.name for each in project.documents()}
    done: dict[Stretch, Resolved] = {}

    def document_of(pair: Pair) -> int:
        """Resolves as the pairs come, so that their progress is the export's."""
        stretch = project.stretches.holding([pair.id])[pair.id]
        if stretch not in done:
            done[stretch] = _answers(
                reader.resolved(stretch) if suggestions else reader.passage(stretch).as_decided()
            )
        return stretch.document_id

    count = 0
    with_hindi = (pair for pair in pairs if pair.hindi.forms)
    for count, (document_id, group) in enumerate(groupby(with_hindi, document_of), 1):
        own = {pair.id: _sentence(pair) for pair in group}
        resolved = [done.pop(each) for each in list(done) if each.document_id == document_id]
        text = Text(names[document_id], list(own.values()))
        for line in text_lines(text, _resolution(own, resolved), form, count):
            yield f"{line}\n"
    if not count:
        raise SangamError(f"{project.path}: there is no Hindi in these sentences.")


def _sentence(pair: Pair) -> Sentence:
    """A whole document is held at once, so each form is kept only once."""
    return Sentence(tuple(map(sys.intern, pair.hindi.forms)), hindi_words(pair))


def _answers(resolved: Resolved) -> Resolved:
    """Without the candidates, which take most of the room and are never written."""
    return {
        id_: Context(tuple(replace(each, options=()) for each in context.references))
        for id_, context in resolved.items()
        if context.references
    }


def _resolution(ids: Iterable[int], resolved: Sequence[Resolved]) -> Resolution:
    numbers = {id_: number for number, id_ in enumerate(ids)}

    def mention(phrase: Phrase) -> Mention:
        return phrase.mention(numbers[phrase.sentence])

    chains = (
        tuple(sorted(mention(each) for each in members if each.sentence in numbers))
        for members in chains_in(resolved)
    )
    anaphors = (
        Anaphor(
            mention(each.phrase),
            _TYPES[each.kind],
            (),
            mention(named) if (named := each.antecedent) and named.sentence in numbers else None,
            each.confidence,
            each.reasons if each.standing is Standing.SUGGESTED else (each.standing.lower(),),
        )
        for stretch in resolved
        for id_, context in stretch.items()
        for each in context.references
        if id_ in numbers and each.kind in _TYPES
    )
    return Resolution(tuple(anaphors), tuple(sorted(it for it in chains if len(it) > 1)))

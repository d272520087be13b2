"""A project's documents with their chains, in the forms that the resolver's files have."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby

from app.chain_reader import hindi_words
from app.resolving import Text, text_lines
from app.workspace import Workspace
from models.anaphora.values import Anaphor, Mention, PronounType, Resolution, Sentence
from models.chains.grouping import chains_in
from models.chains.values import Phrase, Resolved, Standing
from models.corpus.pair import Pair
from models.errors import SangamError
from models.progress import Progress
from models.store.stretches import Stretch

_TYPES = {each.value: each for each in PronounType}


def project_lines(workspace: Workspace, form: str, progress: Progress) -> Iterator[str]:
    ids = workspace.project.sentence_ids()

    def pairs() -> Iterator[Pair]:
        for done, pair in enumerate(chain.from_iterable(workspace.project.batches(ids))):
            progress("Resolving", done, len(ids))
            yield pair

    return chain_lines(workspace, pairs(), form)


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
            done[stretch] = (
                reader.resolved(stretch) if suggestions else reader.passage(stretch).as_decided()
            )
        return stretch.document_id

    count = 0
    with_hindi = (pair for pair in pairs if pair.hindi.forms)
    for count, (document_id, group) in enumerate(groupby(with_hindi, document_of), 1):
        own = list(group)
        resolved = [done.pop(each) for each in list(done) if each.document_id == document_id]
        text = Text(names[document_id], [Sentence(it.hindi.forms, hindi_words(it)) for it in own])
        for line in text_lines(text, _resolution(own, resolved), form, count):
            yield f"{line}\n"
    if not count:
        raise SangamError(f"{project.path}: there is no Hindi in these sentences.")


def _resolution(pairs: Sequence[Pair], resolved: Sequence[Resolved]) -> Resolution:
    numbers = {pair.id: number for number, pair in enumerate(pairs)}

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

"""Finding a project's disputes, and settling them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import batched
from pathlib import Path

import numpy as np

from app import decision_kinds  # noqa: F401
from app.numbering import numbering
from app.replacing import new_pairs
from models.corpus import decisions as d
from models.corpus.pair import Pair
from models.corpus.record import Made, decoded
from models.corpus.replacement import Replacement, Run
from models.corpus.replay import Replay
from models.corpus.status import Status
from models.errors import SangamError
from models.progress import Progress
from models.store import teamwork
from models.store.history import Change
from models.store.project import Project
from models.teams.disputes import Reword, pair_disputes, project_disputes
from models.teams.pairings import Pairing, Regroupings, drafts_of, is_disputed, set_apart
from models.teams.values import Dispute, Disputes, Matter, Opinion

MOST_LISTED = 200
"""Sentences whose disputes are listed at a time."""
_IDS_AT_ONCE = 500


def stories(project: Project, ids: Sequence[int]) -> Iterator[tuple[Pair, list[Made]]]:
    """Each pair as imported, with its decisions."""
    for batch in batched(ids, _IDS_AT_ONCE, strict=False):
        yield from ((each.imported, decoded(each.decisions)) for each in project.records(batch))


def find_disputes(project: Project, most: int | None = MOST_LISTED) -> Disputes:
    """Pairings first, then the sentences in corpus order, then the project's own."""
    found = [_Stretch(project, each).dispute() for each in _pairings(project)]
    reword = _rewording(project)
    # The status tells of links, bad pairs and texts. Other answers have to be compared.
    kinds = [
        each
        for each in d.known_kinds().values()
        if each.verdict is not d.Decision.verdict and each not in (d.Edit, d.Mention)
    ]
    ids = project.ids_with_status(Status.DISPUTED).tolist()
    others = np.setdiff1d(teamwork.forked_ids(project.shared, kinds), ids).tolist()
    ids += [
        pair.id for pair, made in stories(project, others) if any(pair_disputes(pair, made, reword))
    ]
    if ids:
        ids = numbering(project).in_order(ids).tolist()
    for imported, made in stories(project, ids[:most]):
        found += pair_disputes(imported, made, reword)
    found += project_disputes(teamwork.forked_project_decisions(project.shared))
    return Disputes(found, len(ids) - len(ids[:most]))


def settle(project: Project, name: str, choices: Sequence[tuple[Dispute, int]]) -> Change:
    """Takes the numbered opinion in each dispute, as one step of undo."""
    made: list[tuple[int | None, d.Decision]] = [
        (dispute.sentence_id, decision)
        for dispute, choice in choices
        for decision in dispute.opinions[choice].decisions
    ]
    wanted = {_rows(it): choice for it, choice in choices if it.matter is Matter.PAIRING}
    retired: dict[int, list[int]] = defaultdict(list)
    runs: dict[int, list[Run]] = defaultdict(list)
    for pairing in _pairings(project) if wanted else ():
        choice = wanted.pop(tuple(each.ids for each in pairing.versions), None)
        if choice is not None:
            document_id = project.document_of(pairing.disputed[0]).id
            live, run = _Stretch(project, pairing).replaced(document_id, choice)
            retired[document_id] += live
            runs[document_id].append(run)
            made += [(each, d.Retire()) for each in pairing.disputed]
    if wanted:
        raise SangamError(
            "These pairs have changed since they were listed, so nothing was changed."
        )
    replacements = [Replacement(each, retired[each], runs[each]) for each in runs]
    if not replacements:
        return project.history.record(name, made)
    return project.history.replace_pairs(name, replacements, made)


def settle_one(
    path: Path, annotator: str, name: str, dispute: Dispute, choice: int, progress: Progress
) -> Change:
    with Project(path, annotator=annotator) as project:
        return settle(project, name, [(dispute, choice)])


def settle_all(path: Path, annotator: str, favoured: str, progress: Progress) -> Change:
    """Every dispute in which just one side is that annotator's."""
    with Project(path, annotator=annotator) as project:
        progress("Looking for disputes", 0, 0)
        choices = []
        for dispute in find_disputes(project, None).listed:
            own = [at for at, each in enumerate(dispute.opinions) if favoured in each.annotators]
            choices += [(dispute, own[0])] if len(own) == 1 else []
        # A pair that is about to be replaced takes its disputes along, to be settled next time.
        pairings = [it for it, _ in choices if it.matter is Matter.PAIRING]
        going = {id_ for each in pairings for ids in _rows(each) for id_ in ids}
        choices = [
            it for it in choices if it[0].matter is Matter.PAIRING or it[0].sentence_id not in going
        ]
        if not choices:
            raise SangamError(f"In no dispute is {favoured} on just one side.")
        progress("Saving", 0, 0)
        return settle(
            project, f"Take {favoured}'s side in all disputes ({len(choices):,})", choices
        )


def _rows(dispute: Dispute) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(pair.id for pair in each.pairs) for each in dispute.opinions)


def _rewording(project: Project) -> Reword:
    """An antecedent is stored as the key of a mention."""

    @cache
    def mentions() -> dict[str, tuple[int, d.Mention]]:
        return {each.key: (id_, each) for id_, each in project.sentence_decisions(d.Mention)}

    def reword(decision: d.Decision, answer: str) -> str:
        if not isinstance(decision, d.Refer | d.RejectAntecedent) or answer not in mentions():
            return answer
        sentence_id, mention = mentions()[answer]
        hindi = project.pair(sentence_id).hindi
        words = tuple(at for at, token in enumerate(hindi.ids) if token in mention.hindi)
        return f"{hindi.phrase(words)}, in “{hindi.text}”"

    return reword


def _pairings(project: Project) -> Iterator[Pairing]:
    ids = teamwork.forked_ids(project.shared, [d.Retire]).tolist()
    forked = {pair.id: made for pair, made in stories(project, ids)}
    documents = {project.document_of(id_).id for id_, made in forked.items() if is_disputed(made)}
    for document in project.documents() if documents else ():
        if document.id in documents:
            order, moves = teamwork.moves(project.shared, document.id)
            own = {each: forked[each] for each in forked.keys() & order}
            yield from Regroupings(order, moves, own).disputes()


class _Stretch:
    """A disputed pairing with its pairs."""

    def __init__(self, project: Project, pairing: Pairing) -> None:
        self._project, self._pairing = project, pairing
        ids = {*pairing.disputed, *(each for it in pairing.versions for each in it.ids)}
        read = list(stories(project, sorted(ids)))
        self._made = set_apart(pairing, {pair.id: made for pair, made in read})
        self._pairs = {
            pair.id: Replay.of(pair, self._made[pair.id]).pair()
            for pair, _ in read
            if pair.id in self._made
        }
        self._versions = [[self._pairs[each] for each in it.ids] for it in pairing.versions]
        self._live = [
            pair.id for pair, made in read if not any(type(it.decision) is d.Retire for it in made)
        ]

    def dispute(self) -> Dispute:
        opinions = [
            Opinion(version.makers, _in_words(pairs), pairs)
            for version, pairs in zip(self._pairing.versions, self._versions, strict=True)
        ]
        first = next(pair for pairs in self._versions for pair in pairs)
        live = [pair.id for pairs in self._versions for pair in pairs if pair.id in self._live]
        return Dispute(Matter.PAIRING, first.english.text, live[0] if live else None, opinions)

    def replaced(self, document_id: int, choice: int) -> tuple[list[int], Run]:
        """The pairs that go, and that version again with everyone's work on its words."""
        chosen = self._versions[choice]
        drafts = drafts_of(chosen, (each for each in self._versions if each is not chosen))
        old = list({pair.id: pair for pairs in self._versions for pair in pairs}.values())
        pairs = new_pairs(self._project, old, drafts, made=self._made)
        order = teamwork.moves(self._project.shared, document_id)[0]
        start = order.index(self._pairing.disputed[0])
        staying = set(self._project.sentence_ids(document_id).tolist()).difference(self._live)
        after = next((each for each in reversed(order[:start]) if each in staying), None)
        before = next((each for each in order[start:] if each in staying), None)
        return self._live, Run(after, before, [each.adding(d.ConfirmBead()) for each in pairs])


def _in_words(pairs: Sequence[Pair]) -> str:
    lines = [f"{at}. {pair.english.text}\n{pair.hindi.text}" for at, pair in enumerate(pairs, 1)]
    return "\n\n".join(lines) or "Removed"

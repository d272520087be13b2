"""What the window and the commands ask about a project's chains."""

from collections.abc import Iterator, Sequence
from itertools import batched
from typing import TYPE_CHECKING

import numpy as np
from msgspec import Struct

from app.chain_reader import MODEL, TAUGHT
from app.workspace import Workspace
from models.chains.grouping import chains_in
from models.chains.values import Context, Phrase, Spot, Standing
from models.corpus.decisions import Refer
from models.errors import SangamError
from models.progress import Progress
from models.resources.results import stamp
from models.store.stretches import LINES, Stretch

if TYPE_CHECKING:
    from models.anaphora.resolver import Resolver

_IDS_AT_ONCE = 5_000


class Marks(Struct, frozen=True):
    contexts: dict[int, Context]
    chains: list[list[Phrase]]
    taught: int
    """How many pronouns the project's own model learnt from; 0 for the bundled one."""


def marks(workspace: Workspace, ids: Sequence[int]) -> Marks:
    """Of these sentences and the others in their stretches."""
    reader = workspace.chains
    stretches = list(map(reader.resolved, reader.stretches(ids)))
    contexts = {id_: context for each in stretches for id_, context in each.items()}
    return Marks(contexts, chains_in(stretches), reader.taught())


def stops(context: Context, *, undecided: bool) -> list[Phrase]:
    """Where the cursor halts in a sentence."""
    return [
        each.phrase
        for each in context.references
        if (each.standing is not Standing.CONFIRMED if undecided else each.kind)
    ]


def first_stop(
    workspace: Workspace, ids: Sequence[int], undecided: bool, forward: bool
) -> Spot | None:
    """In the first of these sentences that has one."""
    for some in batched(ids, LINES // 4, strict=False):
        contexts = marks(workspace, some).contexts
        for id_ in some:
            if found := stops(contexts.get(id_, Context()), undecided=undecided):
                return found[0 if forward else -1].spot
    return None


def _stretches_of(workspace: Workspace, ids: Sequence[int]) -> list[Stretch]:
    parts = (workspace.chains.stretches(some) for some in batched(ids, _IDS_AT_ONCE, strict=False))
    return sorted({stretch for part in parts for stretch in part})


def trained(workspace: Workspace, base: Resolver, progress: Progress) -> tuple[Resolver, int]:
    """A model that has learnt from the confirmed pronouns, and their number."""
    from models.anaphora.training import train
    from models.anaphora.values import Labelled

    project = workspace.project
    decided = np.intersect1d(project.ids_with_decision(Refer), project.sentence_ids())
    stretches = _stretches_of(workspace, decided.tolist())

    def lessons() -> Iterator[Labelled]:
        for done, stretch in enumerate(stretches):
            progress("Reading your chains", done, len(stretches))
            yield workspace.chains.passage(stretch).lesson()

    documents = [each for each in lessons() if each.decided]
    if not documents:
        raise SangamError(
            f"{project.path}: no pronoun is confirmed yet; confirm some on the Chains page first."
        )
    return train(documents, base, progress), sum(len(each.decided) for each in documents)


def train_resolver(workspace: Workspace, progress: Progress) -> int:
    """The project's pronouns are resolved with this model from now on."""
    from models.anaphora.resolver import bundled_resolver

    resolver, count = trained(workspace, bundled_resolver(), progress)
    saved = resolver.to_bytes()
    workspace.cache.store_artefact(TAUGHT, count)
    workspace.cache.store_artefact(MODEL, stamp(saved), saved)
    return count


def forget_training(workspace: Workspace) -> None:
    workspace.cache.store_artefact(MODEL, 0)

"""The sentences that a command's conditions name."""

import numpy as np

from app import queries
from app.workspace import Workspace
from models.corpus.status import Status
from models.errors import SangamError
from models.store.project import Project
from models.store.sqlite import SentenceIds
from models.text.scripts import Script


def matching_sentences(
    workspace: Workspace,
    *,
    documents: list[str],
    statuses: list[str],
    search: str,
    numbers: list[int],
    script: Script,
) -> SentenceIds:
    """Those that meet every condition given. Of several documents or statuses, any will do."""
    project = workspace.project
    ids = project.sentence_ids()
    for number in numbers:
        if not 1 <= number <= len(ids):
            raise SangamError(f"There is no sentence {number}: the project has {len(ids):,}.")
    if numbers:
        ids = ids[np.array(numbers) - 1]
    if documents:
        named = [each for name in documents for each in documents_named(project, name)]
        ids = _among(ids, list(map(project.sentence_ids, named)))
    if statuses:
        ids = _among(ids, [_status_ids(workspace, ids, name) for name in statuses])
    if search.strip():
        for pairs in project.batches(ids[~np.isin(ids, workspace.cache.least_certain_first())]):
            workspace.cache.index(pairs)
        ids = _among(ids, [queries.search(workspace, search.strip(), script)])
    if not len(ids) and (documents or statuses or search):
        raise SangamError("No sentence meets these conditions.")
    return ids


def _among(ids: SentenceIds, groups: list[SentenceIds]) -> SentenceIds:
    return ids[np.isin(ids, np.concatenate(groups))]


def documents_named(project: Project, name: str) -> list[int]:
    documents = project.documents()
    found = [each.id for each in documents if each.name == name]
    if not found:
        names = ", ".join(each.name for each in documents[:10]) + ", …" * (len(documents) > 10)
        raise SangamError(f"There is no document named “{name}”; the project has {names}.")
    return found


def _status_ids(workspace: Workspace, ids: SentenceIds, name: str) -> SentenceIds:
    project = workspace.project
    if name == "noted":
        return project.ids_with_notes()
    wanted = {each for each in Status if not each.finished} if name == "to-do" else {Status(name)}
    if Status.NEW not in wanted:
        return project.ids_with_status(*wanted)
    return ids[~np.isin(ids, project.ids_with_status(*set(Status) - wanted))]

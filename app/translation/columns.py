"""The trained systems' outputs for a project's pairs.

They are too slow for the whole corpus and have no vote, so they run apart from the other resources,
on the pairs that are asked for.
"""

from collections.abc import Collection, Sequence

from app.pipeline import Pipeline
from app.translation.lessons import english_words
from app.translation.systems import loaded, shelf_of
from app.workspace import Workspace
from models.analysis.words import Analysis
from models.corpus.pair import Pair
from models.errors import SangamError
from models.resources.protocol import Output
from models.resources.results import Results, text_stamp
from models.translation.kinds import Kind
from models.translation.protocol import Example, Reading
from models.translation.resource import TrainedResource


def trained_resources(workspace: Workspace, *, translating: bool) -> list[TrainedResource]:
    trainings = shelf_of(workspace.project.path).all_in_use()
    return [TrainedResource(loaded(each), translating=translating) for each in trainings]


def trained_outputs(
    workspace: Workspace, pairs: Sequence[Pair], resources: Sequence[TrainedResource]
) -> list[Results]:
    """Results that hold only these resources' outputs."""
    results = [Results(text_stamp(pair)) for pair in pairs]
    if any(resource.needs_analysis for resource in resources):
        cached = workspace.cache.results(pairs)
        for each, words in zip(results, english_words(workspace, pairs, cached), strict=True):
            each.analysis = Analysis(words, ())
    Pipeline(resources).run(pairs, results, workspace.knowledge(), {})
    return results


def columns(
    workspace: Workspace, ids: Sequence[int], names: Collection[str]
) -> dict[int, dict[str, Output]]:
    """These systems' outputs, by the stamp of each pair's text."""
    every = trained_resources(workspace, translating=True)
    resources = [each for each in every if each.info.name in names]
    results = trained_outputs(workspace, workspace.project.pairs(ids), resources)
    return {each.text: each.outputs for each in results}


def reading(workspace: Workspace, kind: Kind, example: Example) -> tuple[Reading, bool] | str:
    """With whether the system was trained on the sentence; or else why there is none."""
    try:
        trained = loaded(shelf_of(workspace.project.path).require(kind))
        return trained.read([example])[0], trained.was_trained_on(example.english)
    except SangamError as error:
        return str(error)

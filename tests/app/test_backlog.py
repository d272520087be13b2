"""A run over the corpus: its order, resuming, and sharing it among processes."""

import multiprocessing
from contextlib import nullcontext, suppress
from functools import partial

import numpy as np
import pytest

from app import backlog, corpus_run
from app import workspace as workspace_module
from app.backlog import Backlog, from_the_place, note_place
from app.crew import shared_out
from app.workspace import Workspace
from models.corpus import decisions as d


class Stop(Exception):
    pass


@pytest.fixture
def workspace(project_path, monkeypatch):
    monkeypatch.setattr(backlog, "BATCH", 2)
    monkeypatch.setattr(corpus_run, "SMALL_CORPUS", 1)
    with Workspace(project_path) as opened:
        yield opened


def analysed(workspace):
    pairs = workspace.project.pairs(workspace.project.sentence_ids().tolist())
    results = workspace.cache.results(pairs)
    return [pair.id for pair, each in zip(pairs, results, strict=True) if each.analysed]


def run_one_batch(workspace, **options):
    """Returns the pairs that it counted as done before and after."""
    counts = []

    def progress(stage, done, _):
        if stage == "Running the resources":
            counts.append(done)
            if len(counts) == 2:
                raise Stop

    with suppress(Stop):
        workspace.bootstrap(progress, **options)
    return counts


def test_batches_follow_the_linguist_and_leave_nothing_out(workspace):
    corpus = np.array([*range(1, 6), 40, *range(6, 11)])
    note_place(workspace.cache, 5)
    batches = from_the_place(workspace.cache, corpus, corpus[corpus != 6])
    assert [next(batches).tolist() for _ in range(2)] == [[5, 40], [7, 8]]
    note_place(workspace.cache, 2)
    assert [each.tolist() for each in batches] == [[2, 3], [4, 9], [10, 1]]


def test_slow_work_comes_in_short_batches(workspace, monkeypatch):
    monkeypatch.setattr(backlog, "BATCH", 500)
    corpus = np.arange(1, 121)
    batches = from_the_place(workspace.cache, corpus, corpus, slow=True)
    assert [len(each) for each in batches] == [50, 50, 20]


def test_a_backlog_is_kept_until_its_stamp_changes(workspace):
    corpus = np.arange(1, 20)
    Backlog(workspace.cache, "run", 7, corpus).finish(corpus[2:])
    assert Backlog(workspace.cache, "run", 7, np.arange(1, 22)).left().tolist() == [1, 2, 20, 21]
    assert len(Backlog(workspace.cache, "run", 8, corpus).left()) == 19
    assert len(Backlog(workspace.cache, "run", 7, corpus).left()) == 19


def test_a_run_resumes_and_does_untouched_pairs_before_stale_ones(workspace, project_path):
    note_place(workspace.cache, 3)
    assert run_one_batch(workspace) == [0, 2]
    assert analysed(workspace) == [3, 4]
    workspace.project.history.record("Link", [(6, d.Confirm((3,), (2,)))])
    with Workspace(project_path) as restarted:
        assert run_one_batch(restarted) == [2, 4]
        assert analysed(restarted) == [3, 4, 5, 6]
        assert restarted.bootstrap() == []
        assert run_one_batch(restarted) == []


def test_a_vast_corpus_is_fitted_again_only_when_asked(workspace, monkeypatch):
    monkeypatch.setattr(workspace_module, "VAST_CORPUS", 3)
    workspace.bootstrap(refit=False)
    model = workspace.cache.artefact("statistical")
    workspace.project.history.record("Link", [(6, d.Confirm((3,), (1,)))])
    workspace.bootstrap(refit=False)
    assert workspace.cache.artefact("statistical") == model
    workspace.bootstrap()
    assert workspace.cache.artefact("statistical") != model


@pytest.mark.parametrize("opener", [partial(nullcontext, 3), partial(int, "no bench")])
def test_every_batch_is_done_once_even_if_a_process_fails(opener):
    batches = np.arange(20).reshape(10, 2)
    done = list(shared_out(3, opener, np.multiply, batches, 1))
    assert sorted(ids.tolist() for ids, _ in done) == batches.tolist()
    assert all((result == 3 * ids).all() for ids, result in done)
    assert not multiprocessing.active_children()

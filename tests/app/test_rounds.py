"""The sentences here are model-written."""

import pytest

from app import corpus_run
from app import workspace as workspace_module
from app.queries import fresh_results
from app.rounds import past_rounds, run_rounds
from app.workspace import Workspace
from models.corpus import decisions as d
from models.progress import silent
from models.resources.corpus_lexicon import entries_of

LEARNERS = "statistical", "corpus-lexicon", "transliteration"


@pytest.fixture
def workspace(project_path):
    with Workspace(project_path) as opened:
        yield opened


def models(workspace):
    return [workspace.cache.artefact(name) for name in LEARNERS]


def lexicon(workspace):
    return {(each.english, *each.hindi) for each in entries_of(models(workspace)[1])}


def stages(run):
    seen = []
    run(lambda stage, *_: seen.append(stage))
    return list(dict.fromkeys(seen))


def test_the_command_reports_each_round_and_goes_on_counting(sangam, project_path, corpus):
    assert sangam("bootstrap", project_path)[:2] == (0, "")
    sangam("bootstrap", project_path, "--rounds", 1)
    status, output, _ = sangam("bootstrap", project_path, "--rounds", 1)
    heading, *rows = (line.split("\t") for line in output.splitlines())
    assert (status, heading[3], [row[0] for row in rows]) == (0, "New lexicon pairs", ["1", "2"])
    assert int(rows[0][3]) > int(rows[1][3])
    aligned = sangam("align", *corpus, "--using", "builtin", "--rounds", 2)[1]
    assert aligned == sangam("export", project_path, "--format", "pharaoh")[1]


@pytest.mark.parametrize("count", ["-1", "two", "1.5", "21"])
def test_a_bad_number_of_rounds_is_refused(sangam, project_path, capsys, count):
    with pytest.raises(SystemExit):
        sangam("bootstrap", project_path, "--rounds", count)
    assert "a whole number from 0 to 20" in capsys.readouterr().err


def test_a_later_decision_keeps_what_a_round_gained_and_outranks_it(workspace):
    (first,), problems = run_rounds(workspace, 1, silent)
    assert (problems, first.after.agreement, first.new_pairs) == ([], None, len(lexicon(workspace)))
    assert {("river", "नदी"), ("king", "राजा")} <= lexicon(workspace)
    assert stages(lambda progress: workspace.bootstrap(progress)) == []

    workspace.project.history.record("Reject", [(6, d.Reject((1,), (0,)))])
    workspace.project.history.record("Link", [(6, d.Confirm((3,), (2,)))])
    workspace.bootstrap()
    assert {("river", "नदी"), ("water", "पानी")} <= lexicon(workspace)
    assert ("king", "राजा") not in lexicon(workspace)
    assert past_rounds(workspace.cache) == [first]
    assert run_rounds(workspace, 1, silent)[0][1].after.agreement == 1


def test_links_accepted_in_bulk_teach_a_round_nothing(workspace, sangam, corpus, tmp_path):
    sangam("import", tmp_path / "other.sangam", *corpus)
    wrong = [(1, d.AcceptInBulk((((7,), (0,)),))), (4, d.AcceptInBulk((((1,), (1,)),)))]
    with Workspace(tmp_path / "other.sangam") as other:
        other.project.history.record("Accept", wrong)
        run_rounds(other, 1, silent)
        run_rounds(workspace, 1, silent)
        assert models(other) == models(workspace)


def test_a_learner_speaks_before_it_is_fitted_once_numba_has_compiled(workspace):
    assert "statistical" not in fresh_results(workspace, [6], quick=False)[6].outputs
    workspace.suggest_first(workspace.project.sentence_ids()[:1])
    assert "statistical" not in fresh_results(workspace, [6], quick=True)[6].outputs
    found = fresh_results(workspace, [6], quick=False)[6].proposals("statistical")
    assert ((3,), (2,)) in [(each.english, each.hindi) for each in found]


def test_a_large_corpus_has_suggestions_before_any_fit_or_analysis(workspace, monkeypatch):
    for module in (workspace_module, corpus_run):
        monkeypatch.setattr(module, "SMALL_CORPUS", 2)
    pair, early = workspace.project.pair(6), {}

    def progress(stage, *_):
        if stage != "First suggestions" and not early:
            early["results"] = workspace.cache.results([pair])[0]
            early["found"] = workspace.cache.search.find(["water"]).tolist()

    workspace.bootstrap(progress)
    first = [(each.english, each.hindi) for each in early["results"].proposals("suggestions")]
    assert ((3,), (2,)) in first and not early["results"].analysed and early["found"] == [6]
    assert workspace.cache.results([pair])[0].analysed

    workspace.project.history.record("Link", [(6, d.Confirm((3,), (2,)))])
    assert stages(lambda progress: list(workspace.computed("Export", progress))) == ["Export"]
    assert "Reading the corpus" in stages(lambda progress: workspace.bootstrap(progress))

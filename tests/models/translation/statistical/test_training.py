import numpy as np
import pytest
from msgspec.structs import replace

from models.analysis.words import Word
from models.corpus.pair import Link
from models.resources.protocol import Knowledge
from models.translation.protocol import Example, Lessons
from models.translation.statistical.system import StatisticalSystem
from models.translation.statistical.training import ROUNDS
from models.translation.statistical.tuning import _compare, _log_bleu
from tests.models.translation.statistical.corpus import EXAMPLES, LESSONS, UNSEEN, source, trained


class CancelledError(Exception):
    pass


def cancel_at(stage, step=0):
    def progress(name, done, total):
        assert 0 <= done < total
        if name == stage and done >= step:
            raise CancelledError

    return progress


@pytest.mark.parametrize(
    ("stage", "step", "not_again"),
    [
        ("Extracting phrases", 0, "Learning the order of words"),
        ("Tuning the weights", 3, "Extracting phrases"),
        ("Adding the tuning pairs", 0, "Tuning the weights"),
    ],
)
def test_a_cancelled_training_resumes_after_its_last_stage(
    tmp_path, translator, stage, step, not_again
):
    losses = []
    with pytest.raises(CancelledError):
        trained(tmp_path, LESSONS, cancel_at(stage, step), losses.append)
    assert StatisticalSystem().checkpoints(tmp_path) == []
    resumed = trained(tmp_path, LESSONS, cancel_at(not_again), losses.append)
    assert [loss.at for loss in losses] == list(range(1, ROUNDS + 1))
    assert list(resumed.phrase_table()) == list(translator.phrase_table())
    assert sorted(path.name for path in tmp_path.iterdir()) == ["model.npz", "state.json"]


def test_changed_lessons_are_learnt_afresh_and_the_old_model_serves_until_then(tmp_path):
    trained(tmp_path)
    trained(tmp_path, LESSONS, cancel_at("Reading the trees"))
    changed = replace(LESSONS, monolingual=[("नया", "वाक्य")])
    with pytest.raises(CancelledError):
        trained(tmp_path, changed, cancel_at("Tuning the weights"))
    assert not any("वाक्य" in line for line in StatisticalSystem().load(tmp_path, 1).arpa())
    assert any("\tनया वाक्य" in line for line in trained(tmp_path, changed).arpa())


def test_the_tuning_pairs_are_learnt_from_in_the_end(tmp_path):
    words, links = (Word("zebra", "NOUN"),), (Link((0,), (0,)),)
    tuning = [Example(("zebra",), words, hindi=("चितकबरा",), links=links)]
    translator = trained(tmp_path, replace(LESSONS, tuning=tuning))
    assert any(line.startswith("zebra ||| चितकबरा |||") for line in translator.phrase_table())


def test_pairs_with_no_links_at_all_leave_the_fallbacks(tmp_path):
    bare = [replace(example, links=()) for example in EXAMPLES[:5]]
    translator = trained(tmp_path, Lessons(training=bare[1:], tuning=bare[:1]))
    assert list(translator.phrase_table()) == []
    assert "गीता" in translator.translate([source(*UNSEEN)], Knowledge())[0].hindi


def test_tuning_learns_to_prefer_what_the_references_have(tmp_path):
    """Untuned, the dictionary's first sense of a new word wins. These have its second."""
    english = source("Ram", "saw", "water", "city")
    hindi = tuple("राम ने जल नगर में निहारा ।".split())
    tuning = [Example(english.english, english.words, hindi=hindi)] * 200
    losses = []
    trained(tmp_path, replace(LESSONS, tuning=tuning), report=losses.append)
    assert losses[-1].value < losses[0].value - 10
    assert StatisticalSystem().checkpoints(tmp_path)[0].loss == min(it.value for it in losses)


def test_bleu_clips_repeats_and_has_the_right_gradient():
    statistics = np.zeros((1, 9), np.float32)
    words, reference = np.array([5, 5, 6, 5, 6]), np.array([5, 6, 5, 7, 7, 7])
    _compare(statistics, np.array([[1, 0, -1]]), np.array([0, 2, 5]), words, reference)
    assert statistics[0].tolist() == [3, 2, 1, 0, 5, 4, 3, 2, 6]
    at = statistics[0].astype(float)
    value, slope = _log_bleu(at)
    steps = [(_log_bleu(at + step)[0] - value) / 1e-6 for step in np.eye(9)[:8] * 1e-6]
    assert slope[:8] == pytest.approx(steps, abs=1e-4)

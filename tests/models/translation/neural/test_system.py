"""A toy language, in which the Hindi has the English words in the opposite order."""

import random
import shutil
import subprocess
import sys
from itertools import count, permutations

import numpy as np
import pytest

from models.corpus.pair import Link
from models.errors import SangamError
from models.progress import silent
from models.resources.protocol import Knowledge
from models.translation.neural import training
from models.translation.neural.folder import Folder
from models.translation.neural.system import NeuralSystem
from models.translation.protocol import Attention, Example, Lessons, Settings, Source

WORDS = {
    "house": "घर",
    "water": "पानी",
    "book": "किताब",
    "river": "नदी",
    "tree": "पेड़",
    "king": "राजा",
    "milk": "दूध",
}


def example(english):
    last = len(english) - 1
    links = tuple(Link((at,), (last - at,)) for at in range(len(english)))
    return Example(english, hindi=tuple(WORDS[word] for word in reversed(english)), links=links)


EXAMPLES = [example(words) for length in (2, 3) for words in permutations(WORDS, length)]
random.Random(0).shuffle(EXAMPLES)
UNSEEN = EXAMPLES[:11]
LESSONS = Lessons(training=EXAMPLES[21:], tuning=EXAMPLES[11:21])
ONE_STEP = Settings(minutes=1e-9)


class Cancelled(Exception):
    pass


def train(folder, settings, progress=silent, lessons=LESSONS, clock=lambda: 0):
    losses = []
    NeuralSystem(clock).train(folder, lessons, settings, progress, losses.append)
    return losses


def place(folder):
    return Folder(folder).state()[1]


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("राम")
    return folder, train(folder, Settings())


@pytest.fixture(scope="module")
def translator(trained):
    return NeuralSystem().load(trained[0], training.MOST_EPOCHS)


def test_each_epoch_has_a_checkpoint_and_a_point_on_both_curves(trained):
    folder, losses = trained
    checkpoints = NeuralSystem().checkpoints(folder)
    held_out = {loss.at: loss.value for loss in losses if loss.held_out}
    assert [each.number for each in checkpoints] == list(range(1, training.MOST_EPOCHS + 1))
    assert all(held_out[each.number] == each.loss for each in checkpoints)
    assert [loss.at for loss in losses if not loss.held_out] == list(held_out)[1:]
    assert checkpoints[-1].loss < held_out[0] / 10


def test_every_parameter_learns_and_does_not_just_decay(trained):
    first, last = (Folder(trained[0]).parameters(epoch) for epoch in (1, training.MOST_EPOCHS))
    for name, values in last.items():
        assert np.corrcoef(first[name].ravel(), values.ravel())[0, 1] < 0.999, name


def test_unseen_sentences_are_translated_and_an_early_checkpoint_does_worse(trained, translator):
    references = [each.hindi for each in UNSEEN]
    assert [each.hindi for each in translator.translate(UNSEEN, Knowledge())] == references
    early = NeuralSystem().load(trained[0], 1).translate(UNSEEN, Knowledge())
    assert [each.hindi for each in early] != references


def test_attention_gives_the_links_and_is_the_same_in_search_as_in_reading(translator):
    readings = translator.read([Example(each.english, hindi=each.hindi) for each in UNSEEN])
    translations = translator.translate(UNSEEN, Knowledge())
    for pair, reading, translation in zip(UNSEEN, readings, translations, strict=True):
        assert tuple(Link(link.english, link.hindi) for link in reading.links) == pair.links
        np.testing.assert_allclose(reading.attention, translation.attention, atol=1e-4)


def test_strange_tokens_each_have_their_column(translator):
    english = ("HOUSE", "😀", "\u200d", "x" * 500, "watertree")
    (translation,) = translator.translate([Source(english)], Knowledge())
    assert translation.hindi
    assert translation.attention.shape == (len(translation.hindi), 5)
    (reading,) = translator.read([Example(english, hindi=("घरपानी", "?"))])
    assert reading.attention.shape == (2, 5)
    assert (reading.attention.sum(1) <= 1.0001).all()


@pytest.fixture
def read(monkeypatch):
    """The Hindi of each batch that is learnt from."""
    batches, gradients = [], training.learning.gradients

    def watched(shape, parameters, batch, step):
        batches.append(batch.hindi.tolist())
        return gradients(shape, parameters, batch, step)

    monkeypatch.setattr(training.learning, "gradients", watched)
    return batches


def test_the_budget_is_kept_and_used(tmp_path, read):
    train(tmp_path, Settings(minutes=1), clock=lambda: 7 * len(read))
    assert 60 - 2 * 7 < 7 * len(read) <= 60
    assert NeuralSystem().checkpoints(tmp_path)[-1].number == np.ceil(place(tmp_path).epochs_read)


def test_cancelling_in_mid_epoch_and_resuming_reads_each_batch_once(tmp_path, monkeypatch, read):
    monkeypatch.setattr(training, "_CHUNK", 120)
    monkeypatch.setattr(training, "MOST_EPOCHS", 2)

    def cancel(*_):
        if len(read) == 3:
            raise Cancelled

    train(tmp_path / "whole", Settings())
    whole, read[:] = read[:], []
    with pytest.raises(Cancelled):
        train(tmp_path / "parts", Settings(), cancel)
    stopped = place(tmp_path / "parts").epochs_read
    assert 0 < stopped < 1
    assert train(tmp_path / "parts", Settings())[0].at == stopped
    assert read == whole


def test_the_state_is_saved_between_checkpoints_in_case_of_a_kill(tmp_path, read):
    def look(*_):
        if len(read) == 1:
            assert (place(tmp_path).steps, NeuralSystem().checkpoints(tmp_path)) == (1, [])
            raise Cancelled

    with pytest.raises(Cancelled):
        train(tmp_path, Settings(), look, clock=lambda: 11 * len(read))


def test_resuming_goes_on_from_what_was_learnt_though_the_lessons_changed(trained, tmp_path):
    folder = shutil.copytree(trained[0], tmp_path / "copy")
    fewer = Lessons(training=[Example(("new",), hindi=("नया",))], tuning=LESSONS.tuning)
    losses = train(folder, ONE_STEP, lessons=fewer, clock=count().__next__)
    assert losses[0] == trained[1][-1]
    assert NeuralSystem().checkpoints(folder)[-1].number == training.MOST_EPOCHS + 1
    with pytest.raises(SangamError, match="begun with the attention form general"):
        train(folder, Settings(attention=Attention.DOT))


def test_listing_checkpoints_does_not_import_jax(trained):
    script = (
        "import sys, pathlib; from models.translation.neural.system import NeuralSystem;"
        "assert NeuralSystem().checkpoints(pathlib.Path(sys.argv[1])); print('jax' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", script, trained[0]], text=True)
    assert output.strip() == "False"

import numpy as np
import pytest

from models.errors import SangamError
from models.translation.kinds import Kind
from models.translation.neural.folder import Folder
from models.translation.protocol import Attention, Checkpoint
from models.translation.shelf import Card, Shelf

DOT = Kind(Attention.DOT)


@pytest.fixture
def shelf(tmp_path):
    return Shelf(tmp_path / "राम [1]", tmp_path / "book.sangam")


def begin(shelf, *losses):
    training = shelf.new(DOT)
    training.begin(Card(40, "today"), {1, 2})
    for number, loss in enumerate(losses, 1):
        Folder(training.model).save_checkpoint({"a": np.zeros(3)}, Checkpoint(number, loss))
    shelf.tidy(DOT)
    return training


def test_the_lowest_loss_is_used_until_another_checkpoint_is_chosen(shelf):
    begin(shelf, 5.0, 4.0, 4.5)
    best = shelf.require(DOT)
    assert best.basis == "40 pairs, epoch 2"
    best.choose(3)
    assert shelf.require(DOT).checkpoint == 3
    assert shelf.require(DOT).version != best.version
    with pytest.raises(SangamError, match="no checkpoint 7; the last is 3"):
        best.choose(7)
    best.choose(None)
    assert shelf.require(DOT).version == best.version


def test_the_old_system_stays_in_use_until_the_new_one_can_translate(shelf):
    old = begin(shelf, 5.0)
    stopped = begin(shelf)
    assert (shelf.require(DOT).folder, shelf.latest(DOT).folder) == (old.folder, stopped.folder)
    new = begin(shelf, 6.0)
    assert shelf.require(DOT).folder == new.folder
    assert list(new.folder.parent.iterdir()) == [new.folder]


def test_a_system_that_cannot_translate_says_why(shelf):
    with pytest.raises(SangamError, match="has not been trained"):
        shelf.require(DOT)
    begin(shelf)
    with pytest.raises(SangamError, match="stopped too early; resume it"):
        shelf.require(DOT)
    (checkpoint,) = begin(shelf, 5.0).model.iterdir()
    checkpoint.write_bytes(b"junk")
    with pytest.raises(SangamError, match="damaged or incomplete; train the system again"):
        shelf.require(DOT)
    assert [slot.state for slot in shelf.slots()][:2] == ["Not trained", "Damaged"]


def test_systems_follow_a_move_but_not_a_copy(tmp_path):
    book, other = tmp_path / "किताब.sangam", tmp_path / "other.sangam"
    book.touch()
    with (shelf := Shelf.of(tmp_path, book, 7)).locked(DOT):
        begin(shelf, 5.0)
    assert not Shelf.of(tmp_path, other, 7).in_use(DOT)
    book.rename(other)
    assert not Shelf.of(tmp_path, other, 8).in_use(DOT)
    assert Shelf.of(tmp_path, other, 7).in_use(DOT)
    assert not Shelf.of(tmp_path, book, 7).in_use(DOT)


def test_resuming_remembers_all_that_was_ever_learnt(shelf):
    begin(shelf, 5.0)
    shelf.latest(DOT).begin(Card(41, "tomorrow"), {2, -3})
    assert shelf.require(DOT).seen() == {1, 2, -3}

import errno
import os
import shutil
import subprocess
import sys

import pytest

from models.encoder import location
from models.encoder.installing import install
from models.encoder.location import FILE_NAME, encoder_file, is_installed
from models.encoder.runtime import installed_runtime
from models.errors import SangamError
from models.progress import silent
from tests.models.encoder.tiny_bert import write_snapshot

pytestmark = pytest.mark.usefixtures("folder")


@pytest.fixture
def other(tmp_path):
    return write_snapshot(tmp_path / "other", seed=1)


def vector():
    return installed_runtime().word_vectors([["river"]])[0].tolist()


def files(folder):
    return {path.name for path in folder.iterdir()} - {".install.lock"}


def test_the_usual_place_is_the_data_folder(snapshot, tmp_path, monkeypatch):
    monkeypatch.delenv("SANGAM_ENCODER")
    assert not is_installed()
    install(snapshot, silent)
    assert is_installed()
    assert files(tmp_path / "home" / "data" / "encoder") == {FILE_NAME}


def test_the_installers_encoder_serves_until_the_user_has_one(
    snapshot, other, tmp_path, monkeypatch
):
    install(snapshot, silent)
    first = vector()
    bundled = location.encoder_file().rename(tmp_path / "bundled.onnx")
    monkeypatch.setattr(location, "BUNDLED", bundled)
    assert vector() == first
    install(other, silent)
    assert vector() != first
    assert bundled.exists()


def test_a_new_install_takes_over_and_leaves_the_users_files(snapshot, other, folder):
    install(snapshot, silent)
    (folder / "notes.txt").touch()
    before = vector()
    install(other, silent)
    assert vector() != before
    assert files(folder) == {FILE_NAME, "notes.txt"}


def test_from_another_computers_encoder_or_from_itself(snapshot, folder, tmp_path):
    install(snapshot, silent)
    before = vector()
    install(folder.rename(tmp_path / "stick"), silent)
    install(folder, silent)
    assert vector() == before


def test_a_damaged_copy_is_refused(snapshot, folder, tmp_path):
    install(snapshot, silent)
    before = encoder_file().read_bytes()
    stick = shutil.copytree(folder, tmp_path / "stick")
    (stick / FILE_NAME).write_bytes(before[: len(before) // 2])
    with pytest.raises(SangamError, match="stick: the encoder in this folder is damaged"):
        install(stick, silent)
    assert encoder_file().read_bytes() == before
    assert files(folder) == {FILE_NAME}


def test_an_install_that_is_missing_or_damaged_says_what_to_do(folder):
    with pytest.raises(SangamError, match="not installed; run `sangam encoder install`"):
        installed_runtime()
    folder.mkdir()
    encoder_file().touch()
    with pytest.raises(SangamError, match="damaged; install it again"):
        installed_runtime()


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("config.json", b"bert", b"gpt2", r"config\.json: this is not LaBSE's.*gpt2"),
        ("config.json", b"{", b"<", r"config\.json: this is not LaBSE's"),
        ("config.json", b"64", b"60", r"config\.json: this is not LaBSE's.*hidden_size"),
        ("config.json", b"96", b"32", "intermediate.dense.weight has the wrong size"),
        ("vocab.txt", b"[CLS]", b"<s>", r"vocab\.txt: .*lacks \[CLS\]"),
        ("vocab.txt", b"river", b"river\nsea", "word_embeddings.weight has the wrong size"),
        ("model.safetensors", b"F32", b"", r"model\.safetensors: this is not LaBSE's"),
        ("model.safetensors", b"layer.7", b"layer.x", r"model\.safetensors: .*layer\.7"),
    ],
)
def test_another_model_or_a_damaged_one_is_refused(other, name, old, new, message):
    (other / name).write_bytes((other / name).read_bytes().replace(old, new))
    with pytest.raises(SangamError, match=message):
        install(other, silent)
    assert not is_installed()


def test_a_wrong_folder_changes_nothing(other, folder):
    with pytest.raises(SangamError, match="absent: there is no such folder"):
        install(other / "absent", silent)
    (other / "model.safetensors").unlink()
    with pytest.raises(SangamError, match=r"other: .*it lacks model\.safetensors"):
        install(other, silent)
    assert not folder.exists()


def test_a_file_in_the_folders_place(snapshot, folder):
    folder.touch()
    with pytest.raises(SangamError, match="encoder: the encoder cannot be installed"):
        install(snapshot, silent)


def test_a_full_disk(snapshot, folder, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(SangamError, match="the disk is full"):
        install(snapshot, silent)
    assert files(folder) == set()


def test_two_installs_at_once(snapshot):
    def install_again(*_):
        with pytest.raises(SangamError, match="already being installed"):
            install(snapshot, silent)

    install(snapshot, install_again)
    assert is_installed()


def test_dying_while_writing_keeps_the_earlier_install(snapshot, other, folder):
    install(snapshot, silent)
    before = vector()
    script = (
        "import os, sys; from app.cli import main; os.fsync = lambda _: os._exit(9); "
        "main(['encoder', 'install', '--from', sys.argv[1]])"
    )
    assert subprocess.run([sys.executable, "-c", script, other]).returncode == 9
    assert vector() == before
    install(other, silent)
    assert vector() != before
    assert files(folder) == {FILE_NAME}


def test_asking_whether_it_is_installed_loads_nothing_heavy():
    script = (
        "import sys, models.encoder.location, models.resources.encoder; "
        "sys.exit(bool({'numpy', 'onnxruntime', 'tokenizers'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0

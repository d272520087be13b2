import pytest

from tests.models.encoder.tiny_bert import write_snapshot


@pytest.fixture(scope="session")
def snapshot(tmp_path_factory):
    return write_snapshot(tmp_path_factory.mktemp("tiny") / "LaBSE")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Where the encoder gets installed: never over a real one."""
    folder = tmp_path / "राम का encoder"
    monkeypatch.setenv("SANGAM_ENCODER", str(folder))
    return folder

import pytest

from rules.engine import Engine
from tests.fuzzing import PARSERS, mutated, try_input


@pytest.fixture(scope="module")
def engine():
    with Engine() as engine:
        yield engine


@pytest.mark.parametrize("name", PARSERS)
def test_a_mangled_file_is_read_or_refused_with_a_sentence(name, tmp_path, engine):
    sample, read = PARSERS[name]
    (tmp_path / "sound.txt").write_bytes(sample.encode())
    read(tmp_path / "sound.txt", engine)
    for seed in range(30):
        try_input(name, mutated(sample, seed), tmp_path, engine)

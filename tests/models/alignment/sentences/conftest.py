import pytest

from models.bundled import DATA
from models.text.files import read_lines


@pytest.fixture
def texts():
    """The sample's 150 pairs, as an English list and a Hindi one."""
    paths = sorted((DATA / "sample").glob("*.tsv"))
    pairs = [line.split("\t") for path in paths for line in read_lines(path)]
    return [list(side) for side in zip(*pairs, strict=True)]

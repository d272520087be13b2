import pytest

from rules.engine import Engine


@pytest.fixture(scope="session")
def engine():
    with Engine() as engine:
        yield engine

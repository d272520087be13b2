import pytest

from tests.colleagues import Office


@pytest.fixture
def office(tmp_path):
    with Office(tmp_path) as office:
        yield office


@pytest.fixture
def meera(office):
    return office.founder()

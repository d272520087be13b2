import pytest

from tests.models.translation.statistical.corpus import trained


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("phrases")


@pytest.fixture(scope="session")
def translator(folder):
    return trained(folder)

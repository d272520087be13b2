import os

import pytest
from hypothesis import settings

from app.start import check_system
from models.errors import SangamError

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test out of the real settings and cache."""
    monkeypatch.setenv("SANGAM_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("SANGAM_ENCODER", raising=False)


@pytest.hookimpl(tryfirst=True)
def pytest_configure():
    """Names a missing Qt system library before pytest-qt trips over it."""
    try:
        check_system()
    except SangamError as error:
        raise pytest.UsageError(str(error)) from None

import os

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test out of the real settings and cache."""
    monkeypatch.setenv("SANGAM_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("SANGAM_ENCODER", raising=False)

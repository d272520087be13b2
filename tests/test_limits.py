import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The caps are Linux's.")


def test_what_is_past_a_limit_is_refused_within_the_caps():
    command = [sys.executable, "-m", "tests.oversized"]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, check=True)
    _, *cases, model = (line.split("\t") for line in done.stdout.decode().splitlines())
    assert len(cases) == 15 and "not an anaphora model" in model[3]
    for name, status, _, message in cases:
        assert status == "1", name
        assert any(words in message for words in ("limit", "larger than", "deeper than")), name

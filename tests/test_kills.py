import re
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="The harness forks.")
def test_no_kill_loses_a_saved_action_or_damages_a_file():
    command, root = [sys.executable, "-m", "tests.killing"], Path(__file__).parents[1]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert sum(map(int, re.findall(r"(\d+) kills", done.stdout))) == 16

import subprocess
import sys
from pathlib import Path

import pytest

# In a process of its own, as the command is: forking the test runner would copy Qt's threads.
READ_APART = """
import multiprocessing, sys
from app import aligning, cli
multiprocessing.set_start_method(sys.argv[1])
aligning._WORTH_A_PROCESS = 2
sys.exit(cli.main(sys.argv[2:]))
"""


@pytest.mark.parametrize("method", ["spawn"] if sys.platform == "win32" else ["fork", "spawn"])
def test_a_corpus_read_by_another_process_gets_the_same_links(sangam, corpus, method):
    arguments = "align", *corpus, "--using", "statistical"
    command = [sys.executable, "-c", READ_APART, method, *arguments]
    ran = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert (ran.returncode, ran.stdout, ran.stderr) == sangam(*arguments)
    assert "0-0" in ran.stdout


def test_the_statistical_model_alone_has_no_rounds(sangam, corpus):
    status, output, message = sangam("align", *corpus, "--using", "statistical", "--rounds", 1)
    assert (status, output) == (1, "") and "other resources" in message

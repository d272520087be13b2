import subprocess
import sys
from pathlib import Path

import pytest

from app.cli import main
from app.workspace import Workspace
from models.corpus.pair import MAX_TOKENS
from models.resources.suggestions import Suggestions

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The caps are Linux's.")


def test_what_is_past_a_limit_is_refused_within_the_caps():
    command = [sys.executable, "-m", "tests.oversized"]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, check=True)
    _, *cases, model = (line.split("\t") for line in done.stdout.decode().splitlines())
    assert len(cases) == 15 and "not an anaphora model" in model[3]
    for name, status, _, message in cases:
        assert status == "1", name
        assert any(words in message for words in ("limit", "larger than", "deeper than")), name


def test_the_longest_pair_allowed_costs_the_others_nothing(tmp_path):
    corpus, path = tmp_path / "long.tsv", tmp_path / "long.sangam"
    longest = f"{'Ram ' * MAX_TOKENS}\t{'राम ' * MAX_TOKENS}"
    corpus.write_text(f"{longest}\nThe river is deep.\tनदी गहरी है।\n", "utf-8")
    assert main(["import", str(path), str(corpus)]) == 0
    with Workspace(path) as workspace:
        assert workspace.bootstrap() == []
        results = workspace.cache.results(workspace.project.pairs([1, 2]))
    assert all(each.proposals(Suggestions.info.name) for each in results)

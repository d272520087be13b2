import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.corpus.pair import Link
from models.errors import SangamError
from models.formats.anchor_facts import anchor_facts_of
from models.formats.resource_table import format_table, read_table

TABLE = "English_word_ids,1,2,3\nTech Dict,3 4,1/5,0\nPotential,0,1/5,0\nCurrent,3 4,0,0\n"
FACTS = (
    "(anchor_type-english_id-hindi_id anchor 1 3 4)\n"
    "(anchor_type-english_id-hindi_id potential 2 1)\n"
    "(anchor_type-english_id-hindi_id potential 2 5)\n"
    "(anchor_type-english_id-hindi_id unknown 3 0 )\n"
)


def facts(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "All_Resources.csv"
    path.write_bytes(text.encode(encoding))
    return anchor_facts_of(path)


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        TABLE.replace("\n", "\r\n"),
        TABLE.replace(",", ";"),
        TABLE.replace(",", ", "),
        "Sentence 7,,,\n\n" + TABLE.replace("\n", ",,\n"),
        TABLE.replace("Potential", "Potential Anchor:").replace("Current", "Starting Anchor:"),
        "English_word_ids,1,2,3\nK_dict,3,1,_\nTech Dict,3 4,5,-\n",
    ],
)
def test_a_table_gives_its_anchor_facts(tmp_path, text):
    assert facts(tmp_path, text) == facts(tmp_path, text, "utf-16") == FACTS


def test_a_multi_word_runs_over_its_cells(tmp_path):
    assert facts(tmp_path, "English_word_ids,1,2,3\nCurrent,(~,~,4 5)\n") == (
        "(anchor_type-english_ids-mfs-hindi_ids anchor 1 3 mfs 4 5)\n"
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a,b\n", "no row begins with English_word_ids"),
        ("English_word_ids,1,2\nK_dict,04-Jul,0\n", "line 2: “04-Jul” is not a list"),
        ("English_word_ids,1\nK_dict,1,2\n", "line 2: this row has 2 cells for 1"),
        ("English_word_ids,1,2\nK_dict,0,(~\n", "line 2: .* never closed"),
    ],
)
def test_a_bad_table_is_named(tmp_path, text, cause):
    with pytest.raises(SangamError, match=cause):
        facts(tmp_path, text)


groups = st.lists(
    st.lists(st.integers(1, 30), min_size=1, max_size=3).map(tuple), max_size=3, unique=True
)


@given(st.lists(st.tuples(st.integers(1, 3), groups), min_size=1, max_size=6))
def test_a_table_round_trips(units):
    links, count = [], 0
    for length, candidates in units:
        links += [Link(tuple(range(count + 1, count + length + 1)), each) for each in candidates]
        count += length
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "table.csv")
        path.write_text(format_table(count, {"K_dict": links}))
        assert read_table(path) == (list(range(1, count + 1)), {"K_dict": links})


def test_the_table_of_a_sentence_with_no_words_reads_back(tmp_path):
    (tmp_path / "table.csv").write_text(format_table(0, {"K_dict": []}))
    assert read_table(tmp_path / "table.csv") == ([], {})

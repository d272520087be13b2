import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.errors import SangamError
from models.formats.links import link_groups, read_links

HEADING = "# Sentence pair (2) source length 3 target length 4 alignment score : 1.2e-05\n"
GIZA = HEADING + "राम घर आया था\nNULL ({ }) Ram ({ 1 }) came ({ 3 4 }) home ({ 2 }) \n"
GIZA_FROM_HINDI = (
    HEADING + "Ram came home\nNULL ({ }) राम ({ 1 }) घर ({ 3 }) आया ({ 2 }) था ({ 2 })\n"
)
CELLS = [(0, 0), (1, 2), (1, 3), (2, 1)]


@pytest.fixture
def read(tmp_path):
    def read(text, numbers=2, encoding="utf-8"):
        (tmp_path / "links").write_bytes(text.encode(encoding))
        return read_links(tmp_path / "links", numbers)

    return read


@pytest.mark.parametrize(("end", "encoding"), [("\n", "utf-8-sig"), ("\r\n", "utf-16")])
@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("\n0-0 1-2 1-3 2-1\n\n\n", "Pharaoh"),
        ("\n0-0:0.9\t1-2:1e-3  2-1:1 1-3:1", "Pharaoh"),
        ("0002 1 1 S\n\n2 2 3\n2\t2\t4\ts\t0.5\n2 3 2 0.7\n", "NAACL"),
        (GIZA, "GIZA++ A3"),
        (GIZA_FROM_HINDI, "GIZA++ A3"),
    ],
)
def test_every_format_gives_the_same_links(read, text, name, end, encoding):
    links = read(text.replace("\n", end), encoding=encoding)
    assert links.format == name
    assert [sorted(pair.sure) for pair in links.pairs] == [[], CELLS]


@pytest.mark.parametrize("text", ["0-0 1?2 2p1\n", "1 1 1 S\n1 2 3 P\n1 3 2 p\n"])
def test_possible_links_are_kept_apart(read, text):
    (pair,) = read(text, 1).pairs
    assert (pair.sure, pair.possible) == ([(0, 0)], [(1, 2), (2, 1)])


def test_naacl_names_sentences_by_their_numbers_and_no_word_by_zero(read):
    first, second = read("12 2 0 S\n12 0 3 S\n12 4 0 P\n7 1 1\n", [7, 12]).pairs
    assert (first.sure, second.cells, second.unlinked) == ([(0, 0)], [], ((1,), (2,)))


def test_giza_gives_its_words_with_the_english_first(read):
    words = ["Ram", "came", "home"], ["राम", "घर", "आया", "था"]
    assert read(GIZA).pairs[1].words == read(GIZA_FROM_HINDI).pairs[1].words == words


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0-0\n1-x\n", "line 2: “1-x” is not a link"),
        ("0-0\n१-२\n", "line 2: “१-२” is not a link"),
        ("0-0\n\n1-1\n", "has 3 lines, but there are 2"),
        ("1 1 1\n2 1\n", "line 2: expected a sentence's number and two positions"),
        (GIZA.replace("(2)", "(3)"), "line 1: there is no sentence 3"),
        (GIZA.replace("({ 2 })", "({ 2"), "line 3: expected words with their links"),
        (HEADING, "line 3: expected words with their links"),
    ],
)
def test_bad_input_is_named(read, text, cause):
    with pytest.raises(SangamError, match=cause):
        read(text)


@given(st.sets(st.tuples(st.integers(0, 6), st.integers(0, 6))))
def test_groups_hold_every_cell_and_share_no_token(cells):
    groups = link_groups(cells)
    for side in (0, 1):
        tokens = sorted(token for group in groups for token in group[side])
        assert tokens == sorted({cell[side] for cell in cells})
    assert all(any(e in group[0] and h in group[1] for group in groups) for e, h in cells)

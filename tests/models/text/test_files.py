import bz2
import gzip
import lzma
from compression import zstd

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.errors import SangamError
from models.text import files
from models.text.files import read_lines, read_text, split_lines


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")],
)
def test_reads_what_editors_save(tmp_path, mark, encoding):
    path = tmp_path / "मेरा पाठ.txt"
    path.write_bytes(f"{mark}गंगा\r\n\r\nbank\r\n".encode(encoding))
    assert read_lines(path) == ["गंगा", "", "bank"]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("", []),
        ("\n", [""]),
        ("a\nb", ["a", "b"]),
        ("a\rb\r\r\nc\n", ["a", "b", "c"]),
        ("a\r\rb", ["a", "", "b"]),
        ("a\u2028b\x85c\x0cd\n", ["a\u2028b\x85c\x0cd"]),
    ],
)
def test_lines_end_at_cr_and_lf_only(text, lines):
    assert split_lines(text) == lines


@given(
    st.lists(st.text(st.characters(exclude_characters="\r\n"))),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_lines_round_trip(lines, end):
    assert split_lines("".join(line + end for line in lines)) == lines


@pytest.mark.parametrize(
    ("content", "line"),
    [(b"one\ntwo\ncaf\xe9\n", 3), (b"one\nt\0wo", 2), ("bank".encode("utf-16-le"), 1)],
)
def test_other_bytes_are_refused_at_their_line(tmp_path, content, line):
    path = tmp_path / "corpus.txt"
    path.write_bytes(content)
    with pytest.raises(SangamError, match=f"corpus.txt, line {line}: this is not UTF-8"):
        read_text(path)


def test_bad_bytes_may_be_replaced(tmp_path):
    path = tmp_path / "rule.clp"
    path.write_bytes(b"caf\xe9 noir")
    assert read_text(path, errors="replace") == "caf\ufffd noir"


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_what_is_no_file_is_refused(tmp_path, name):
    with pytest.raises(SangamError, match="cannot be read"):
        read_text(tmp_path / name)


def test_a_file_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 3)
    path = tmp_path / "corpus.txt"
    path.write_bytes(b"bank")
    with pytest.raises(SangamError, match="larger than the limit"):
        read_text(path)


@pytest.mark.parametrize("packer", [gzip, bz2, lzma, zstd])
@pytest.mark.parametrize("errors", ["strict", "replace"])
def test_a_compressed_file_is_called_so(tmp_path, packer, errors):
    path = tmp_path / "default.dict"
    path.write_bytes(packer.compress(b"bank_noun\tkinArA\n"))
    with pytest.raises(SangamError, match="this file is compressed; unpack it first"):
        read_text(path, errors=errors)

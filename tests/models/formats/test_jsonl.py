import json

import pytest

from models.corpus.decisions import Edit
from models.corpus.replay import replay
from models.errors import SangamError
from models.formats.jsonl import read_jsonl

LINE = {
    "english": "Go home",
    "hindi": "घर जाओ",
    "imported": {"english_spans": [[0, 2], [3, 7]], "hindi_spans": [[0, 2], [3, 6]]},
}


def read(tmp_path, *lines, encoding="utf-8"):
    text = "".join(f"{it if isinstance(it, str) else json.dumps(it)}\r\n" for it in lines)
    (tmp_path / "a.jsonl").write_bytes(text.encode(encoding))
    return read_jsonl(tmp_path / "a.jsonl")


def deciding(field="decisions", **decision):
    return LINE | {field: [{"annotator": "Asha", "time": "", "decision": decision}]}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_line_from_elsewhere_needs_only_its_text(tmp_path, encoding):
    line = {"id": 1, "english": "The river is deep.", "hindi": "naxI bahuwa gaharI hE"}
    (document,) = read(tmp_path, line, "", encoding=encoding)
    assert (document.name, document.hindi) == ("a", ["नदी बहुत गहरी है"])


def test_tokens_from_another_tokenizer_are_kept(tmp_path):
    line = LINE | {"imported": LINE["imported"] | {"english_spans": [[0, 7]]}}
    (document,) = read(tmp_path, line)
    edits = [each for _, each in document.decisions if isinstance(each, Edit)]
    assert replay(next(document.pairs()), edits).english.forms == ("Go home",)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"english": "Go', "not one whole JSON object"),
        ('{"a":' + "[" * 100_000, "not one whole JSON object"),
        ({"english": "Go"}, "missing required field `hindi`"),
        (LINE | {"english": "Go away now"}, "not the one that its tokens"),
        (LINE | {"english": "Go"}, "not the one that its tokens"),
        ({"english": "a " * 2_001, "hindi": ""}, "limit"),
        (deciding(kind="confirm", english=[7], hindi=[0]), "names the token 7"),
        (deciding(kind="confirm", english="x", hindi=[0]), "not a pair as Sangam writes it"),
        (deciding(kind="telepathy"), "no decision of the kind “telepathy”"),
        (deciding(kind="imported-words", language="hindi", ids=[0, 1], words=[]), "does not fit"),
        (deciding("project_decisions", kind="note", text=""), "about one pair"),
    ],
    ids=range(11),
)
def test_a_line_that_does_not_hold_together_is_named(tmp_path, line, cause):
    with pytest.raises(SangamError, match=f"line 2: .*{cause}"):
        read(tmp_path, LINE, line)

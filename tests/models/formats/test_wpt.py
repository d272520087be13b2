import pytest

from models.errors import SangamError
from models.formats.parallel import read_corpus

ENGLISH = "<s snum=0002> Go home . </s>\n<s snum=0001> 3 < 4 & so on . </s>\n"
HINDI = '<S SNUM="1">३ < ४ आदि ।</S>\r\n\r\n<s snum=2>\r\nघर\r\nजाओ ।\r\n</s>'


def read(folder, *texts):
    paths = [folder / name for name in ("e", "h")[: len(texts)]]
    for path, text in zip(paths, texts, strict=True):
        path.write_bytes(text.encode("utf-8-sig"))
    return read_corpus(paths)


def test_sentences_pair_by_number_and_need_not_be_xml(tmp_path):
    reading = read(tmp_path, ENGLISH, HINDI)
    (document,) = reading.documents
    assert document.english == ["3 < 4 & so on .", "Go home ."]
    assert document.hindi == ["३ < ४ आदि ।", "घर जाओ ।"]
    assert (document.tokenized, reading.numbers) == (True, [1, 2])


@pytest.mark.parametrize(
    ("texts", "cause"),
    [
        ([ENGLISH], "this file has one language"),
        ([ENGLISH, HINDI.replace("=2", "=3")], "h: sentence 2 is missing"),
        ([ENGLISH, HINDI.replace("=2", "=1")], "h, line 3: there is already a sentence 1"),
        ([ENGLISH, HINDI.removesuffix("</s>")], "h, line 3: this sentence does not end"),
    ],
)
def test_bad_input_is_named(tmp_path, texts, cause):
    with pytest.raises(SangamError, match=cause):
        read(tmp_path, *texts)

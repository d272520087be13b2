import pytest

from models.corpus.decisions import ImportedWords
from models.errors import SangamError
from models.formats.parallel import read_parallel

RANGE = "1-2\tDon't\t_\t_\t_\t_\t_\t_\t_\t_\n"
TREE = (
    "1\tDo\tdo\tAUX\t_\t_\t3\taux\t_\t_\n"
    "2\tn't\tnot\tPART\t_\t_\t3\tadvmod\t_\t_\n"
    "3\tgo\tgo\tVERB\t_\tMood=Imp\t0\troot\t_\t_\n"
)
BARE = "1\tमत\t_\t_\t_\t_\t_\t_\t_\t_\n2\tजाओ\t_\t_\t_\t_\t_\t_\t_\t_\n"


def read(folder, text):
    (folder / "trees").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    return read_parallel([folder / "trees"])


def analyses(document):
    return [it.words for _, it in document.decisions if isinstance(it, ImportedWords)]


def test_a_tree_brings_its_heads_and_features(tmp_path):
    document = read(tmp_path, f"# text = Don't go\n# text_hi = मत जाओ\n{RANGE}{TREE}")
    assert (document.english, document.hindi) == (["Don't go"], ["मत जाओ"])
    ((do, not_, go),) = analyses(document)
    assert (do.head, not_.lemma, go.head, go.features) == (2, "not", None, "Mood=Imp")


def test_a_text_comment_that_lacks_the_tokens_is_not_believed(tmp_path):
    assert read(tmp_path, f"# text = Stay\n# text_hi = मत जाओ\n{TREE}").english == ["Do n't go"]


def test_bare_hindi_tokens_leave_the_analysis_to_sangam(tmp_path):
    document = read(tmp_path, f"# text_en = Do not go\n{BARE}")
    assert (document.english, document.hindi) == (["Do not go"], ["मत जाओ"])
    assert not analyses(document)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TREE, "no translations, such as “# text_hi"),
        (BARE, "no translations, such as “# text_en"),
        (TREE.replace("\t0\troot", "\t1\tdep"), "line 1: the heads .* run in a circle"),
    ],
)
def test_bad_input_is_named(tmp_path, text, cause):
    with pytest.raises(SangamError, match=cause):
        read(tmp_path, text)

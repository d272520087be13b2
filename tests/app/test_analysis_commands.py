import shutil

from models.corpus.decisions import Confirm
from models.corpus.pair import Link
from models.formats.conllu import parse_conllu
from models.store.project import Project


def write_folder(folder, words, text=None):
    folder.mkdir(parents=True)
    numbered = list(enumerate(words.split(), 1))
    for file, name in (("word", "id-word"), ("root", "id-root")):
        (folder / f"{file}.dat").write_text("".join(f"({name} {i} {w})\n" for i, w in numbered))
    (folder / "cat_consistency_check.dat").write_text("(id-cat_coarse 1 noun)")
    (folder / "relations.dat").write_text(f"(kriyA-subject {len(numbered)} {len(numbered) - 1})")
    if text:
        (folder / "E_sentence").write_text(text)


def test_parse_gives_one_tree_for_each_line(sangam, tmp_path):
    file = tmp_path / "text.en"
    file.write_text("Dogs bark. Cats don't.\n\nThe river is deep.\n")
    status, out, _ = sangam("parse", file)
    trees = list(parse_conllu(out.split("\n"), "output"))
    assert (status, [len(tree.forms) for tree in trees]) == (0, [7, 1, 5])
    assert [sum(word.head is None for word in tree.words) for tree in trees] == [1, 1, 1]
    assert "2\triver\triver\tNOUN\t_\tNumber=Sing\t4\tnsubj" in out
    assert "\n4\tdon't.\t" in sangam("parse", file, "--tokenized")[1]
    assert sangam("parse", tmp_path / "absent")[:2] == (1, "")


def test_facts_go_to_their_sentences_by_text_as_one_step(sangam, tmp_path):
    lines = ["Go home.", "A well-known man left.", "Go home.", "Only 5% came.", "Birds fly."]
    (tmp_path / "en").write_text("\n".join(lines))
    (tmp_path / "hi").write_text("एक आदमी गया\n" * 5, encoding="utf-8")
    path, output = tmp_path / "p.sangam", tmp_path / "en_tmp"
    sangam("import", path, tmp_path / "en", tmp_path / "hi")
    with Project(path) as project:
        ids = project.sentence_ids().tolist()
        project.history.record("Link", [(ids[1], Confirm((2,), (1,)))])
    write_folder(output / "2.1", "a well known man left", "A well - known man left .")
    write_folder(output / "2.3", "go home")
    write_folder(output / "2.4", "only 5 SYMBOL-PERCENT came", "Only 5% came.")
    write_folder(output / "2.5", "fish swim", "Fish swim.")
    write_folder(output / "2.6", "some other words", "Birds fly.")
    write_folder(output / "2.7", "birds ) fly")
    status, _, said = sangam("import-facts", path, output)
    assert (status, said.replace(str(output), "").replace("\\", "/").splitlines()) == (
        0,
        [
            "/2.5: no sentence of the project is left with this text.",
            "/2.6: its list of words is not that of its sentence.",
            "/2.7/word.dat, line 2: id-word needs a word's id and one value.",
            "Imported Anusaaraka's analysis of 3 sentences. With new tokens: 1. Skipped: 3.",
        ],
    )
    assert "0 sentences. Imported before: 3." in sangam("import-facts", path, output)[2]
    with Project(path) as project:
        pairs = project.pairs(ids)
        facts = [pair.annotation.imported_facts for pair in pairs]
        assert list(map(bool, facts)) == [False, True, True, True, False]
        assert pairs[1].english.forms == ("A", "well", "-", "known", "man", "left", ".")
        assert pairs[1].annotation.links == (Link((4,), (1,)),)
        assert {("id-root", 3, "came"), ("kriyA-subject", 3, 20003)} <= set(facts[3])
        assert [fact[1] for fact in facts[3] if fact[0] == "meaning_to_be_decided"] == [1, 2, 3]
        project.history.undo()
        assert project.history.step_names()[0] == "Link"


def test_nothing_usable_is_an_error(sangam, project_path, pytestconfig, tmp_path):
    folder = shutil.copytree(pytestconfig.rootpath / "tests/samples/story_tmp/2.1", tmp_path / "s")
    (folder / "root.dat").write_text("(id-root 1 Ram)\nbank\n")
    status, _, said = sangam("import-facts", project_path, folder)
    assert (status, said.count("\n")) == (1, 1)
    assert said.startswith(f"{folder / 'root.dat'}, line 2: ")

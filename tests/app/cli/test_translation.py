import pytest

from app.translation.lessons import lessons_for, split_of
from app.translation.systems import shelf_of
from app.translation.training import Plan, train
from app.workspace import Workspace
from models.corpus.decisions import BadPair, Confirm, WrongReference
from models.corpus.pair import Link
from models.progress import silent
from models.translation.kinds import PHRASE_BASED
from tests.toy_corpus import PAIRS, write_toy_corpus


@pytest.fixture
def toy(tmp_path, sangam):
    path = tmp_path / "राम's toy.sangam"
    assert sangam("import", path, write_toy_corpus(tmp_path))[0] == 0
    return path


def table(text):
    header, *rows = (line.split("\t") for line in text.splitlines())
    return [dict(zip(header, row, strict=True)) for row in rows]


def test_training_translating_exporting_and_evaluating(toy, sangam, tmp_path):
    assert sangam("train", toy, "smt")[0] == 0
    with Workspace(toy) as workspace:
        tests = [workspace.project.pair(it.id) for it in split_of(workspace.project, silent).test]
    english, hindi = tests[0].english.text, tests[0].hindi.text
    text = tmp_path / "new.en"
    text.write_text(f"{english}\r\n\r\n  \r\n{f'{english} ' * 20}", encoding="utf-8-sig")
    status, output, _ = sangam("translate", toy, text, "--using", "smt")
    assert (status, output.split("\n")[:3], output.count("\n")) == (0, [hindi, "", ""], 4)
    assert "king ||| राजा" in sangam("systems", "export", toy, "phrase-table")[1]
    assert "\\1-grams:" in sangam("systems", "export", toy, "arpa")[1]

    outside = tmp_path / "outside.hi"
    outside.write_text("".join(f"{hindi}\n" for _, hindi in PAIRS), encoding="utf-8")
    sangam("import-system", toy, "Oracle", "--translations", outside)
    results = table(sangam("evaluate", toy)[1])
    assert [row["System"] for row in results] == ["Gloss", "Phrase-based", "Oracle (imported)"]
    assert {row["Sentences"] for row in results} == {str(len(tests))}
    assert results[2]["BLEU"] == "100.0 ± 0.0"
    assert table(sangam("evaluate", toy, "--earlier")[1]) == results
    compared = table(sangam("evaluate", toy, "--compare", "oracle", "smt@1")[1])
    assert {row["Oracle (imported), no. 1"] for row in compared} == {it.hindi.text for it in tests}

    status, output, remark = sangam("evaluate", toy, "--test", tmp_path / "toy.tsv")
    assert remark.startswith(f"Left out {150 - len(tests)} of 150 pairs")
    assert table(output)[1]["BLEU"] == results[1]["BLEU"]

    training = shelf_of(toy).require(PHRASE_BASED)
    largest = max(training.model.iterdir(), key=lambda file: file.stat().st_size)
    largest.write_bytes(largest.read_bytes()[:500])
    for command in (("translate", toy, text, "--using", "smt"), ("train", toy, "smt", "--resume")):
        assert sangam(*command) == (1, "", f"{training.damaged()}\n")
    assert sangam("systems", "delete", toy, "smt")[0] == 0
    assert "smt\tPhrase-based\tNot trained" in sangam("systems", "list", toy)[1]


def test_a_cancelled_training_resumes(toy, sangam):
    def cancel(loss):
        if loss.at == 2:
            raise KeyboardInterrupt

    with Workspace(toy) as workspace, pytest.raises(KeyboardInterrupt):
        train(workspace, Plan(PHRASE_BASED), silent, cancel)
    assert "Phrase-based\tUnfinished" in sangam("systems", "list", toy)[1]
    assert sangam("train", toy, "smt", "--resume")[2].startswith("Round 3")
    assert [loss.at for loss in shelf_of(toy).require(PHRASE_BASED).losses][:4] == [1, 2, 3, 4]


def test_lessons_put_decisions_first_and_leave_out_what_is_wrong_or_held_out(toy):
    with Workspace(toy) as workspace:
        project = workspace.project
        parts = split_of(project, silent)
        bad, wrong, decided = (project.pair(it.id) for it in parts.training[:3])
        made = [
            (bad.id, BadPair(True)),
            (wrong.id, WrongReference((1,), (0,), "रानी")),
            (decided.id, Confirm((1,), (3,))),
        ]
        project.history.record("Decide", made)
        more = [project.pair(parts.test[0].id).hindi.forms, ("नया", "पाठ")]
        system = PHRASE_BASED.system()
        lessons = lessons_for(workspace, system, split_of(project, silent), more, silent)
    examples = {example.english: example for example in lessons.training}
    assert len(examples) == len(parts.training) - 2
    assert not examples.keys() & {bad.english.forms, wrong.english.forms}
    first, *others = examples[decided.english.forms].links
    assert first == Link((1,), (3,))
    assert others and not any(1 in link.english or 3 in link.hindi for link in others)
    assert lessons.monolingual == [("नया", "पाठ")]


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("train {project} smt", "training needs at least 30 pairs"),
        ("train {project} nmt --resume", "there is no training to resume"),
        ("train {project} nmt --minutes nan", "--minutes takes a number above 0"),
        ("train {project} smt --attention dot", "--attention is for nmt, not smt"),
        ("train {project} smt --monolingual {english}", "story.en"),
        ("translate {project} {english} --using nmt", "has not been trained for this project"),
        ("translate {project} {english} --checkpoint 2", "is for smt or nmt, not gloss"),
        ("systems export {project} arpa", "has not been trained for this project"),
        ("evaluate {project} --compare gloss smt", "gloss: the project has no such result"),
    ],
)
def test_what_cannot_be_done_gets_one_sentence(command, message, project_path, corpus, sangam):
    arguments = [word.format(project=project_path, english=corpus[0]) for word in command.split()]
    status, output, said = sangam(*arguments)
    assert (status, output, said.count("\n")) == (1, "", 1)
    assert message in said
    assert not any(slot.latest for slot in shelf_of(project_path).slots())

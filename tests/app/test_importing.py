import shutil
from pathlib import Path

import docx
import pytest

from app.importing import import_files
from app.sample import sample_project
from models.corpus.pair import Language, Link
from models.formats.request import ImportRequest
from models.store.project import Project
from models.text import wx

ENGLISH, HINDI = "Well, Ram came.\nGo home.\n", "खैर, राम आया।\nघर जाओ।\n"
RAM = (Link((2,), (2,)), Link((3,), (3,)))


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def target(tmp_path):
    return tmp_path / "new.sangam"


@pytest.fixture
def story():
    return texts(sample_project())[:40]


def pairs(path):
    with Project(path) as project:
        return project.pairs(project.sentence_ids().tolist())


def texts(path):
    return [(pair.english.text, pair.hindi.text) for pair in pairs(path)]


def giza(*pairs):
    return "".join(f"# Sentence pair ({n}) source\n{a}\n{b}\n" for n, (a, b) in enumerate(pairs, 1))


@pytest.mark.parametrize(
    "links",
    [
        "2-2 3-3\n\n",
        "1-1 2-2\n\n",  # Counted on spaces.
        "0001 3 3 S\n0001 4 4\n",
        giza(
            ("खैर , राम आया ।", "NULL ({ 1 }) Well ({ }) , ({ }) Ram ({ 3 }) came ({ 4 }) . ({ })")
        ),
        giza(("Well, Ram came.", "NULL ({ }) KEra, ({ }) rAma ({ 2 }) AyA. ({ 3 })")),
    ],
)
def test_links_in_any_format_become_decisions_or_a_column(sangam, write, target, links):
    files = write("a.en", ENGLISH), write("a.hi", HINDI), "--links", write("links", links)
    assert sangam("import", target, *files)[0] == 0
    assert sangam("import-system", target, "GIZA", *files[2:])[0] == 0
    assert sangam("import", target, *files, "--system", "Peer", "--as-new")[0] == 0
    own, _, outside, _ = (pair.annotation for pair in pairs(target))
    assert (own.links, outside.links) == (RAM, ())
    assert own.outside["GIZA"].cells == outside.outside["Peer"].cells == ((2, 2), (3, 3))


def test_wpt_sentences_are_paired_and_linked_by_their_numbers(sangam, write, target):
    english = write("t.e", "<s snum=0008> Go home . </s>\n<s snum=0003> It's 5 a.m . </s>\n")
    hindi = write("t.h", "<s snum=0003> पाँच बजे हैं । </s>\n<s snum=0008>\nघर जाओ ।\n</s>\n")
    links = write("t.wa", "8 1 2 S\n8 2 1 P\n8 3 0 S\n")
    assert sangam("import", target, english, hindi, "--links", links)[0] == 0
    first, second = pairs(target)
    assert first.english.forms == ("It's", "5", "a.m", ".")
    assert second.annotation.links == (Link((0,), (1,)), Link((1,), (0,)), Link((2,), ()))
    assert second.annotation.in_bulk == {Link((1,), (0,))}


@pytest.mark.parametrize(
    ("links", "cause"),
    [
        ("0-0\n", "has 1 lines, but there are 2"),
        ("0-0\n0-9\n", "line 2: the link 0-9 lies outside"),
        ("1 1 1\n3 1 1\n", "line 2: there is no sentence 3"),
        (giza(("घर", "NULL ({ }) home ({ 1 })")), "line 1: this pair has 1 words"),
    ],
)
def test_links_that_do_not_fit_leave_no_project(sangam, write, target, links, cause):
    files = write("a.en", ENGLISH), write("a.hi", HINDI), "--links", write("links", links)
    status, _, message = sangam("import", target, *files)
    assert (status, cause in message, target.exists()) == (1, True, False)


def tree(text, *rows):
    lines = (
        f"{n}\t{form}\t{lemma}\tX\t_\t_\t{int(n > 1)}\tdep\t_\t_\n"
        for n, (form, lemma) in enumerate((row.split("/") for row in rows), 1)
    )
    return f"# text = {text}\n{''.join(lines)}\n"


def test_conllu_brings_its_text_its_tokens_and_its_analysis(sangam, write, target):
    english = tree("Well-fed boys.", "Well/well", "-/-", "fed/feed", "boys/boy", "./.")
    hindi = tree("mote ladZake hEM.", "mote/motA", "ladZake/ladZakA", "hEM/hE", "./.")
    sangam("import", target, write("en.conllu", english), write("hi.conllu", hindi))
    sangam("import", target, write("turns", hindi + english), "--as-new")
    sangam("import", target, write("one", f"# text_hi = मोटे लड़के हैं.\n{english}"), "--as-new")
    two, turns, one = pairs(target)
    assert set(texts(target)) == {("Well-fed boys.", "मोटे लड़के हैं.")}
    assert one.english.forms == ("Well", "-", "fed", "boys", ".")
    assert one.annotation.imported_words[Language.ENGLISH][2].lemma == "feed"
    assert two.annotation.imported_words[Language.HINDI][1].lemma == "लड़का"
    assert turns.annotation == two.annotation


def test_an_anusaaraka_folder_brings_its_rows_and_its_facts(sangam, write, target, tmp_path):
    write("ai_tmp/1.1/E_sentence", "title\n")
    write("ai_tmp/2.10/E_sentence", "Well, Ram's well-fed.\n")
    write("ai_tmp/2.10/H_sentence", "KEra, rAma motA-wAjZA hE.\n")
    words = enumerate(["KEra", "rAma", "motA-wAjZA", "hE"], 1)
    mapping = "".join(f"(H_wordid-word\t{n}\t{word})\n" for n, word in words)
    write("ai_tmp/2.10/H_wordid-word_mapping.dat", mapping)
    rows = "English_word_ids,1,2,3\nK_dict,0,2,3\nK_root,0,0,0\nConfirmed,1,0,0\n"
    write("ai_tmp/2.10/All_Resources.csv", rows)
    shutil.copytree(Path(__file__).parents[1] / "samples/story_tmp/2.1", tmp_path / "ai_tmp/2.2")
    write("ai_tmp/2.2/All_Resources.csv", "damaged")
    status, _, message = sangam("import", target, tmp_path / "ai_tmp")
    assert status == 0 and "2.2" in message and "not a resource table" in message
    analysed, tabled = pairs(target)
    assert analysed.annotation.imported_facts
    assert tabled.annotation.links == (Link((0,), (0,)),)
    assert tabled.annotation.outside["K_dict (Anusaaraka)"].cells == ((2, 2), (4, 3), (4, 5))
    with Project(target) as project:
        assert project.outside_systems() == ["K_dict (Anusaaraka)"]


def test_a_preview_stores_nothing(sangam, write, target):
    table = write("a.txt", "My notes\nIt's late . ||| xera ho gaI hE .\nGo . ||| Gara jAo .\n")
    status, output, _ = sangam("import", target, table, "--preview")
    assert (status, target.exists()) == (0, False)
    for part in ("fast_align", "2 pairs", "in WX", "tokenized", "“My notes”", "Go .\nघर जाओ ."):
        assert part in output


def test_the_same_text_again_changes_nothing_and_a_revised_one_updates(
    sangam, project_path, corpus
):
    before, stored = project_path.read_bytes(), texts(project_path)
    status, _, message = sangam("import", project_path, *corpus)
    assert status == 0 and "already has this text" in message
    corpus[0].write_text(corpus[0].read_text().replace("deep", "very deep"))
    assert "+ The river is very deep." in sangam("import", project_path, *corpus, "--preview")[1]
    assert project_path.read_bytes() == before
    _, output, message = sangam("import", project_path, *corpus)
    assert "Line 4: changed" in output and "1 changed, 5 unchanged" in message
    stored[3] = ("The river is very deep.", stored[3][1])
    assert texts(project_path) == stored


def test_a_cancelled_import_leaves_the_project_as_it_was(project_path, corpus, write, target):
    def cancel(stage, done, total):
        if stage == "Importing":
            raise KeyboardInterrupt

    write("both/story.en", corpus[0].read_text().replace("deep", "very deep"))
    write("both/story.hi", corpus[1].read_text(encoding="utf-8"))
    write("both/other.en", ENGLISH)
    folder = write("both/other.hi", HINDI).parent
    before = project_path.read_bytes()
    for path in (project_path, target):
        with pytest.raises(KeyboardInterrupt):
            import_files(path, ImportRequest((folder,)), "", cancel)
    assert (project_path.read_bytes() == before, target.exists()) == (True, False)


def test_lines_out_of_step_are_taken_as_they_are_until_realigned(sangam, write, target, story):
    english, hindi = (list(side) for side in zip(*story, strict=True))
    del english[30], hindi[10]
    files = write("a.en", "\n".join(english)), write("a.hi", "\n".join(hindi))
    shown = sangam("import", target, *files, "--preview")[1]
    assert english[10] in shown and english[0] not in shown
    status, _, message = sangam("import", target, *files)
    assert status == 0 and "out of step" in message and "--realign" in message
    assert texts(target) == list(zip(english, hindi, strict=True))
    assert sangam("import", target, *files, "--realign")[0] == 0
    assert set(story[12:29]) < set(texts(target)) and len(texts(target)) <= 40


def test_two_folders_of_running_text_are_paired_by_name(sangam, write, target, tmp_path, story):
    write("en/ch2_en.txt", " ".join(english for english, _ in story[:10]))
    write("hi/ch2_hi.txt", " ".join(wx.encode(hindi) for _, hindi in story[:10]))
    write("en/ch10.txt", " ".join(english for english, _ in story[10:20]))
    document = docx.Document()
    document.add_paragraph(" ".join(hindi for _, hindi in story[10:20]))
    document.save(tmp_path / "hi/ch10.docx")
    write("en/preface.txt", "Nobody translated this.")
    status, _, message = sangam("import", target, tmp_path / "en", tmp_path / "hi", "--documents")
    assert status == 0 and "in 2 documents" in message and "preface.txt" in message
    assert [(e, wx.encode(h)) for e, h in texts(target)] == [
        (english, wx.encode(hindi)) for english, hindi in story[:20]
    ]


def test_paragraphs_and_overlong_lines_point_to_alignment(sangam, write, target, story):
    english, hindi = (" ".join(side) for side in zip(*story, strict=True))
    status, _, message = sangam("import", target, write("a", english * 9), write("b", hindi))
    assert status == 1 and "line 1" in message and "add --documents" in message
    status, _, message = sangam("import", target, write("a", english), write("b", hindi))
    assert status == 0 and "whole paragraphs" in message and "--documents" in message


def test_empty_sides_and_an_empty_file_of_links_are_remarked_on(sangam, write, target):
    files = write("a.en", ENGLISH), write("a.hi", "\nघर जाओ।"), "--links", write("links", "")
    status, _, message = sangam("import", target, *files)
    assert status == 0 and "holds no links" in message and "With no Hindi: 1." in message

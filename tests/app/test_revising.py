import random

import pytest

from app.revising import compare, revise_all
from models.corpus import decisions as d
from models.corpus.comparing import matches, patched, patches
from models.corpus.document import Document
from models.corpus.editing import retype, split_token
from models.corpus.pair import Language, Link
from models.corpus.revision import Kind
from models.corpus.status import Status
from models.store.project import Project
from models.text import wx
from rules.pins import Pin
from tests.revisions import earlier_version

STORY = [
    ("He was an apostle of the king.", "वह राजा का दूत था।"),
    ("The river is deep.", "नदी गहरी है।"),
    ("Ram went home. Sita read a well-known book.", "राम घर गया। सीता ने प्रसिद्ध किताब पढ़ी।"),
    ("Birds fly south in winter.", "पक्षी सर्दियों में दक्षिण जाते हैं।"),
    ("We drink tea every morning.", "हम रोज़ सुबह चाय पीते हैं।"),
    ("Nobody knows why.", "कारण कोई नहीं जानता।"),
]
NEW = ("Rain fell all night.", "रात भर बारिश हुई।")


def document(lines, name="story", **more):
    hindi = [line[1] for line in lines]
    return Document(name, [line[0] for line in lines], hindi, hindi, **more)


@pytest.fixture
def project(tmp_path):
    with Project(tmp_path / "p.sangam", create=True) as project:
        project.history.add_documents([document(STORY)])
        yield project


def update(project, lines, **more):
    new = document(lines, **more)
    earlier = earlier_version(project, new)
    foreseen = compare(project, earlier, new)
    revision = revise_all(project, [(earlier, new)], [])[1][0]
    assert revision == foreseen
    assert earlier_version(project, new).identical
    return revision


def pairs(project):
    return project.pairs(project.sentence_ids().tolist())


def texts(project):
    return [(pair.english.text, pair.hindi.text) for pair in pairs(project)]


def edit(project, sentence_id, text, language=Language.ENGLISH):
    made = retype(project.pair(sentence_id).side(language), language, text, language.tokenizer())
    project.history.record("Edit", [(sentence_id, made)])


def test_a_file_is_known_by_its_content(project):
    edit(project, 2, "The river is very deep.")
    assert earlier_version(project, document(STORY, "copy")).identical
    assert not earlier_version(project, document([*STORY[1:], NEW], "second draft")).identical
    retouched = [(f"{english} *", f"{hindi} *") for english, hindi in STORY]
    assert not earlier_version(project, document(retouched)).identical
    another_translation = [(english, f"अनुवाद {n}") for n, (english, _) in enumerate(STORY)]
    for other in ([NEW], STORY[:2], another_translation):
        assert earlier_version(project, document(other)) is None


def test_decisions_on_unchanged_words_survive_and_the_rest_are_flagged(project):
    made = [(1, d.Confirm((2, 3), (3,))), (1, d.Confirm((6,), (1,))), (1, Pin(6, "राजा"))]
    made += [(1, d.Note("Check")), (2, d.Confirm((1,), (0,))), (4, d.Confirm((0,), (0,)))]
    project.history.record("Work", made)
    before, version = pairs(project), project.corpus_version()
    lines = [("Once he was the apostle of the king.", STORY[0][1]), *STORY[1:3], NEW, *STORY[4:]]
    assert update(project, lines).lines() == [
        "Pairs of story: 1 changed, 1 added, 1 removed, 4 unchanged. Links to check again: 1.",
        "Line 1: changed",
        "  - He was an apostle of the king.",
        "  + Once he was the apostle of the king.",
        "  To check again: the apostle = दूत",
        "Pair 4: removed, with its decisions",
        "  - Birds fly south in winter.",
        "  - पक्षी सर्दियों में दक्षिण जाते हैं।",
        "Line 4: added",
        "  + Rain fell all night.",
        "  + रात भर बारिश हुई।",
    ]
    first, second, *_ = pairs(project)
    assert texts(project) == lines
    assert (first.annotation.links, first.annotation.note) == ((Link((7,), (1,)),), "Check")
    assert second == before[1]
    assert project.sentence_decisions(Pin) == [(first.id, Pin(7, "राजा"))]
    assert project.ids_with_status(Status.FLAGGED).tolist() == [first.id]
    assert project.ids_with_status(Status.STARTED).tolist() == [2]
    assert project.ids_with_notes().tolist() == [first.id]
    assert project.corpus_version() != version
    project.history.undo()
    assert (pairs(project), project.corpus_version()) == (before, version)
    assert earlier_version(project, document(STORY)).identical


def test_moved_and_divided_lines_keep_their_links_and_tokens(project):
    split = split_token(project.pair(3).english, Language.ENGLISH, 7, "well - known")
    made = [(3, split), (3, d.Confirm((8,), (7,))), (6, d.Confirm((1,), (3,)))]
    project.history.record("Work", made)
    halves = [
        ("Ram went home.", "राम घर गया।"),
        ("Sita read a well-known book.", "सीता ने प्रसिद्ध किताब पढ़ी।"),
    ]
    revision = update(project, [STORY[5], *STORY[:2], *halves, *STORY[3:5]])
    assert (revision.count(Kind.MOVED), revision.count(Kind.CHANGED), revision.flagged) == (1, 2, 0)
    now = pairs(project)
    assert now[0].annotation.links == (Link((1,), (3,)),)
    assert now[4].english.forms[3:7] == ("well", "-", "known", "book")
    assert now[4].annotation.links == (Link((6,), (3,)),)


def test_the_linguists_edits_are_merged_with_the_files_or_kept(project):
    edit(project, 1, "He was an envoy of the king.")
    edit(project, 2, "The river is wide.")
    edit(project, 4, "Swans fly south in winter.")
    edit(project, 5, "Something else altogether")
    lines = [("He was an apostle of the queen.", "वह रानी का दूत था।")]
    lines += [("The river is cold.", STORY[1][1]), STORY[2], *STORY[4:]]
    revision = update(project, lines)
    expected = [("He was an envoy of the queen.", "वह रानी का दूत था।")]
    expected += [("The river is wide.", STORY[1][1]), STORY[2]]
    expected += [("Swans fly south in winter.", STORY[3][1])]
    expected += [("Something else altogether", STORY[4][1]), STORY[5]]
    assert texts(project) == expected
    kept = [(each.old_line, each.new) for each in revision.differences if each.kind is Kind.KEPT]
    assert kept == [(2, lines[1]), (4, None)]
    update(project, [*lines, NEW])
    assert texts(project) == [*expected, NEW]


def test_new_lines_bring_their_wx_and_their_links(project):
    lines = [*STORY, NEW]
    hindi = [line[1] for line in lines]
    links = [(0, d.Confirm((0,), (0,))), (6, d.Confirm((0,), (2,)))]
    new = Document("story", [e for e, _ in lines], hindi, list(map(wx.encode, hindi)), False, links)
    revise_all(project, [(earlier_version(project, new), new)], [])
    last = pairs(project)[-1]
    assert project.hindi_as_typed([last.id]) == {last.id: (NEW[1], "rAwa Bara bAriSa huI.")}
    assert [pair.annotation.links for pair in pairs(project)] == [()] * 6 + [(Link((0,), (2,)),)]


def test_updating_some_documents_and_adding_others_is_one_step(project):
    new = document(STORY[1:])
    revise_all(project, [(earlier_version(project, new), new)], [document([NEW], "rain")])
    assert texts(project) == [*STORY[1:], NEW]
    assert project.history.undo().name == "Update 2 documents"
    assert texts(project) == STORY


@pytest.mark.parametrize(("length", "kinds"), [(30, 4), (6_000, 3), (6_000, 60), (6_000, 10**6)])
def test_matches_are_equal_rising_and_nearly_all(length, kinds):
    dice = random.Random(length + kinds)
    old = [(str(dice.randrange(kinds)), "") for _ in range(length)]
    new = [each if dice.random() > 0.02 else ("x", "") for each in old if dice.random() > 0.02]
    found = matches(old, new)
    assert all(old[i] == new[j] for i, j in found)
    assert all(list(side) == sorted(set(side)) for side in zip(*found, strict=True))
    assert len(found) > 0.9 * length
    assert patched(old, patches(old, new)) == new

import random
from collections import Counter
from itertools import pairwise

import pytest

from app import realigning
from app.earlier_versions import Earlier
from app.realigning import regroup
from app.revising import revise_all
from models.corpus import beads
from models.corpus import decisions as d
from models.corpus.document import Document
from models.corpus.editing import retype
from models.corpus.pair import Language, Link, WordCorrection
from models.corpus.revision import Kind
from models.corpus.status import Status, status_of
from models.errors import SangamError
from models.gloss.edits import GlossEdit, Layer
from models.store import positions
from models.store.project import Project
from models.text import wx

ENGLISH, HINDI = Language
STORY = [
    ("Ram went home. Sita read a book.", "राम घर गया।  सीता ने किताब पढ़ी।"),
    ("The river is deep.", "नदी गहरी है। पक्षी दक्षिण जाते हैं।"),
    ("Birds fly south.", ""),
    ("We drink tea every morning 😀.", "हम रोज़ सुबह चाय पीते हैं।"),
    ("The bank gave him 500 rupees.", "बैंक ने उसे 500 रुपये दिए।"),
    ("Nobody knows why.", "कारण कोई नहीं जानता।"),
]


def document(lines, typed=None):
    hindi = [line[1] for line in lines]
    return Document("story", [line[0] for line in lines], hindi, typed or hindi)


def made(path, lines=STORY, typed=None):
    project = Project(path, create=True)
    project.history.add_documents([document(lines, typed)])
    return project


@pytest.fixture
def project(tmp_path):
    with made(tmp_path / "p.sangam") as project:
        yield project


def pairs(project):
    return project.pairs(project.sentence_ids().tolist())


def texts(project):
    return [(pair.english.text, pair.hindi.text) for pair in pairs(project)]


def test_a_split_carries_each_decision_to_the_pair_that_has_its_words(project):
    work = [
        d.Confirm((0,), (0,)),
        d.Confirm((1,), (7,)),
        d.AcceptInBulk((((4,), (4,)),)),
        d.WrongReference((7,), (6,), "पुस्तक"),
        d.Reject((5,), (5,)),
        d.Note("Tense?"),
        d.CorrectWord(WordCorrection(ENGLISH, 7, "book", None, "obj", 5)),
        d.OutsideOutput("giza", ((0, 0), (4, 4), (0, 4))),
        GlossEdit(Layer.WORDS, (7,), "ग्रंथ"),
    ]
    project.history.record("Work", [(1, each) for each in work])
    old, *others = pairs(project)
    _, mark = project.history.sentences_touched(None)
    change = regroup(project, "Split", [old], beads.split(old, {}))
    first, second, *rest = pairs(project)
    assert (change.sentence_ids, change.regrouped, rest) == ((first.id, second.id), True, others)
    assert (second.english.text, second.hindi.text) == ("Sita read a book.", "सीता ने किताब पढ़ी।")
    one, two = first.annotation, second.annotation
    assert (one.links, one.flagged) == ((Link((0,), (0,)),), (Link((1,), ()),))
    assert (two.in_bulk, two.flagged) == ({Link((0,), (0,))}, (Link((), (3,)),))
    assert (two.corrections, two.rejected) == (((Link((3,), (2,)), "पुस्तक"),), {(1, 1)})
    assert two.words == (WordCorrection(ENGLISH, 3, "book", None, "obj", 1),)
    assert one.outside["giza"].cells == two.outside["giza"].cells == ((0, 0),)
    assert project.sentence_decisions(GlossEdit) == [
        (second.id, GlossEdit(Layer.WORDS, (3,), "ग्रंथ"))
    ]
    # A follower is told of the old pair, and finds nothing there to learn from.
    assert project.history.sentences_touched(mark)[0] == [1, first.id, second.id]
    assert not project.pair(1).annotation.links
    with pytest.raises(SangamError, match="replaced"):
        project.history.record("Late", [(1, d.Note("lost"))])
    regroup(project, "Merge", [first, second], beads.merge(first, second))
    assert pairs(project)[0].annotation.note == "Tense?"


def test_the_wx_as_typed_goes_with_its_words(tmp_path):
    typed = ["ladakA AyA. ladZakA gayA.", "PZOja AI."]
    lines = [("A boy came.", wx.decode(typed[0])), ("He left. The army came.", wx.decode(typed[1]))]
    with made(tmp_path / "p.sangam", lines, typed) as project:
        old = pairs(project)
        change = regroup(project, "Move", old, beads.shift_down(*old, HINDI, None))
        originals = project.hindi_as_typed(change.sentence_ids).values()
        assert [each for _, each in originals] == ["ladakA AyA.", "ladZakA gayA. PZOja AI."]


def test_a_merge_past_the_limits_is_refused(tmp_path):
    with made(tmp_path / "p.sangam", [("word " * 1_500, "")] * 2) as project:
        old = pairs(project)
        with pytest.raises(SangamError, match="2,000 tokens"):
            regroup(project, "Merge", old, beads.merge(*old))
        assert pairs(project) == old


def test_there_is_always_room_between_two_positions():
    dice, keys = random.Random(1), [positions.of_line(0), positions.of_line(1)]
    for step in range(1_500):
        at = dice.choice([0, 1, len(keys) // 2, len(keys)]) if step % 2 else 1
        keys[at:at] = positions.between(*[None, *keys, None][at : at + 2], dice.randint(1, 3))
    assert all(low < high for low, high in pairwise(keys))


@pytest.mark.parametrize("at_once", [6, 1000])
def test_the_command_puts_drifted_lines_in_step_and_leaves_annotated_ones(
    tmp_path, sangam, monkeypatch, at_once
):
    monkeypatch.setattr(realigning, "_PAIRS_AT_ONCE", at_once)
    english = [f"The king bought {n} horses in the year {1900 + n}." for n in range(11, 31)]
    hindi = [f"राजा ने सन {1900 + n} में {n} घोड़े खरीदे।" for n in range(11, 31)]
    drifted = [
        *hindi[:3],
        f"{hindi[3]} {hindi[4]}",
        *hindi[5:16],
        "",
        *hindi[16:18],
        *hindi[:17:-1],
    ]
    path = tmp_path / "p.sangam"
    with made(path, list(zip(english, drifted, strict=True))) as project:
        project.history.record("Work", [(19, d.Confirm((1,), (0,))), (20, d.ConfirmBead())])
        before = pairs(project)
        status, _, said = sangam("realign", path)
        assert (status, said.split(" Doubtful")[0]) == (0, "Pairs realigned: 13, now 13.")
        assert texts(project)[:18] == list(zip(english, hindi, strict=True))[:18]
        assert pairs(project)[:3] + pairs(project)[16:] == before[:3] + before[16:]
        assert sangam("realign", path)[2].startswith("No pair changed.")
        project.shared.catch_up()
        assert project.history.undo().name == "Realign sentences"
        assert pairs(project) == before


def command(project, dice):
    """Runs one of the editor's commands, or links two words."""
    now = pairs(project)
    row, language = dice.randrange(len(now)), dice.choice(list(Language))
    above, pair, below = [None, *now, None][row : row + 3]
    cuts = {
        each: dice.randint(0, len(pair.side(each).ids)) for each in Language if dice.random() < 0.4
    }
    match dice.randrange(7):
        case 0:
            old, drafts = [pair], beads.split(pair, cuts)
        case 1 if below:
            old, drafts = [pair, below], beads.merge(pair, below)
        case 2 if below:
            old, drafts = [pair, below], beads.swap(pair, below, language)
        case 3:
            old, drafts = [above, pair], beads.shift_up(above, pair, language, cuts.get(language))
        case 4:
            old, drafts = [pair, below], beads.shift_down(pair, below, language, cuts.get(language))
        case _:
            ends = (
                tuple(dice.sample(s.ids, min(1, len(s.ids)))) for s in (pair.english, pair.hindi)
            )
            project.history.record("Link", [(pair.id, d.Confirm(*ends))])
            return
    regroup(project, "Edit", [each for each in old if each], drafts)


def state(project):
    now = pairs(project)
    for status in set(Status) - {Status.NEW}:
        listed = sorted(project.ids_with_status(status).tolist())
        assert listed == sorted(pair.id for pair in now if status_of(pair) is status)
    return now, project.corpus_version(), project.count_finished()


def tokens(project):
    return [Counter(f for pair in pairs(project) for f in pair.side(it).forms) for it in Language]


def linked(project):
    return Counter(
        pair.side(language).forms[at]
        for pair in pairs(project)
        for link in (*pair.annotation.links, *pair.annotation.flagged)
        for language in Language
        for at in link.side(language)
    )


@pytest.mark.parametrize("seed", range(4))
def test_no_commands_lose_a_word_or_a_link_and_undo_walks_back(project, seed):
    dice, words, states = random.Random(seed), tokens(project), [state(project)]
    for _ in range(16):
        links = linked(project)
        try:
            command(project, dice)
        except SangamError:
            assert state(project) == states[-1]
            continue
        assert tokens(project) == words
        assert linked(project) == links or project.history.step_names()[0] == "Link"
        states.append(state(project))
    assert len({version for _, version, _ in states}) > 3
    with Project(project.path) as reopened:
        assert state(reopened) == states[-1]
        for expected in states[-2::-1]:
            reopened.history.undo()
            assert state(reopened) == expected
        for expected in states[1:]:
            reopened.history.redo()
            assert state(reopened) == expected


def test_a_revision_keeps_the_pairs_that_the_linguist_made(project):
    old = pairs(project)
    regroup(project, "Split", old[:1], beads.split(old[0], {}))
    regroup(project, "Move", old[1:3], beads.shift_down(*old[1:3], HINDI, None))
    lines = [
        ("Ram went home. Sita wrote a book.", STORY[0][1]),
        ("It rained all night.", "रात भर बारिश हुई।"),
        (STORY[1][0], "नदी गहरी है। पक्षी उत्तर जाते हैं।"),
        *STORY[2:],
    ]
    revise_all(project, [(Earlier(project.documents()[0], False), document(lines))], [])
    assert texts(project) == [
        ("Ram went home.", "राम घर गया।"),
        ("Sita wrote a book.", "सीता ने किताब पढ़ी।"),
        lines[1],
        ("The river is deep.", "नदी गहरी है।"),
        ("Birds fly south.", "पक्षी उत्तर जाते हैं।"),
        *STORY[3:],
    ]


@pytest.mark.parametrize("seed", range(10))
def test_a_revision_brings_its_words_or_says_why_not_and_keeps_the_linguists(project, seed):
    dice, lines = random.Random(seed), list(STORY)
    for _ in range(dice.randrange(4)):
        try:
            command(project, dice)
        except SangamError:
            continue
    pair = dice.choice(pairs(project))
    edit = retype(pair.english, ENGLISH, f"{pair.english.text} MINE", ENGLISH.tokenizer())
    project.history.record("Edit", [(pair.id, edit)])
    before, words = state(project), tokens(project)
    for number in range(3):
        row = dice.randrange(len(lines))
        english = lines[row][0].split()
        english.insert(dice.randint(0, len(english)), f"new{number}")
        lines[row] = " ".join(english), lines[row][1]
    lines.insert(dice.randint(0, len(lines)), ("It rained all night.", "रात भर बारिश हुई।"))
    revision = revise_all(project, [(Earlier(project.documents()[0], False), document(lines))], [])[
        1
    ][0]
    kept = " ".join(it.new[0] for it in revision.differences if it.kind is Kind.KEPT and it.new)
    now = tokens(project)
    assert now[0] - words[0] - Counter(["It", "rained", "all", "night", "."]) == Counter(
        each for each in ("new0", "new1", "new2") if each in now[0] or each not in kept
    )
    assert not (words[0] - now[0]) and not (words[1] - now[1])
    assert ("It rained all night.", "रात भर बारिश हुई।") in texts(project)
    assert project.file_lines(1) == lines
    project.history.undo()
    assert state(project) == before

"""Real projects with awkward text and decisions, exported and read again."""

import json
import re
import tempfile
from contextlib import contextmanager
from pathlib import Path
from xml.etree import ElementTree

from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from translate.storage.tmx import tmxfile

from app.exporting import export
from app.workspace import Workspace
from models.alignment.standing import linked_cells
from models.corpus import decisions as d
from models.corpus.document import Document
from models.corpus.editing import join_tokens, retype, split_token
from models.corpus.pair import Language
from models.formats.conllu import parse_conllu
from models.formats.export.choices import Choices
from models.formats.export.entry import Entry
from models.formats.export.figure import figure_svg
from models.formats.jsonl import read_jsonl
from models.formats.links import read_links
from models.formats.parallel import read_parallel
from models.progress import silent
from models.resources.results import Results
from models.store.project import Project
from models.text.files import read_lines
from models.text.scripts import Script

ODD = ["430", "3.5", "१२३", '"', '""', "'", "=1+1", "@A1", "-x", "<b>&amp;", "]]>", "|", "😀"]
ODD += ["_x0041_", "\t", "\u2028", "\x85", "\x01", "\x0b", "्", "a,b", "007", "1/2"]


def sentences(words):
    awkward = st.lists(st.sampled_from(ODD + words), max_size=4)
    return st.just("") | st.builds(lambda a, b: " ".join([*a, *words, *b]), awkward, awkward)


PAIRS = st.lists(
    st.tuples(sentences(["The", "river", "bank"]), sentences(["नदी", "का", "किनारा"])).filter(
        lambda pair: any(pair)
    ),
    max_size=4,
).map(lambda pairs: [("He is the king.", "वह राजा है।"), *pairs])
KINDS = ["link", "link", "link", "bulk", "alone", "reject", "split", "join", "retype", "note"]
STEPS = st.lists(st.tuples(st.sampled_from(KINDS), *[st.integers(0, 20)] * 3), max_size=8)
# Each example makes a project, so shrinking a failure would take minutes.
FEW = settings(max_examples=20, phases=[Phase.generate])


def decision(pair, kind, first, second):
    if kind == "note" or not (pair.english.ids and pair.hindi.ids):
        return d.Note(ODD[first % len(ODD)] + " see\nabove")
    english, hindi = (
        (side.ids[at % len(side.ids)],)
        for side, at in ((pair.english, first), (pair.hindi, second))
    )
    language = list(Language)[second % 2]
    side = pair.side(language)
    at = first % len(side.ids)
    form = side.forms[at]
    if kind == "split" and form.isalnum() and len(form) > 1:
        return split_token(side, language, at, f"{form[:1]} {form[1:]}")
    if kind == "join" and at:
        return join_tokens(side, language, at - 1, at)
    if kind == "retype":
        return retype(side, language, f"430 {side.text}", language.tokenizer())
    return {
        "bulk": d.AcceptInBulk(((english, hindi),)),
        "alone": d.Confirm(english, ()),
        "reject": d.Reject(english, hindi),
    }.get(kind, d.Confirm(english, hindi))


def standing(project):
    return project.pairs(project.sentence_ids().tolist())


@contextmanager
def worked_on(texts, steps):
    """Gives the pairs as they stand, and what exports them."""
    with tempfile.TemporaryDirectory() as name:
        path = Path(name) / "work.sangam"
        english, hindi = zip(*texts, strict=True)
        with Project(path, annotator="Asha", create=True) as project:
            project.history.add_documents([Document("a <story>", english, hindi, hindi)])
            for kind, which, first, second in steps:
                pair = standing(project)[which % len(texts)]
                project.history.record(kind, [(pair.id, decision(pair, kind, first, second))])
            pairs = standing(project)
        with Workspace(path) as workspace:

            def saved(format_, name, script=Script.DEVANAGARI):
                choices = Choices(format_, False, script)
                export(workspace, choices, None, path.with_name(name), silent)
                return path.with_name(name)

            yield pairs, saved


def words(text):
    """A table and TMX keep every character but those that only stand between words."""
    return re.sub(r"[\s\x00-\x1f]+", " ", text).strip()


def texts_of(pairs):
    return [(words(pair.english.text), words(pair.hindi.text)) for pair in pairs]


@FEW
@given(PAIRS, STEPS, st.sampled_from([Script.DEVANAGARI, Script.WX]))
def test_json_lines_restore_everything(texts, steps, script):
    with worked_on(texts, steps) as (pairs, saved):
        file = saved("jsonl", "out.jsonl", script)
        text = file.read_text(encoding="utf-8")
        assert len([json.loads(line) for line in text.splitlines()]) == len(pairs)
        copy = file.with_name("copy.sangam")
        with Project(copy, annotator="Ravi", create=True) as project:
            project.history.add_documents(read_jsonl(file))
            assert standing(project) == pairs
        with Workspace(copy) as workspace:
            export(workspace, Choices("jsonl", False, script), None, file, silent)
        assert file.read_text(encoding="utf-8") == text


@FEW
@given(PAIRS, STEPS)
def test_tables_and_memories_come_back_with_their_text(texts, steps):
    with worked_on(texts, steps) as (pairs, saved):
        for name in ("tsv", "xlsx", "tmx"):
            file = saved(name, f"out.{name}")
            assert texts_of(read_parallel([file]).pairs()) == texts_of(pairs), name
        units = tmxfile.parsestring(file.read_bytes()).units
        assert [(words(unit.source), words(unit.target)) for unit in units] == texts_of(pairs)


@FEW
@given(PAIRS, STEPS, st.sampled_from([Script.DEVANAGARI, Script.WX]))
def test_links_come_back_on_the_same_tokens(texts, steps, script):
    with worked_on(texts, [*steps, ("link", 0, 3, 1)]) as (pairs, saved):
        cells = [sorted(linked_cells(pair, ())) for pair in pairs]
        base = saved("moses", "out", script)
        naacl = saved("naacl", "out.naacl")
        for file in (base.with_suffix(".links"), saved("pharaoh", "out.txt"), naacl):
            assert [sorted(it.cells) for it in read_links(file, len(pairs)).pairs] == cells
        assert [sorted(it.sure) for it in read_links(naacl, len(pairs)).pairs] == [
            sorted(c for link in {*it.links} - it.in_bulk for c in link.cells())
            for it in (pair.annotation for pair in pairs)
        ]
        files = [base.with_suffix(suffix) for suffix in (".en", ".hi")]
        for file, language in zip(files, Language, strict=True):
            lines = file.read_text(encoding="utf-8").splitlines()
            assert [len(line.split()) for line in lines] == [
                len(pair.side(language).forms) for pair in pairs
            ]
        if script is Script.DEVANAGARI:
            again = list(read_parallel(files, tokenized=True).pairs())
            for language in Language:
                assert [list(pair.side(language).forms) for pair in again] == [
                    [words(form).replace(" ", "_") for form in pair.side(language).forms]
                    for pair in pairs
                ]


@settings(FEW, max_examples=6)
@given(PAIRS, STEPS)
def test_trees_and_figures_hold_every_token(texts, steps):
    with worked_on(texts, steps) as (pairs, saved):
        trees = parse_conllu(read_lines(saved("conllu-hindi", "hi.conllu")), "hi")
        for pair, tree in zip(pairs, trees, strict=True):
            assert list(map(words, tree.forms)) == list(map(words, pair.hindi.forms or ["_"]))
            figure = ElementTree.fromstring(figure_svg(Entry(1, "", pair, Results(0))))
            assert len(figure.findall("{*}g")) == len(pair.english.forms + pair.hindi.forms)

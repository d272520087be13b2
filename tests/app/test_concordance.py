import pytest

from app import bulk, concordance
from app.workspace import Workspace
from models.corpus.decisions import AcceptInBulk, BadPair, Confirm, Reject, WrongReference
from models.corpus.editing import retype
from models.corpus.pair import Language
from models.lexicon.concordance.query import Mode, Query
from models.progress import silent
from models.resources.protocol import Output, Proposal
from models.resources.suggestions import Suggestions
from models.text.scripts import Script


@pytest.fixture
def workspace(project_path):
    with Workspace(project_path) as workspace:
        yield workspace


def lines(workspace, *query):
    start = concordance.start(workspace, Query(*query))
    page, unread, found = start.page, start.candidates, list(start.page.lines)
    while len(unread := unread[len(page.read) :]):
        page = concordance.read_on(workspace, start.query, unread)
        found += page.lines
    return page.problem or sorted(found, key=lambda line: line.place)


def keywords(workspace, *query):
    return [(line.number, line.parts()[1]) for line in lines(workspace, *query)]


SEARCHES = [
    (("give",), [(2, "gave")]),
    (("gives",), [(2, "gave")]),
    (("give", Mode.FORM), []),
    (("RUPEE",), [(2, "rupees")]),
    (("of the", Mode.FORM), [(1, "of the"), (3, "of the")]),
    (("river be deep.",), [(4, "river is deep.")]),
    (("देना",), [(2, "दिए")]),
    (("दिये", Mode.FORM), [(2, "दिए")]),
    (("नदियों",), [(1, "नदी"), (4, "नदी")]),
    (("500", Mode.FORM, Language.HINDI), [(2, "५००")]),
    (("kinArA", Mode.LEMMA, Language.HINDI, Script.WX), [(1, "किनारे")]),
    ((r"the \w+k", Mode.REGEX), [(1, "the bank"), (2, "The bank")]),
    ((r"ने\s\S+ी\b", Mode.REGEX), [(6, "ने पानी")]),
    ((r"\bp\w+I", Mode.REGEX, Language.HINDI, Script.WX), [(6, "पानी")]),
    (('" OR * NEAR(\0',), []),
]


def test_searches_find_the_same_however_far_the_corpus_is_prepared(workspace):
    pairs = workspace.project.pairs(workspace.project.sentence_ids().tolist())
    stages = (
        lambda: None,
        lambda: workspace.cache.index(pairs),
        lambda: workspace.compute(pairs[::2]),
        lambda: workspace.compute(pairs),
    )
    for prepare in stages:
        prepare()
        for query, expected in SEARCHES:
            assert keywords(workspace, *query) == expected, query


def test_an_edit_is_found_before_the_index_has_it(workspace):
    project = workspace.project
    pair = project.pair(int(project.sentence_ids()[3]))
    workspace.cache.index([pair])
    edit = retype(pair.english, Language.ENGLISH, "The lake is deep.", Language.ENGLISH.tokenizer())
    project.history.record("Edit", [(pair.id, edit)])
    assert keywords(workspace, "lake") == [(4, "lake")]
    assert keywords(workspace, "river") == [(1, "river")]


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("[a", "not a regular expression"),
        ("(?au)a", "not a regular expression"),
        ("((a{999}){999}){999}", "repeats too often"),
        (r"(.*.*|.*)*\1[#@]", "takes too long"),
        ("a" * 301, "up to 300 characters"),
    ],
)
def test_a_bad_expression_gets_a_sentence(workspace, expression, cause):
    assert cause in lines(workspace, expression, Mode.REGEX)


@pytest.mark.parametrize("confirming", [True, False])
@pytest.mark.parametrize(
    "decision",
    [
        Confirm((1,), (1,)),
        Confirm((3,), (0,)),
        Confirm((1,), ()),
        Reject((1,), (0,)),
        WrongReference((1,), (0,), "दरिया"),
        BadPair(True),
        AcceptInBulk((((1,), (1,)),)),
    ],
)
def test_a_decision_made_since_the_lines_were_listed_is_kept(workspace, decision, confirming):
    project, cache = workspace.project, workspace.cache
    pairs = project.pairs(project.sentence_ids()[[0, 3]].tolist())
    links = Proposal((7,), (1,)), Proposal((1,), (0,))
    for pair, results, link in zip(pairs, cache.results(pairs), links, strict=True):
        results.outputs[Suggestions.info.name] = Output((link,))
        cache.store([(pair, results, 1.0)])
    seen = [line.seen for line in lines(workspace, "river")]
    project.history.record("Decide", [(pairs[1].id, decision)])
    decided = project.pair(pairs[1].id)

    change, judged = bulk.judge_links(project, "river", seen, confirming)

    assert (change.sentence_ids, judged.links, judged.left) == ((pairs[0].id,), 1, 1)
    assert project.pair(pairs[1].id) == decided
    assert lines(workspace, "river")[0].standing == ("confirmed" if confirming else "rejected")
    project.history.undo()
    assert project.pairs([pair.id for pair in pairs]) == [pairs[0], decided]


def test_a_link_is_found_by_its_citation_though_its_words_are_apart(workspace):
    project = workspace.project
    first = int(project.sentence_ids()[0])
    project.history.record("Link", [(first, Confirm((4, 5, 6, 7), (1, 2, 3)))])
    workspace.compute(project.pairs([first]))
    (line,) = lines(workspace, "bank river")
    assert line.parts()[1] == "bank of the river"


def test_the_command_prints_the_lines_of_a_project_never_aligned(sangam, project_path):
    status, out, _ = sangam("concordance", project_path, "rivers")
    assert status == 0
    assert out.splitlines() == [
        "Sentence\tBefore\tKeyword\tAfter\tTranslation\tLink\tHindi",
        "1\tRam sat on the bank of the\triver\t.\tनदी\tsuggested\tराम [नदी] के किनारे बैठा।",
        "4\tThe\triver\tis deep.\tनदी\tsuggested\t[नदी] गहरी है।",
    ]
    file = project_path.with_name("lines.tsv")
    with Workspace(project_path) as workspace:
        assert concordance.save(workspace, Query("rivers"), file, silent) == 2
    assert file.read_text(encoding="utf-8") == out
    _, out, _ = sangam("concordance", project_path, "pAnI", "--script", "wx")
    assert out.splitlines()[1].startswith("6\trAjA ne\tpAnI\t")
    assert sangam("concordance", project_path, "tiger")[2] == "The English has no match.\n"
    status, out, message = sangam("concordance", project_path, "(", "--by", "regex")
    assert (status, out) == (1, "")
    assert message.startswith("This is not a regular expression")

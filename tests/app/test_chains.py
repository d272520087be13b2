import random

import pytest

from app import chains, realigning
from app.importing import add_documents
from app.rule_trials import examine
from app.workspace import Workspace
from models.chains import deciding
from models.chains.values import Standing
from models.corpus import beads
from models.corpus import decisions as d
from models.corpus.document import Document
from models.corpus.editing import retype
from models.corpus.pair import Language
from models.errors import SangamError
from models.progress import silent
from models.store.stretches import LINES
from models.text.tokens import HINDI
from rules.anchor_layer import trace_of

STORY = [
    ("The king gave the girl a book.", "राजा ने लड़की को किताब दी।"),
    ("She read it.", "उसने उसे पढ़ा।"),
    ("The king smiled.", "वह मुस्कुराया।"),
    ("He drank water.", "राजा ने पानी पिया।"),
]
FILLER = ("It rained.", "बारिश हुई।")
KING, GIRL, BOOK = (1, 0), (1, 2), (1, 4)
SHE, IT, HE = (2, 0), (2, 1), (3, 0)
ICON = """#begin document (story); part 000

story	0	0	राम	NNP	B-NP	B-PERSON	(1
story	0	1	ने	PSP	I-NP	o	1)
story	0	2	खाया	VM	B-VGF	o	-
broken row

story	0	0	वह	PRP	B-NP	o	(1)
story	0	1	राजा	NN	B-NP	o	(1)
story	0	2	है	VM	B-VGF	o	-

#end document
"""
RULE = """(defrule it_feminine
  (id-word ?id it)
  (id-antecedent ?id ? noun f s)
  ?mng <- (meaning_to_be_decided ?id)
  =>
  (retract ?mng)
  (assert (id-wsd_word_mng ?id usako)))"""


@pytest.fixture
def opened(tmp_path):
    workspaces = []

    def open_(rows=STORY):
        english, hindi = map(list, zip(*rows, strict=True))
        path = tmp_path / f"story{len(workspaces)}.sangam"
        add_documents(path, [Document("story", english, hindi, hindi)], "", silent)
        workspaces.append(Workspace(path))
        return workspaces[-1]

    yield open_
    for each in workspaces:
        each.close()


def words(workspace, spot):
    project, (id_, token) = workspace.project, spot
    return deciding.Words(project.pair(id_), project.stretches.uids([id_])[id_], (token,))


def decide(workspace, pronoun, antecedent, how=deciding.refer):
    made = how(words(workspace, pronoun), antecedent and words(workspace, antecedent))
    workspace.project.history.record("Decide", made)


def edit(workspace, id_, text):
    made = retype(workspace.project.pair(id_).hindi, Language.HINDI, text, HINDI)
    workspace.project.history.record("Edit", [(id_, made)])


def answers(workspace):
    """By the pronoun's form."""
    contexts = chains.marks(workspace, workspace.project.sentence_ids().tolist()).contexts
    return {
        each.phrase.text: (each.antecedent and each.antecedent.text, each.standing)
        for context in contexts.values()
        for each in context.references
    }


def results_of(workspace, id_, resource):
    pairs, others = workspace.project.pairs([id_]), workspace.pipeline.not_leading_to(resource)
    return workspace.compute(pairs, others, in_context=resource == "antecedents")[0]


def column(workspace, id_):
    output = results_of(workspace, id_, "antecedents").outputs["antecedents"]
    assert not output.error
    return [(it.english, it.hindi, it.meaning) for it in output.proposals if it.english]


def test_a_decision_outranks_the_resolver_until_it_is_undone(opened):
    workspace = opened()
    suggested = answers(workspace)
    assert {standing for _, standing in suggested.values()} == {Standing.SUGGESTED}
    decide(workspace, SHE, BOOK)
    decide(workspace, IT, None)
    assert answers(workspace)["उसने"] == ("किताब", Standing.CONFIRMED)
    assert answers(workspace)["उसे"] == (None, Standing.CONFIRMED)
    workspace.project.history.undo()
    workspace.project.history.record("Reopen", deciding.reopen(words(workspace, SHE)))
    assert answers(workspace) == suggested


def test_a_rejected_antecedent_is_never_suggested_again(opened):
    workspace, seen = opened(), []
    while named := chains.marks(workspace, [2]).contexts[2].references[0].antecedent:
        assert named.spot not in seen
        seen.append(named.spot)
        decide(workspace, SHE, named.spot, deciding.reject)
    assert seen
    assert answers(workspace)["उसने"] == (None, Standing.SUGGESTED)


def test_the_english_pronoun_tells_a_person_from_a_thing(opened):
    def antecedent(english):
        rows = [("The girl has a book.", "लड़की के पास किताब है।"), (english, "वह अच्छी है।")]
        return answers(opened(rows))["वह"][0]

    assert antecedent("She is good.") == "लड़की"
    assert antecedent("It is good.") != "लड़की"


def test_pronouns_that_point_at_each_other_do_no_harm(opened):
    workspace = opened()
    decide(workspace, SHE, HE)
    decide(workspace, HE, SHE)
    assert answers(workspace)["उसने"] == ("वह", Standing.CONFIRMED)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("कल राजा ने लड़की को किताब दी।", ("लड़की", Standing.CONFIRMED)),
        ("राजा ने बच्ची को किताब दी।", ("बच्ची", Standing.FLAGGED)),
        ("राजा ने किताब दी।", (None, Standing.FLAGGED)),
    ],
)
def test_an_edit_keeps_a_decision_or_flags_it(opened, text, expected):
    workspace = opened()
    decide(workspace, SHE, GIRL)
    edit(workspace, 1, text)
    assert answers(workspace)["उसने"] == expected


def test_confirming_again_takes_the_flag_away(opened):
    workspace = opened()
    decide(workspace, SHE, GIRL)
    edit(workspace, 1, "राजा ने बच्ची को किताब दी।")
    decide(workspace, SHE, GIRL)
    assert answers(workspace)["उसने"] == ("बच्ची", Standing.CONFIRMED)


@pytest.mark.parametrize("seed", range(4))
def test_chains_outlast_splitting_merging_and_undo(opened, seed):
    workspace, chance = opened(), random.Random(seed)
    project, decided = workspace.project, {"उसने": GIRL, "उसे": BOOK, "वह": KING}
    for pronoun, antecedent in zip((SHE, IT, HE), decided.values(), strict=True):
        decide(workspace, pronoun, antecedent)
    before = answers(workspace)
    for _ in range(8):
        pairs = project.pairs(project.sentence_ids().tolist())
        at = chance.randrange(len(pairs))
        if len(old := pairs[at : at + 2]) == 2 and chance.random() < 0.5:
            realigning.regroup(project, "Merge", old, beads.merge(*old))
        elif min(len(old[0].english.ids), len(old[0].hindi.ids)) > 2:
            cuts = dict.fromkeys(Language, 1)
            realigning.regroup(project, "Split", old[:1], beads.split(old[0], cuts))
            if chance.random() < 0.3:
                project.history.undo()
        assert {form: answers(workspace)[form] for form in decided} == before


def test_an_antecedent_may_lie_far_off_in_either_direction(opened):
    workspace = opened([STORY[0], STORY[2], *[FILLER] * (3 * LINES), STORY[1], STORY[3]])
    decide(workspace, (3 * LINES + 3, 0), GIRL)
    decide(workspace, (2, 0), (3 * LINES + 4, 0))
    assert answers(workspace)["उसने"] == ("लड़की", Standing.CONFIRMED)
    assert answers(workspace)["वह"] == ("राजा", Standing.CONFIRMED)
    ahead = workspace.project.sentence_ids().tolist()
    assert chains.first_stop(workspace, ahead, True, True) == (3 * LINES + 3, 1)


def test_the_column_follows_decisions_and_edits_in_earlier_sentences(opened):
    workspace = opened()
    decide(workspace, SHE, GIRL)
    decide(workspace, IT, BOOK)
    assert column(workspace, 2) == [((0,), (0,), "लड़की"), ((2,), (1,), "किताब")]
    edit(workspace, 1, "राजा ने बच्ची को किताब दी।")
    assert column(workspace, 2)[0] == ((0,), (0,), "बच्ची")


def test_the_column_links_a_pronoun_with_the_other_language_s_noun(opened):
    workspace = opened()
    decide(workspace, HE, KING)
    assert column(workspace, 3) == [((1,), (0,), "राजा")]
    assert column(workspace, 4) == [((0,), (0,), "")]
    workspace.project.history.record("Reject", [(3, d.Reject((1,), (0,)))])
    assert column(workspace, 3) == []


def test_antecedents_cost_nothing_until_a_rule_tests_them(opened):
    workspace = opened()
    decide(workspace, IT, BOOK)
    assert "antecedents" not in results_of(workspace, 2, "rules").outputs
    workspace.project.history.record("Rule", [(None, d.RuleFileChange("it.clp", RULE))])
    assert [it.meaning for it in results_of(workspace, 2, "rules").proposals("rules")] == ["उसको"]
    trial = examine(workspace, "it.clp", 2)
    assert (trial.problems, [it.hindi for it in trial.meanings]) == ([], ["उसको"])
    decide(workspace, IT, KING)
    assert not results_of(workspace, 2, "rules").proposals("rules")


def test_anchor_rules_can_adopt_the_links(opened):
    workspace = opened()
    decide(workspace, HE, KING)
    rule = "(defrule named (antecedent_link ?e ? ?h) (antecedent ?h 100 राजा 0) => "
    change = d.AnchorRulesChange(f"{rule} (assert (linked ?e ?h)))")
    workspace.project.history.record("Rule", [(None, change)])
    results = workspace.compute(workspace.project.pairs([3]), ["statistical", "suggestions"])[0]
    steps = trace_of(results.outputs["anchor-layer"]).steps
    assert [(step.english, step.hindi) for step in steps] == [(1, 0)]


def test_training_needs_confirmed_pronouns_and_then_changes_the_suggestions(opened):
    workspace = opened(STORY * 6)
    with pytest.raises(SangamError, match="no pronoun is confirmed"):
        chains.train_resolver(workspace, silent)
    for first in range(1, 20, 4):
        decide(workspace, (first + 1, 0), None)

    def doubt():
        options = chains.marks(workspace, [22]).contexts[22].references[0].options
        return next(each.probability for each in options if each.antecedent is None)

    before = doubt()
    assert chains.train_resolver(workspace, silent) == chains.marks(workspace, [1]).taught == 5
    assert doubt() > before
    chains.forget_training(workspace)
    assert (doubt(), chains.marks(workspace, [1]).taught) == (before, 0)


def test_exports_give_the_decided_chains(opened, sangam):
    workspace = opened()
    decide(workspace, SHE, GIRL)
    command = "export", workspace.project.path, "--decisions-only", "--format"
    rows = [line.split("\t") for line in sangam(*command, "icon")[1].splitlines() if "\t" in line]
    assert [(row[3], row[7]) for row in rows if row[7] != "-"] == [("लड़की", "(1)"), ("उसने", "(1)")]
    assert sangam(*command, "corefud")[1].count("Entity=(d1.e1--1)") == 2
    assert "Entity=" not in sangam(*command, "corefud", "--sentence", 2)[1]
    table = sangam("anaphora", workspace.project.path, "--learn", "--format", "table")[1]
    assert "story\t2\t1\tउसने\tthird person\tलड़की\t1\t1.00\tconfirmed" in table.splitlines()


def test_chains_come_back_from_json_lines(opened, sangam, tmp_path):
    workspace, lines, copy = opened(), tmp_path / "all.jsonl", tmp_path / "copy.sangam"
    decide(workspace, SHE, BOOK)
    sangam(
        "export", workspace.project.path, "--format=jsonl", "--decisions-only", "--output", lines
    )
    assert sangam("import", copy, lines)[0] == 0
    with Workspace(copy) as restored:
        assert answers(restored) == answers(workspace)


def test_an_icon_file_is_imported_with_its_chains(sangam, tmp_path):
    file, path = tmp_path / "story.txt", tmp_path / "story.sangam"
    file.write_text(ICON, encoding="utf-8")
    status, _, messages = sangam("import", path, file)
    assert status == 0
    assert "line 6" in messages
    assert "out of step" not in messages
    with Workspace(path) as workspace:
        confirmed = "राम", Standing.CONFIRMED
        assert answers(workspace) == {"वह": confirmed, "राजा": confirmed}
    assert sangam("export", path, "--format", "icon")[1].count("(1)") == 3


def test_an_ssf_file_is_imported_with_its_chains(sangam, tmp_path):
    file, path = tmp_path / "story.ssf", tmp_path / "story.sangam"
    rows = (("राम", "NNP", "i1"), ("वह", "PRP", "i2"))
    file.write_text(
        "".join(
            f"<Sentence id='1'>\n1\t{form}\t{tag}\t<fs cref='{mention}%1:t1'>\n"
            "2\tआया\tVM\t<fs>\n</Sentence>\n"
            for form, tag, mention in rows
        ),
        encoding="utf-8",
    )
    assert sangam("import", path, file)[0] == 0
    with Workspace(path) as workspace:
        assert answers(workspace) == {"वह": ("राम", Standing.CONFIRMED)}

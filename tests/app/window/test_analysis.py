from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from app.exporting import export
from app.workspace import Workspace
from models.corpus.decisions import RuleFileChange
from models.corpus.pair import Language
from models.formats.export.choices import Choices
from models.progress import silent

LEFT = Qt.MouseButton.LeftButton
BANK, RIVER = 4, 7
RULES = """
(defrule by_water (declare (salience 10)) (id-root ?id bank) ?m <- (meaning_to_be_decided ?id)
  (viSeRya-of_saMbanXI ?id ?) => (retract ?m) (assert (id-wsd_root_mng ?id wata)))
(defrule other (id-root ?id bank) ?m <- (meaning_to_be_decided ?id)
  => (retract ?m) (assert (id-wsd_root_mng ?id koRa)))
"""


def open_dock(linguist):
    linguist.desk.record("Rules", [(None, RuleFileChange("bank.clp", RULES))])
    linguist.frame.resize(1366, 768)
    linguist.press("Ctrl+Shift+A")
    panel = linguist.window.analysis.panel
    linguist.wait(lambda: panel.tree.diagram.columns)
    QTest.mouseClick(panel.tree.viewport(), LEFT, pos=panel.tree.centre_of_word(BANK).toPoint())
    return panel


def wait_for_meaning(linguist, hindi):
    def meanings():
        proposals = linguist.desk.shown.results.proposals("rules")
        return {each.meaning for each in proposals if each.english == (BANK,)}

    linguist.wait(lambda: meanings() == {hindi})


def test_correcting_the_tree_changes_facts_rules_and_export(linguist, project_path, tmp_path):
    panel, desk = open_dock(linguist), linguist.desk
    tree = panel.tree
    assert desk.selection.english == BANK
    assert ("viSeRya-of_saMbanXI", 5, 8) in [each.fact for each in panel.facts.rows]
    wait_for_meaning(linguist, "तट")

    QTest.mousePress(tree.viewport(), LEFT, pos=tree.centre_of_word(RIVER).toPoint())
    QTest.mouseRelease(tree.viewport(), LEFT, pos=tree.centre_of_word(1).toPoint())
    form = linguist.dialog()
    linguist.activate(form)
    form.relation.setCurrentText("nonsense")
    linguist.press("Return")
    assert "Universal Dependencies" in form.error.text()
    form.relation.setCurrentText("obl")
    linguist.answer()
    assert (tree.diagram.arcs[RIVER].head, tree.diagram.arcs[RIVER].corrected) == (1, True)
    assert ("kriyA-of_saMbanXI", 2, 8) in [each.fact for each in panel.facts.rows]
    wait_for_meaning(linguist, "कोष")
    with Workspace(project_path) as workspace:
        export(workspace, Choices("conllu"), None, tmp_path / "out.conllu", silent)
    exported = (tmp_path / "out.conllu").read_text()
    assert exported.count("# sent_id") == 6
    assert "8\triver\triver\tNOUN\t_\tNumber=Sing\t2\tobl" in exported

    linguist.press("Backspace")
    linguist.wait(lambda: tree.diagram.arcs[RIVER].head == BANK)
    assert not tree.diagram.arcs[RIVER].corrected
    linguist.press("Ctrl+Z")
    assert tree.diagram.arcs[RIVER].head == 1

    panel.language_chosen.emit(Language.HINDI)
    linguist.press("Home", "Right")
    assert (desk.selection.hindi, tree.diagram.columns[1].details[:2]) == (1, ("नदी", "NOUN"))
    assert tree.diagram.columns[1].details[2].startswith("f sg")
    linguist.press("C")
    linguist.answer(Lemma="सरिता")
    assert tree.diagram.columns[1].details[0] == "सरिता"
    assert tree.diagram.columns[1].corrected == (True, False, False)
    linguist.choose("Rules › Analysis › Reset the pair's analysis")
    linguist.wait(lambda: tree.diagram.columns[1].details[0] == "नदी")


def test_imported_facts_are_compared_chosen_and_start_rules(linguist, pytestconfig):
    panel, desk = open_dock(linguist), linguist.desk
    tree, wanted = panel.tree, []
    desk.rule_wanted.disconnect()
    desk.rule_wanted.connect(lambda *wish: wanted.append(wish))
    linguist.press("Return", "Up", "Up", "Return")
    QTest.mouseDClick(tree.viewport(), LEFT, pos=tree.centre_of_label(RIVER).toPoint())
    assert wanted == [
        (BANK, [("id-root", 5, "bank"), ("id-cat_coarse", 5, "noun")]),
        (1, [("kriyA-on_saMbanXI", 2, 5)]),
        (BANK, [("viSeRya-of_saMbanXI", 5, 8)]),
    ]

    linguist.window.analysis.imported.import_from(pytestconfig.rootpath / "tests/samples/story_tmp")
    linguist.wait(lambda: panel.meanings.rows)
    linguist.activate(linguist.frame)
    (bank,) = [each for each in panel.meanings.rows if each.word == "bank"]
    assert (bank.own.hindi, bank.imported.hindi) == ("तट", "कोष")
    wait_for_meaning(linguist, "कोष")
    panel.only_word.setChecked(False)
    panel.only_differences.setChecked(True)
    assert [(each.found_in.value, each.fact) for each in panel.facts.rows] == [
        ("Anusaaraka", ("kriyA-of_saMbanXI", 2, 8)),
        ("Sangam", ("viSeRya-of_saMbanXI", 5, 8)),
    ]
    panel.fact_table.setFocus()
    linguist.press("Ctrl+C")
    copied = QGuiApplication.clipboard().text()
    assert copied == "(kriyA-of_saMbanXI 2 8)\n(viSeRya-of_saMbanXI 5 8)\n"
    panel.fact_table.selectRow(0)
    linguist.press("Return")
    assert wanted[-1] == (1, [("kriyA-of_saMbanXI", 2, 8)])

    panel.language_chosen.emit(Language.HINDI)
    tree.setFocus()
    linguist.press("Home", "Right", "Return")
    assert wanted[-1][0] == RIVER

    linguist.choose("Rules › Analysis › Run rules on Anusaaraka's facts")
    wait_for_meaning(linguist, "तट")
    linguist.press("Ctrl+Z")
    assert linguist.window.analysis.imported.use.isChecked()
    linguist.press("Ctrl+Z")
    assert panel.tabs.tabText(0) == "Facts"
    QGuiApplication.clipboard().clear()

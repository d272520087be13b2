from PySide6.QtWidgets import QPlainTextEdit, QRadioButton

from models.corpus.decisions import RuleFileChange
from models.store.project import Project

RULE = """(defrule edge
  (id-root ?id bank)
  ?mng <- (meaning_to_be_decided ?id)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id kinArA)))"""


def titles(findings):
    return [row.title for row in findings.findings.rows]


def ruled(linguist):
    return [(it.meaning, it.origin) for it in linguist.desk.shown.results.proposals("rules")]


def test_a_rule_is_typed_moved_tried_pinned_and_restored(linguist, tmp_path):
    lab, desk = linguist.window.rule_lab, linguist.desk
    panel, editor = lab.panel, lab.panel.editor
    (tmp_path / "bank.clp").write_text(RULE.replace("edge", "money").replace("kinArA", "bEMka"))
    lab.folders.use_system_rules(tmp_path)
    assert (lab.file.name, desk.project.rule_files()) == ("Ram.clp", {})

    linguist.press("Ctrl+R")
    editor.area.insertPlainText(RULE[:-1])
    linguist.wait(lambda: titles(editor.problems))
    assert titles(editor.problems) == ["Line 1: The closing bracket of the rule edge is missing."]
    assert desk.project.rule_files() == {"Ram.clp": RULE[:-1]}
    linguist.press(")")
    linguist.wait(lambda: ruled(linguist) == [("किनारा", "Ram.clp:edge")])
    grid = linguist.page.grid
    linguist.wait(lambda: desk.shown.pair.english.forms[desk.selection.english] == "bank")
    column = [track.title for track in grid.scrolling.model().tracks].index("Rules")
    cell = grid.scrolling.visualRect(grid.scrolling.model().index(desk.selection.english, column))
    assert grid.scrolling.viewport().rect().contains(cell.center())
    linguist.wait(lambda: titles(editor.problems)[1:] == ["Move the rule to bank.clp"])
    editor.problems.findings.rows[1].go()
    assert (lab.file.name, desk.project.rule_files()) == ("bank.clp", {"bank.clp": RULE + "\n"})
    linguist.wait(lambda: "edge fired" in titles(panel.sentence))
    assert titles(panel.sentence) == ["edge fired", "money (system) matched, but lost"]
    linguist.wait(lambda: titles(panel.corpus.list))
    assert titles(panel.corpus.list) == ["Breaks: बैंक → किनारा", "Fixes: बैंक → किनारा"]

    linguist.press("Alt+2")
    panel.corpus.list.setCurrentIndex(panel.corpus.list.findings.index(0, 0))
    linguist.press("Return", "P")
    assert desk.shown.pair.english.forms[desk.selection.english :][:2] == ("bank", "gave")
    linguist.wait(lambda: panel.tabs.tabText(2) == "Pins 1")
    editor.area.change_to(editor.text.replace("=>", "(id-word ? river)\n  =>"))
    linguist.wait(lambda: panel.tabs.tabText(2) == "Pins")
    linguist.wait(lambda: panel.tabs.tabText(1) == "Corpus +1 −0")
    linguist.wait(lambda: "edge did not match" in titles(panel.sentence))
    assert panel.sentence.findings.rows[1].detail == "Fails at (id-word ? river)"

    linguist.press("Alt+4")
    linguist.wait(lambda: len(titles(panel.history.list)) == 2)
    assert panel.history.list.findings.rows[0].detail == "+ (id-word ? river)"
    panel.history.list.findings.rows[1].go()
    linguist.dialog().accept()
    linguist.activate(linguist.frame)
    assert editor.text == RULE + "\n"

    lab.sentence.system.trigger()
    assert editor.area.isReadOnly()
    linguist.choose("Rules › System rules › Copy all these to mine")
    assert ("defrule money" in editor.text, editor.area.isReadOnly()) == (True, False)

    linguist.press("Esc")
    linguist.window.browsing.step(2)
    desk.select_word(1)
    assert (lab.file.name, editor.text) == ("river.clp", "")
    linguist.press("R")
    assert editor.area.textCursor().selectedText() == "naxI"
    linguist.wait(lambda: ruled(linguist) == [("नदी", "river.clp:river_1")])
    editor.area.insertPlainText("sari")
    editor.flush()
    editor.area.insertPlainText("wA")
    linguist.window.editing.undo.trigger()
    assert "?id naxI)" in editor.text
    linguist.window.editing.redo.trigger()
    assert "?id sariwA)" in editor.text
    linguist.choose("Rules › Rule file › Rename…")
    linguist.answer(English_word="../deep")
    assert "named after its English word" in linguist.dialog().error.text()
    linguist.answer(English_word="deep")
    assert (lab.file.name, list(desk.project.rule_files())) == (
        "deep.clp",
        ["bank.clp", "deep.clp"],
    )
    linguist.choose("Rules › Rule file › Delete")
    desk.rule_offered.emit("king.clp", RULE)
    desk.rule_wanted.emit(1, [("id-word", 4, "deep")])
    assert "(id-word =(+ ?id 2) deep)" in desk.project.rule_files()["river.clp"]
    (tmp_path / "water.clp").write_bytes(b"; caf\xe9\r\n")
    lab.commands.import_file(tmp_path / "water.clp")
    assert editor.text == "; caf\ufffd\n"
    assert list(desk.project.rule_files()) == ["bank.clp", "king.clp", "river.clp", "water.clp"]


def test_rules_stay_in_step_with_a_folder(start, project_path, tmp_path):
    folder = tmp_path / "provisional"
    folder.mkdir()
    file = folder / "bank.clp"
    file.write_bytes(b"; one\r\n")
    linguist = start(project_path)
    lab = linguist.window.rule_lab
    lab.folders.keep_in_step(folder)
    linguist.wait(lambda: lab.file.files == {"bank.clp": "; one\n"})
    lab.file.open("bank.clp")
    lab.panel.editor.area.change_to("; one\n; two\n")
    linguist.desk.open(None)
    assert file.read_bytes() == b"; one\r\n; two\r\n"
    assert folder.name.encode() not in project_path.read_bytes()

    file.write_bytes(b"; while closed\n")
    linguist.desk.open(project_path)
    linguist.wait(lambda: lab.panel.editor.text == "; while closed\n")

    file.write_bytes(b"; theirs\n")
    lab.panel.editor.area.change_to("; ours\n")
    linguist.wait(lab.panel.folder_notice.isVisible)
    linguist.choose("Rules › Folder of my rules › Compare with the folder…")
    form = linguist.dialog()
    assert form.findChild(QPlainTextEdit).toPlainText() == "- ; ours\n+ ; theirs"
    form.accept()
    assert (file.read_bytes(), lab.file.text) == (b"; theirs\n", "; ours\n")
    form.findChild(QRadioButton).click()
    form.accept()
    assert (file.read_bytes(), lab.panel.folder_notice.isVisible()) == (b"; ours\n", False)
    assert RuleFileChange("bank.clp", "; theirs\n") in linguist.desk.project.decisions(
        RuleFileChange
    )

    linguist.desk.open(None)
    with Project(project_path) as other:
        other.history.record("Edit", [(None, RuleFileChange("bank.clp", "; a stranger's\n"))])
    linguist.desk.open(project_path)
    assert "changed elsewhere" in lab.panel.folder_notice.message.text()
    linguist.desk.open(None)
    assert file.read_bytes() == b"; ours\n"

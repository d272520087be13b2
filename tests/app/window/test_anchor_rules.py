from models.corpus.decisions import AnchorRulesChange
from rules.anchor_layer import shipped_rules

OWN = """(defrule article "The article goes with its noun." (declare (salience 40))
  (english ?e the ? ? ?noun) (english ?noun river ? ? ?) (linked ?noun ?h)
  => (assert (linked ?e ?h)))
"""


def test_editing_the_anchor_layer(linguist):
    feature, desk = linguist.window.anchor_rules, linguist.desk
    panel, editor = feature.panel, feature.panel.editor

    def fired():
        return {row.title: row for row in panel.fired.list.findings.rows}

    def column():
        pair, proposals = desk.shown.pair, desk.shown.results.proposals("anchor-layer")
        return {pair.english.phrase(it.english): pair.hindi.phrase(it.hindi) for it in proposals}

    def saved():
        return (desk.project.latest(AnchorRulesChange) or AnchorRulesChange(None)).text

    assert feature.dock.isHidden()
    desk.show(int(desk.project.sentence_ids()[3]))  # The river is deep.
    linguist.press("Ctrl+Shift+R")
    assert editor.area.hasFocus()
    assert editor.text == shipped_rules()
    linguist.wait(lambda: panel.fired.summary.text())

    # Typing is saved at each pause, as one step of undo, and the column follows.
    editor.area.selectAll()
    editor.area.insertPlainText(OWN)
    linguist.wait(lambda: "The → नदी · article · 40%" in fired())
    linguist.wait(lambda: "The river" in column())
    row = fired()["The → नदी · article · 40%"]
    assert row.detail == "The article goes with its noun."
    editor.area.insertPlainText("(defrule broken (hindi ?h) => (explode))")
    linguist.wait(lambda: editor.problems.findings.rows)
    assert editor.problems.findings.rows[0].title.startswith("Line 4: The rule broken calls")
    assert list(fired()) == ["The → नदी · article · 40%"]
    row.go()
    assert (desk.selection.english, editor.area.textCursor().blockNumber()) == (0, 0)

    # What is typed just before another command is not lost.
    editor.area.insertPlainText("; mine\n")
    typed = editor.text
    assert panel.notice.isVisible()
    linguist.choose("Rules › Anchor layer › Restore the shipped rules")
    assert (saved(), editor.text, panel.notice.isVisible()) == (None, shipped_rules(), False)
    linguist.wait(lambda: "river" in column() and not editor.problems.findings.rows)
    linguist.press("Esc", "Ctrl+Z")
    assert saved() == editor.text == typed
    linguist.press("Ctrl+Z")
    assert (saved(), editor.text) == (None, shipped_rules())

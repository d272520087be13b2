from app.window import editing
from widgets.file_field import FileField
from widgets.grid_cells import Look


def test_an_outside_column_scores_bulk_acceptance_and_the_queue(linguist, tmp_path, monkeypatch):
    monkeypatch.setattr(editing, "_MOST_DECISIONS_AT_ONCE", 2)
    (tmp_path / "giza.txt").write_text("0-0 1-1\n\n\n\n\n\n")
    linguist.choose("Resources › Add another system's output…")
    linguist.dialog().findChild(FileField).line.setText(str(tmp_path / "giza.txt"))
    linguist.answer()
    linguist.wait()
    assert linguist.cell("sat", "giza").text == "नदी"

    linguist.activate(linguist.frame)
    linguist.press("1", "L", "F9")
    panel = linguist.window.scores.panel
    linguist.wait(lambda: panel.rows.rows)
    assert {each.title: each.links for each in panel.rows.rows}["giza"] == (1, 1, 1)

    linguist.press("Ctrl+Shift+Return")
    linguist.answer()
    linguist.wait()
    assert linguist.cell("river", "Reference").look is Look.ACCEPTED
    linguist.choose(f"Edit › {linguist.window.editing.undo.text()}")
    linguist.wait()
    assert linguist.cell("river", "Reference").look is Look.SUGGESTED

    order = linguist.window.browsing.list.order
    order.setCurrentText("Teaches most first")
    order.activated.emit(order.currentIndex())
    linguist.wait()
    listed = linguist.window.browsing.rows.ids.tolist()
    assert sorted(listed) == [1, 2, 3, 4, 5, 6] and listed != sorted(listed)

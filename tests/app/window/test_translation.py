from app.window.resources import ALIGNING
from tests.toy_corpus import PAIRS, write_toy_corpus


def test_training_translating_post_editing_and_evaluating(start, sangam, tmp_path):
    path = tmp_path / "toy.sangam"
    sangam("import", path, write_toy_corpus(tmp_path))
    linguist = start(path)
    desk, translation = linguist.desk, linguist.window.translation
    desk.jobs.cancel(ALIGNING)

    linguist.press("Ctrl+6", "R")
    assert linguist.complaint() == "Phrase-based: there is no training to resume."
    linguist.press("T")
    linguist.answer()
    systems = translation.training.panel
    assert systems.rows.index(0, 1).data() == "Training…"
    linguist.wait(lambda: systems.rows.index(0, 1).data().startswith("Trained"))
    assert systems.plot.lines[0].name == "Held-out pairs"

    linguist.press("Ctrl+Shift+T")
    panel, (english, hindi) = translation.translate.panel, PAIRS[0]
    panel.english.setText(f"  {english}")
    linguist.press("Return")
    linguist.wait(lambda: not any(offer.error for offer in panel.offers.rows))
    assert (panel.offer().hindi, panel.offer().trained_on) == (hindi, True)
    assert " ".join(word for it in panel.phrases.rows for word in it.hindi).startswith("राजा ने")
    linguist.press("E")
    linguist.answer(Hindi="<b>महाराज</b> ने घर देखा।")
    assert panel.offer().hindi == "<b>महाराज</b> ने घर देखा।"
    linguist.press("Del")
    assert not panel.edits.rows
    linguist.press("Ctrl+Z")
    assert sangam("post-edits", path)[1] == f"{english}\t<b>महाराज</b> ने घर देखा।\n"
    assert [offer.system for offer in panel.offers.rows][1:] == ["Phrase-based", "Gloss"]

    linguist.press("Ctrl+1")
    linguist.wait(lambda: "smt" in desk.shown.results.outputs)
    rows = linguist.window.browsing.rows
    assert rows.index(0, rows.columnCount() - 1).data() == f"(trained on) {hindi}"
    assert linguist.cell("king", "Phrase-based").text.startswith("राजा")

    linguist.choose("Resources › Translation › Evaluate the systems…")
    linguist.answer()
    results = translation.evaluation.panel
    linguist.wait(lambda: results.compared.rows)
    assert [bar.name for bar in results.bleu.bars] == ["Gloss", "Phrase-based"]
    assert results.rival.currentText() == "Phrase-based, no. 1"

    linguist.choose("File › Export › Language model…")
    linguist.dialog().fileSelected.emit(str(arpa := tmp_path / "hindi.arpa"))
    linguist.dialog().close()
    linguist.wait(arpa.exists)
    assert "राजा ने" in arpa.read_text(encoding="utf-8")

    desk.open(None)
    assert not (panel.english.text() or results.rows.rows or desk.late_outputs)

from app.window.resources import ALIGNING
from models.chains.values import Standing
from widgets.chain_page import candidates


def test_pronouns_are_confirmed_reassigned_and_rejected_by_key(start, project_path):
    linguist = start(project_path)
    linguist.desk.jobs.cancel(ALIGNING)
    feature, history = linguist.window.chains, linguist.desk.project.history

    def press(*keys):
        for key in keys:
            linguist.press(key)
            linguist.wait(lambda: feature.view.contexts and not linguist.desk.jobs.busy("queries"))
        return feature.cursor.reference

    assert press("Ctrl+7") is None
    assert "no pronoun" in feature.page.verdict.toPlainText()
    first = press("U")
    assert (first.phrase.text, linguist.desk.shown.pair.id) == ("उसे", 2)
    assert f"confidence {first.confidence:.0%}" in feature.page.verdict.toPlainText()

    assert press("L", "Up", "Ctrl+Left", "Ctrl+Left", "Space").phrase.text == "वह"
    assert history.step_names()[0] == "Link उसे → राम"
    assert press("Left").standing is Standing.CONFIRMED
    assert press("X").standing is Standing.SUGGESTED
    assert history.step_names()[0] == "Reject उसे → राम"
    assert press("Backspace") == first

    press("2")
    assert press("Left").antecedent == candidates(first)[1]
    assert press("Ctrl+Z") == first
    press("N", "Return")
    assert history.step_names()[0] == "Accept the pronouns of sentence 3"
    assert press("Left").antecedent is None

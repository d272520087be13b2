def test_a_round_by_its_key_is_listed_and_still_there_next_time(linguist, start, project_path):
    linguist.press("1", "L", "Ctrl+F5")
    panel = linguist.window.rounds.panel
    linguist.wait(lambda: panel.rows.rows)
    (done,) = panel.rows.rows
    assert done.new_pairs and done.after.anchored and done.after.agreement is not None
    assert panel.isVisible() and not panel.hasFocus()
    assert start(project_path).window.rounds.panel.rows.rows == [done]

import re
from pathlib import Path

from widgets.command_list import commands

DOCS = Path(__file__).parents[3] / "docs"


def test_the_manual_names_only_commands_that_the_menus_have(start, project_path):
    menus = start(project_path).frame.main_menus
    paths = [path.removesuffix("…") for menu in menus for path, _ in commands(menu)]
    assert len(paths) == len(set(paths))
    known = {
        " › ".join(steps[:end])
        for steps in (path.split(" › ") for path in paths)
        for end in range(2, len(steps) + 1)
    }
    # The Rules dock's own File button.
    known |= {"File › New"}
    titles = "|".join(menu.menuAction().iconText() for menu in menus)
    for page in DOCS.glob("*.md"):
        text = " ".join(page.read_text(encoding="utf-8").split())
        for mention in re.finditer(f"(?<!› )(?:{titles}) › ", text):
            rest = text[mention.start() :]
            named = max((path for path in known if rest.startswith(path)), key=len, default="")
            assert named and not rest.removeprefix(named).startswith(" ›"), (page.name, rest[:60])


def test_the_menu_changes_no_rule_that_is_out_of_sight(linguist):
    lab = linguist.window.rule_lab
    lab.dock.hide()
    before = lab.panel.editor.text
    linguist.choose("Rules › In the editor › Comment or uncomment lines")
    assert lab.dock.isVisible()
    assert lab.panel.editor.text == before

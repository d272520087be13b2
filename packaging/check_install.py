"""Does the main job with an installed Sangam, away from any checkout.

Run it with that installation's Python: python -I packaging/check_install.py
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from models.bundled import DATA

_RULE = """(defrule town (id-root ?id town) ?mng <- (meaning_to_be_decided ?id)
  => (retract ?mng) (assert (id-wsd_root_mng ?id nagara)))"""
_WINDOW_SECONDS = 120


def sangam(*arguments: str | Path) -> str:
    command = [Path(sys.executable).with_name("sangam"), *arguments]
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def expect(what: str, holds: object) -> None:
    if not holds:
        sys.exit(f"failed: {what}")
    print(f"ok: {what}")


def check_commands() -> None:
    story = min((DATA / "sample").glob("*.tsv"))
    pairs = story.read_text(encoding="utf-8").splitlines()
    sangam("import", "story.sangam", story)
    sangam("bootstrap", "story.sangam")
    links = sangam("export", "story.sangam", "--format", "pharaoh").splitlines()
    expect("every pair is exported with links", len(links) == len(pairs) and all(links))
    Path("town.clp").write_text(_RULE, encoding="utf-8")
    Path("town.txt").write_text("The town is old.\n", encoding="utf-8")
    meanings = sangam("rules", "run", "town.txt", "--provisional", ".")
    expect("a rule fires", "नगर\ttown.clp:town" in meanings)


def check_window() -> None:
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from app.window.main import Window

    application = QApplication(["Sangam", "-platform", "offscreen"])
    window = Window()
    window.projects.open_first(None)
    for _ in range(_WINDOW_SECONDS * 10):
        if window.desk.jobs.idle():
            break
        QTest.qWait(100)
    shown = window.desk.shown
    window.frame.close()
    application.quit()
    expect("the window opens the sample", shown)
    outputs = shown.results.outputs.values()
    expect("its columns fill", shown.links and not any(output.error for output in outputs))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SANGAM_HOME"] = folder
        os.chdir(folder)
        check_commands()
        check_window()
        os.chdir(Path.home())

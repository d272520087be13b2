"""Does the main jobs with an installed Sangam, away from any checkout.

Run it with that installation's Python: python -I packaging/check_install.py [STEP...]
"""

import argparse
import contextlib
import importlib
import os
import pkgutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from models.bundled import DATA, MANUAL
from models.folders import cache_folder
from models.manual import Manual

_RULE = """(defrule town (id-root ?id town) ?mng <- (meaning_to_be_decided ?id)
  => (retract ?mng) (assert (id-wsd_root_mng ?id nagara)))"""
_USUAL_STEPS = "modules corpus spreadsheet rules sentences comparable smt nmt window".split()
_WINDOW_SECONDS = 600
_PROJECT = "नदी की कहानी.sangam"
_STORIES = sorted((DATA / "sample").glob("*.tsv"))


def expect(what: str, holds: object) -> None:
    if not holds:
        sys.exit(f"failed: {what}")
    print(f"ok: {what}", flush=True)


def _rows(*stories: Path) -> list[list[str]]:
    texts = (story.read_text(encoding="utf-8") for story in stories)
    return [line.split("\t") for text in texts for line in text.splitlines()]


def _written(name: str, text: str) -> str:
    Path(name).write_text(text, encoding="utf-8")
    return name


def _sides(*stories: Path) -> list[str]:
    sides = zip(("en.txt", "hi.txt"), zip(*_rows(*stories), strict=True), strict=True)
    return [_written(name, "\n".join(lines)) for name, lines in sides]


def _is_hindi(text: str) -> bool:
    return any("अ" <= letter <= "ह" for letter in text)


class Checks:
    """Each step but `modules` and `rules` needs the project that `corpus` makes."""

    def __init__(self, command: str | Path, screenshot: Path | None) -> None:
        self._command, self._screenshot = command, screenshot

    def _sangam(self, *arguments: str | Path) -> str:
        command = [self._command, *arguments]
        return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout

    def modules(self) -> None:
        for package in map(importlib.import_module, ("app", "models", "rules", "widgets")):
            for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
                if not module.name.endswith(("__main__", "migrations.env")):
                    importlib.import_module(module.name)
        print("ok: every module finds its libraries", flush=True)
        expect("the manual can be searched", Manual(MANUAL).search("concordance"))

    def corpus(self) -> None:
        self._sangam("import", _PROJECT, *_sides(*_STORIES))
        self._sangam("bootstrap", _PROJECT)
        links = self._sangam("export", _PROJECT, "--format", "pharaoh").splitlines()
        expect(
            "every pair is exported with links", len(links) == len(_rows(*_STORIES)) and all(links)
        )

    def spreadsheet(self) -> None:
        self._sangam("export", _PROJECT, "--format", "xlsx", "--output", "तालिका.xlsx")
        expect("a workbook is written", Path("तालिका.xlsx").stat().st_size)

    def rules(self) -> None:
        _written("town.clp", _RULE)
        english = _written("town.txt", "The town is old.\n")
        meanings = self._sangam("rules", "run", english, "--provisional", ".")
        expect("a rule fires in the child process", "नगर\ttown.clp:town" in meanings)

    def sentences(self) -> None:
        beads = self._sangam("align-sentences", *_sides(_STORIES[0]), "--lines")
        expect("sentences are aligned", beads.startswith("0\t0\n"))

    def comparable(self) -> None:
        for method in ((), ("--classic",)):
            found = self._sangam("lexicon", "comparable", *_sides(*_STORIES), *method)
            expect(" ".join(["a lexicon is extracted", *method]), _is_hindi(found))

    def _translate(self, system: str, *options: str) -> None:
        self._sangam("train", _PROJECT, system, *options)
        english = _written("new.txt", "The river is near the town.\n")
        hindi = self._sangam("translate", _PROJECT, english, "--using", system)
        expect(f"{system} is trained, and says {hindi.strip()}", _is_hindi(hindi))

    def smt(self) -> None:
        self._translate("smt")

    def nmt(self) -> None:
        self._translate("nmt", "--minutes", "0.2")

    def window(self) -> None:
        from PySide6.QtTest import QTest

        from app.window.main import launch

        if not self._screenshot:
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        application, window = launch(None)
        sys.excepthook = sys.__excepthook__
        deadline = time.monotonic() + _WINDOW_SECONDS
        while not window.desk.jobs.idle() and time.monotonic() < deadline:
            QTest.qWait(100)
        shown = window.desk.shown
        saved = not self._screenshot or window.frame.grab().save(str(self._screenshot))
        has_icon = not window.frame.windowIcon().pixmap(32).isNull()
        window.frame.close()
        application.quit()
        expect("the window opens the sample, and has its icon", shown and saved and has_icon)
        outputs = shown.results.outputs
        errors = [f"{name}: {output.error}" for name, output in outputs.items() if output.error]
        expect(" ".join(["its columns fill", *errors]), shown.links and not errors)
        expect("the encoder proposes", "encoder" in outputs and outputs["encoder"].proposals)

    def precompiled(self) -> None:
        """For the installers only, after the other steps."""
        import shipped_kernels

        shipped, used = (
            {path.relative_to(folder) for path in folder.rglob("*.nbc")}
            for folder in (shipped_kernels.SHIPPED, cache_folder() / "kernels")
        )
        for path in sorted(used - shipped):
            print(f"compiled: {path}")
        expect("no kernel had to be compiled", used and used <= shipped)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("steps", nargs="*", default=_USUAL_STEPS, metavar="STEP")
    parser.add_argument("--command", help="the sangam command (default: the one beside Python)")
    parser.add_argument("--screenshot", type=Path, help="open the window on screen, and save it")
    parser.add_argument("--folder", help="work here, with the user's own cache and settings")
    parser.add_argument("--precompiled", action="store_true", help="no kernel may need compiling")
    options = parser.parse_args()
    sys.stdout.reconfigure(encoding="utf-8")
    command = options.command or Path(sys.executable).with_name("sangam")
    checks = Checks(command, options.screenshot)
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(options.folder or scratch):
        if not options.folder:
            os.environ["SANGAM_HOME"] = scratch
        for step in options.steps + ["precompiled"] * options.precompiled:
            getattr(checks, step)()


if __name__ == "__main__":
    main()

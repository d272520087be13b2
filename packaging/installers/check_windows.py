"""Tries the Windows installer under Wine, in a folder with a space and Devanagari."""

import shutil
import subprocess
import time
from pathlib import Path

from windows import make_installer
from wine import Wine, windows_path
from workshop import CHECK_INSTALL, PROGRAM, System, contents, emptied, expect, place

_FOLDER = "मेरा काम"
_OPENING_SECONDS = 300
_RUNNING_SECONDS = 20
_REFUSED = 2
# Wine's shell reads only the machine's file types, so this follows the user's as Windows would.
_DOUBLE_CLICK = r"""
import subprocess, sys, winreg
def default(key): return winreg.QueryValue(winreg.HKEY_CURRENT_USER, rf"Software\Classes\{key}")
command = default(default(".sangam") + r"\shell\open\command")
subprocess.Popen(command.replace("%1", sys.argv[1]), creationflags=subprocess.DETACHED_PROCESS)
"""


def _install(installer: Path) -> tuple[str | Path, ...]:
    # NSIS takes no quotes round the folder, and Wine adds them to an argument with a space.
    return installer, "/S", *f"/D=C:\\{_FOLDER}\\Sangam".split()


def _earlier_version(folder: Path) -> Path:
    """An installer made in the same way, with a module that the present one lacks."""
    tree = emptied(folder / "scratch") / "tree"
    icon = Path(PROGRAM, "sangam.ico")
    place(folder / f"tree-{System.WINDOWS}" / icon, tree / icon)
    place(CHECK_INSTALL, System.WINDOWS.site(tree / PROGRAM) / "app" / "stale.py")
    make_installer(tree, "0.0.1", installer := tree.with_name("earlier.exe"))
    return installer


def _open_by_double_click(wine: Wine, python: Path, project: Path, built: Path) -> None:
    with wine.start(python, "-I", "-c", _DOUBLE_CLICK, windows_path(project)):
        try:
            search = ["xdotool", "search", "--sync", "--name", project.stem]
            subprocess.run(search, stdout=subprocess.DEVNULL, timeout=_OPENING_SECONDS, check=True)
            print("ok: a double click opens a project", flush=True)
            time.sleep(_RUNNING_SECONDS)
            with wine.start(*_install(built)) as again:
                expect("nothing is installed over a running Sangam", again.wait() == _REFUSED)
        finally:
            wine.stop()


def check_installer(folder: Path, built: Path, screenshot: Path) -> None:
    wine = Wine(folder)
    try:
        _check(wine, folder, built, screenshot)
    finally:
        wine.stop()


def _check(wine: Wine, folder: Path, built: Path, screenshot: Path) -> None:
    tree, users = wine.drive / _FOLDER / "Sangam", wine.drive / "users"
    wine.run(*_install(_earlier_version(folder)))
    (stale,) = tree.rglob("stale.py")
    inside = {tree / "mine.sangam": b"work", stale.with_name("mine.sangam"): b"more work"}
    for path, content in inside.items():
        path.write_bytes(content)
    wine.run(*_install(built))
    expect("an upgrade leaves no stale code", not stale.exists())
    expect("the Start menu has Sangam", any(users.rglob("Sangam.lnk")))

    # A new session, so that the command is found on PATH.
    wine.wait()
    work = emptied(tree.with_name("परियोजनाएँ"))
    python = System.WINDOWS.python(tree / PROGRAM)
    wine.run(
        *(python, "-I", windows_path(CHECK_INSTALL)),
        *("--command", "sangam", "--folder", f"C:\\{_FOLDER}\\{work.name}", "--precompiled"),
        *("--screenshot", windows_path(screenshot)),
    )
    project = shutil.copy(next(work.glob("*.sangam")), work / "double click.sangam")
    _open_by_double_click(wine, python, project, built)
    (settings,) = (each.parent for each in users.rglob("settings.ini"))
    expect("no error is logged", not any(log.read_bytes() for log in settings.glob("errors.log")))

    before = contents(work, settings) | inside
    wine.run(tree / "Uninstall Sangam.exe", "/S")
    wine.wait()
    expect(
        "an upgrade and an uninstall leave the projects and the settings, and nothing else",
        contents(work, settings, tree) == before,
    )
    registry = (wine.drive.parent / "user.reg").read_text(encoding="utf-8")
    expect(
        "the shortcut, the file type and the command are gone",
        not any(users.rglob("Sangam.lnk")) and "Sangam" not in registry,
    )

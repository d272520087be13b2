"""Packs the Windows tree as an installer for one user."""

import zipfile
from pathlib import Path, PureWindowsPath

from runtime import Runtime, host_python
from staging import Release
from workshop import FILES, HERE, PROGRAM, System, place, run

_MAX_PATH = 259
_LAUNCH = "import sys\nfrom app.cli import main\nsys.exit(main())\n"


def add_launcher(runtime: Runtime, tree: Path, release: Release) -> None:
    """Adds sangam.exe, the icon, and the script that puts the command on PATH."""
    launcher = System.WINDOWS.command(tree)
    launcher.parent.mkdir()
    shebang = f"#!<launcher_dir>\\..\\{PROGRAM}\\python.exe -I\n"
    script = runtime.folder / "launch.zip"
    with zipfile.ZipFile(script, "w") as archive:
        archive.writestr("__main__.py", _LAUNCH)
    launcher.write_bytes(runtime.launcher.read_bytes() + shebang.encode() + script.read_bytes())
    icon = tree / PROGRAM / "sangam.ico"
    run(host_python(runtime.folder), "-I", "-B", HERE / "icon.py", release.icon, icon)
    place(FILES / "user_path.py", tree / PROGRAM / "user_path.py")


def removal_script(tree: Path) -> str:
    """Names every file, so that the uninstaller can delete nothing that it did not bring."""
    lines = []
    for folder, _, files in tree.walk(top_down=False):
        here = PureWindowsPath(folder.relative_to(tree))
        lines += [f'Delete "$INSTDIR\\{_literal(here / name)}"' for name in sorted(files)]
        if folder != tree:
            lines.append(f'RMDir "$INSTDIR\\{_literal(here)}"')
    return "".join(f"{line}\n" for line in lines)


def _literal(path: PureWindowsPath) -> str:
    return str(path).replace("$", "$$")


def make_installer(tree: Path, version: str, target: Path) -> None:
    removal = tree.with_suffix(".nsh")
    removal.write_text(removal_script(tree), encoding="utf-8")
    longest = max(len(str(path.relative_to(tree))) for path in tree.rglob("*"))
    values = {
        "TREE": tree,
        "REMOVAL": removal,
        "VERSION": version,
        "TARGET": target,
        "LONGEST_FOLDER": _MAX_PATH - longest - 1,
    }
    run(
        *("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8"),
        *(f"-D{name}={value}" for name, value in values.items()),
        FILES / "sangam.nsi",
        env={"LC_ALL": "C.UTF-8"},
    )

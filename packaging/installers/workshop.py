"""What the steps of the build share: the two systems, the working folder and running tools."""

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from string import Template

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
FILES, PINS = HERE / "files", HERE / "pins"
CHECK_INSTALL = HERE.parent / "check_install.py"
PYTHON_VERSION = (ROOT / ".python-version").read_text(encoding="utf-8").strip()
PROGRAM = "program"
"""The folder of an installation that holds Python, the libraries and Sangam."""
LINUX_HOME = "opt/sangam"


class System(StrEnum):
    LINUX = "linux"
    WINDOWS = "windows"

    def python(self, program: Path) -> Path:
        return program / (f"bin/python{PYTHON_VERSION}" if self is System.LINUX else "python.exe")

    def command(self, tree: Path) -> Path:
        return tree / ("sangam" if self is System.LINUX else "bin/sangam.exe")

    def library(self, program: Path) -> Path:
        return program / (f"lib/python{PYTHON_VERSION}" if self is System.LINUX else "Lib")

    def site(self, program: Path) -> Path:
        return self.library(program) / "site-packages"


def add_folder(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--folder",
        type=lambda text: Path(text).resolve(),
        default=ROOT / "build",
        help="keeps the downloads between runs, and the installers in dist (default: build)",
    )


def require(*programs: str) -> None:
    if missing := [name for name in programs if not shutil.which(name)]:
        sys.exit(f"This needs {', '.join(missing)}; see docs/installing.md.")


def say(step: str) -> None:
    print(f"== {step}", flush=True)


def run(*command: str | Path, env: Mapping[str, str] | None = None) -> None:
    if subprocess.call(command, env=os.environ | dict(env or {})):
        sys.exit(f"{command[0]} failed; the cause is above.")


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def emptied(folder: Path) -> Path:
    remove(folder)
    folder.mkdir(parents=True)
    return folder


def link_tree(source: Path, target: Path) -> None:
    """A copy that costs nothing. Its files may be added to and removed, but never written to."""
    shutil.copytree(source, target, symlinks=True, copy_function=os.link)


def place(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, target)


def filled(name: str, **values: object) -> str:
    return Template((FILES / name).read_text(encoding="utf-8")).substitute(values)


def expect(what: str, holds: object) -> None:
    if not holds:
        sys.exit(f"failed: {what}")
    print(f"ok: {what}", flush=True)


def contents(*folders: Path) -> dict[Path, bytes]:
    return {
        path: path.read_bytes() for each in folders for path in each.rglob("*") if path.is_file()
    }

"""The parts of the installers that need no build. packaging/installers/check.py tries the rest."""

import importlib
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
INSTALLERS = ROOT / "packaging" / "installers"


@pytest.fixture
def script(monkeypatch):
    """Imports one of the scripts, which are in no package."""
    monkeypatch.syspath_prepend(INSTALLERS)
    monkeypatch.syspath_prepend(INSTALLERS / "files")
    return importlib.import_module


def test_the_pins_meet_every_dependency():
    wheels = (INSTALLERS / "pins" / "wheels.txt").read_text(encoding="utf-8")
    pinned = dict(re.findall(r"^([\w.-]+)==(\S+)", wheels, re.MULTILINE))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for wanted in map(Requirement, project["dependencies"]):
        version = pinned.get(canonicalize_name(wanted.name))
        assert version and version in wanted.specifier, f"{wanted}: run pin.py"


def test_the_pins_name_no_address():
    assert not [pins for pins in (INSTALLERS / "pins").iterdir() if b"://" in pins.read_bytes()]


@pytest.mark.parametrize(
    ("path", "added", "removed"),
    [
        ("", r"C:\राम\bin", ""),
        (r"%A%\x;C:\b", r"%A%\x;C:\b;C:\राम\bin", r"%A%\x;C:\b"),
        (r"C:\b;", r"C:\b;;C:\राम\bin", r"C:\b;"),
        (r"c:\राम\BIN;C:\राम\bin2", r"C:\राम\bin2;C:\राम\bin", r"C:\राम\bin2"),
    ],
)
def test_only_sangams_own_entry_of_path_changes(script, path, added, removed):
    edited = script("user_path").edited
    assert edited(path, r"C:\राम\bin", add=True) == added
    assert edited(added, r"C:\राम\bin", add=False) == removed


def test_the_uninstaller_names_each_file_and_removes_only_empty_folders(script, tmp_path):
    (tmp_path / "program" / "Lib").mkdir(parents=True)
    (tmp_path / "program" / "Lib" / "a $1.py").touch()
    (tmp_path / "LICENSE.txt").touch()
    assert script("windows").removal_script(tmp_path).splitlines() == [
        r'Delete "$INSTDIR\program\Lib\a $$1.py"',
        r'RMDir "$INSTDIR\program\Lib"',
        r'RMDir "$INSTDIR\program"',
        r'Delete "$INSTDIR\LICENSE.txt"',
    ]


def test_a_shipped_kernel_serves_another_user_in_another_place(tmp_path):
    built, installed = tmp_path / "built", tmp_path / "मेरा काम"
    shutil.copytree(INSTALLERS / "files", built)
    (built / "loops").mkdir()
    (built / "loops" / "one.py").write_text(
        "from numba import njit\n@njit(cache=True)\ndef twice(x): return 2 * x\n", encoding="utf-8"
    )

    def cache_hits(site, user):
        code = "from loops.one import twice; twice(1); print(len(twice.stats.cache_hits))"
        paths = {"PYTHONPATH": f"{site}{os.pathsep}{ROOT}", "SANGAM_HOME": str(tmp_path / user)}
        return int(subprocess.check_output([sys.executable, "-c", code], env=os.environ | paths))

    assert cache_hits(built, "builder") == 0
    shutil.copytree(tmp_path / "builder" / "cache" / "kernels", built / "kernels-compiled")
    shutil.copytree(built, installed, copy_function=shutil.copy)
    assert cache_hits(installed, "linguist") == 1

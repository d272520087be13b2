"""The pinned conda-forge packages: Python and the few libraries that wheels do not bring."""

import json
import sys
from pathlib import Path
from typing import Any, NamedTuple

from workshop import PINS, PYTHON_VERSION, output_of, remove, run


class Group(NamedTuple):
    name: str
    platform: str
    wanted: tuple[str, ...]
    unwanted: tuple[str, ...] = ()
    """Dependencies that Sangam does not use, or takes from the system."""

    @property
    def pins(self) -> Path:
        return PINS / f"{self.name}.txt"


_PYTHON = f"python={PYTHON_VERSION}.*=*_cp{PYTHON_VERSION.replace('.', '')}"
_GCC = ("libgcc", "libgcc-ng", "libgomp", "_openmp_mutex")
LINUX = Group(
    "linux",
    "linux-64",
    (_PYTHON,),
    (*_GCC, "ld_impl_linux-64", "ncurses", "readline", "tk", "tzdata"),
)
XCB = Group(
    "xcb",
    "linux-64",
    ("xcb-util-cursor", "xcb-util-keysyms", "xcb-util-wm"),
    (*_GCC, "libxcb", "pthread-stubs", "xorg-libxau", "xorg-libxdmcp"),
)
"""What Qt needs and a desktop may lack; offline, nobody could fetch it."""
WINDOWS = Group("windows", "win-64", (_PYTHON, "pip"), ("tk", "tzdata"))
"""Of pip, only the launcher that becomes sangam.exe is shipped."""
WINE = Group("wine", "win-64", ("icu",), ("ucrt", "vc", "vc14_runtime", "vcomp14"))
"""What Windows has and Wine lacks. It is never shipped."""
GROUPS = (LINUX, XCB, WINDOWS, WINE)


def _create(group: Group) -> list[str]:
    channel = ["--override-channels", "--channel", "conda-forge"]
    return ["micromamba", "create", "--yes", "--quiet", *channel, "--platform", group.platform]


def _pin(record: dict[str, Any]) -> str:
    return f"{record['name']}={record['version']}={record['build']} {record['sha256']}"


def pin(group: Group) -> None:
    plan = output_of(*_create(group), "--name", "sangam", "--dry-run", "--json", *group.wanted)
    records = json.loads(plan)["actions"]["LINK"]
    lines = sorted(f"{_pin(each)}\n" for each in records if each["name"] not in group.unwanted)
    group.pins.write_text("".join(lines), encoding="utf-8")


def install(group: Group, prefix: Path, *options: str) -> list[dict[str, Any]]:
    """Returns conda's records of the packages."""
    pins = group.pins.read_text(encoding="utf-8").splitlines()
    remove(prefix)
    packages = [line.split()[0] for line in pins]
    run(*_create(group), "--prefix", prefix, "--no-deps", "--always-copy", *options, *packages)
    records = [json.loads(each.read_bytes()) for each in sorted(prefix.glob("conda-meta/*.json"))]
    if differing := set(pins) ^ set(map(_pin, records)):
        sys.exit(f"{group.pins}: the download differs in {', '.join(sorted(differing))}.")
    return records

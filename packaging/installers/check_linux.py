"""Tries the .deb and the archive in a minimal Debian 12, with no Python and no network."""

import os
import re
import shutil
from pathlib import Path

from workshop import (
    CHECK_INSTALL,
    FILES,
    LINUX_HOME,
    PROGRAM,
    System,
    contents,
    expect,
    output_of,
    remove,
    run,
    say,
)

_USER = "linguist"
_HOME = Path("/home", _USER)
_WORK = _HOME / "मेरा काम"
_SCREENS = "/tmp/.X11-unix"


class Debian:
    """Has only what the .deb depends on. The built file is in /media, as if on a stick."""

    def __init__(self, folder: Path, built: Path) -> None:
        self._root, self._stick = folder / "debian", built.parent
        remove(self._root)
        run("cp", "--archive", _pristine(folder), self._root)
        self.as_root("useradd", "--create-home", _USER)
        self.as_user("mkdir", _WORK)
        shutil.copy(CHECK_INSTALL, self.path(_HOME))

    def path(self, inside: Path | str) -> Path:
        return self._root / Path(inside).relative_to("/")

    def as_root(self, *command: str | Path) -> None:
        run(
            *("bwrap", "--unshare-net", "--unshare-pid", "--bind", self._root, "/"),
            *("--dev", "/dev", "--perms", "1777", "--tmpfs", "/dev/shm", "--proc", "/proc"),
            *("--ro-bind", _SCREENS, _SCREENS, "--ro-bind", self._stick, "/media", "--clearenv"),
            *("--setenv", "PATH", "/usr/sbin:/usr/bin", "--setenv", "LANG", "C.UTF-8"),
            *("--setenv", "DISPLAY", os.environ["DISPLAY"], "--chdir", "/", *command),
        )

    def as_user(self, *command: str | Path) -> None:
        self.as_root("runuser", "--user", _USER, "--", *command)

    def use(self, tree: Path, command: str | Path, screenshot: Path, *steps: str) -> None:
        self.as_user(
            *(System.LINUX.python(tree / PROGRAM), "-I", _HOME / CHECK_INSTALL.name, *steps),
            *("--command", command, "--folder", _WORK, "--precompiled"),
            *("--screenshot", _HOME / screenshot.name),
        )
        shutil.copy(self.path(_HOME / screenshot.name), screenshot)


def _pristine(folder: Path) -> Path:
    control = (FILES / "control").read_text(encoding="utf-8")
    depends = control.partition("Depends:")[2].partition("Description:")[0]
    packages = ",".join(re.findall(r"lib[\w+.-]+", depends))
    root, receipt = folder / "debian-pristine", folder / "debian-receipt"
    if not (receipt.exists() and receipt.read_text(encoding="utf-8") == packages):
        say("Making a minimal Debian system")
        remove(root)
        output_of("debootstrap", "--variant=minbase", f"--include={packages}", "bookworm", root)
        receipt.write_text(packages, encoding="utf-8")
    return root


def check_deb(folder: Path, built: Path, screenshot: Path) -> None:
    debian, tree = Debian(folder, built), Path("/", LINUX_HOME)
    install = ("dpkg", "--install", f"/media/{built.name}")
    debian.as_root(*install)
    run("desktop-file-validate", debian.path("/usr/share/applications/sangam.desktop"))
    debian.use(tree, "sangam", screenshot)

    inside = shutil.copy(next(debian.path(_WORK).glob("*.sangam")), debian.path(tree / PROGRAM))
    before = contents(debian.path(_HOME)) | {Path(inside): Path(inside).read_bytes()}
    debian.as_root(*install)
    debian.as_root("dpkg", "--purge", "sangam")
    expect(
        "an upgrade and a purge leave the projects and the settings, and nothing else",
        contents(debian.path(_HOME), debian.path(tree)) == before,
    )


def check_archive(folder: Path, built: Path, screenshot: Path) -> None:
    debian = Debian(folder, built)
    # A minimal Debian has no xz.
    run("tar", "--extract", "--file", built, "--directory", debian.path(_WORK))
    (unpacked,) = debian.path(_WORK).iterdir()
    tree = _WORK / unpacked.name
    debian.use(tree, System.LINUX.command(tree), screenshot)

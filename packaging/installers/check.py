"""Installs the built files and does the main jobs with each. Needs root, for the Debian system.

python packaging/installers/check.py [windows] [deb] [archive]
"""

import argparse
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import wine
from check_linux import check_archive, check_deb
from check_windows import check_installer
from workshop import add_folder, require, say

_CHECKS = {
    "windows": (check_installer, "*.exe"),
    "deb": (check_deb, "*.deb"),
    "archive": (check_archive, "*.tar.xz"),
}


@contextmanager
def _screen() -> Iterator[None]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
        try:
            yield
        finally:
            server.terminate()


def check(folder: Path, names: list[str]) -> None:
    screenshots = folder / "screenshots"
    screenshots.mkdir(parents=True, exist_ok=True)
    with _screen():
        for name in names:
            function, pattern = _CHECKS[name]
            if not (built := next(folder.glob(f"dist/{pattern}"), None)):
                sys.exit(f"{folder / 'dist'} holds no {pattern}; run build.py first.")
            say(f"Checking {built.name}")
            function(folder, built, screenshots / f"{name}.png")
    say(f"All is well. Now look at the screenshots in {screenshots}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", choices=_CHECKS, help="(default: all)")
    add_folder(parser)
    options = parser.parse_args()
    require("Xvfb", "xdotool", "bwrap", "debootstrap", "desktop-file-validate", *wine.PROGRAMS)
    if os.geteuid():
        sys.exit("This needs root, to make a Debian system with an ordinary user in it.")
    for name in [name for name in os.environ if name.startswith(("SANGAM_", "QT_", "NUMBA_"))]:
        del os.environ[name]
    check(options.folder, options.names or list(_CHECKS))

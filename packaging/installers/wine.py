"""Runs Windows programs. The repairs here are to Wine 8, and none of them is shipped."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

import conda
from runtime import Runtime
from workshop import System, emptied, output_of, run

PROGRAMS = ("wine", "wineserver", "ld", "objdump")
# Wine's C and C++ runtimes crash NumPy and JAX, and its WMI crashes Python's platform module.
_OVERRIDES = (
    "mscoree,mshtml,wbemprox,winedbg.exe,winemenubuilder.exe=;"
    "ucrtbase,vcruntime140,vcruntime140_1,vcomp140,concrt140,"
    "msvcp140,msvcp140_1,msvcp140_2,msvcp140_atomic_wait=n,b"
)


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    """A Windows of its own, on which nothing is installed yet."""

    def __init__(self, folder: Path) -> None:
        self._home = emptied(folder / "wine")
        self.drive = self._home / "prefix" / "drive_c"
        self._environment = {
            "WINEPREFIX": str(self.drive.parent),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": _OVERRIDES,
            "LC_ALL": "C.UTF-8",
        }
        self.run("winecfg", "-v", "win10")
        self._repair(System.WINDOWS.site(Runtime(folder, System.WINDOWS).program))

    def _repair(self, site: Path) -> None:
        system = self.drive / "windows" / "system32"
        (record,) = conda.install(conda.WINE, self._home / "icu")
        major = record["version"].partition(".")[0]
        for name in ("icuuc", "icudt"):
            shutil.copy(self._home / "icu" / "Library" / "bin" / f"{name}{major}.dll", system)
        wanted = re.findall(r"ucnv_\w+", output_of("objdump", "-p", site / "PySide6/Qt6Core.dll"))
        for library, forwards in {
            "icuuc": [f"{name}=icuuc{major}.{name}_{major}" for name in wanted],
            "bcryptprimitives": ["ProcessPrng=advapi32.SystemFunction036"],
        }.items():
            exports = self._home / f"{library}.def"
            exports.write_text("\n".join(["EXPORTS", *forwards, ""]), encoding="ascii")
            target = system / f"{library}.dll"
            run("ld", "-m", "i386pep", "--shared", "-e", "0", "-o", target, exports)
        # Qt aborts on reading a colour profile.
        for profile in list(system.glob("spool/drivers/color/*.icm")):
            profile.unlink()

    def start(
        self, *command: str | Path, env: Mapping[str, str] | None = None
    ) -> subprocess.Popen[str]:
        # Under Wine, Python cannot start with a file as its output; a pipe will do.
        return subprocess.Popen(
            ["wine", *command],
            env=os.environ | self._environment | dict(env or {}),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )

    def run(self, *command: str | Path, env: Mapping[str, str] | None = None) -> None:
        with self.start(*command, env=env) as process:
            for line in process.stdout or ():
                print(line, end="", flush=True)
        if process.returncode:
            sys.exit(f"{command[0]} failed under Wine, with status {process.returncode}.")

    def wait(self) -> None:
        """Until every program has ended."""
        run("wineserver", "--wait", env=self._environment)

    def stop(self) -> None:
        subprocess.call(["wineserver", "--kill"], env=os.environ | self._environment)

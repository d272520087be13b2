"""Python and the pinned libraries for one system: fetched, pruned, compiled, and kept for reuse."""

import hashlib
import shutil
from pathlib import Path
from typing import NamedTuple

import conda
import licences
from pruning import prune
from workshop import HERE, LINUX_HOME, PINS, PROGRAM, PYTHON_VERSION, System, emptied, run, say

_RECIPE = ("conda.py", "licences.py", "pruning.py", "runtime.py")
_WHEEL_PLATFORMS = {System.LINUX: "x86_64-manylinux_2_34", System.WINDOWS: "x86_64-pc-windows-msvc"}


class Runtime(NamedTuple):
    folder: Path
    """The build's working folder."""
    system: System

    @property
    def home(self) -> Path:
        return self.folder / f"runtime-{self.system}"

    @property
    def program(self) -> Path:
        return self.home / PROGRAM

    @property
    def licences(self) -> Path:
        return self.home / "licences.txt"

    @property
    def launcher(self) -> Path:
        """Windows only: the stub that pip puts before a script to make it a program."""
        return self.home / "t64.exe"


def host_python(folder: Path) -> Path:
    """Bytecode is the same on both systems, so Linux's Python compiles for Windows too."""
    return System.LINUX.python(Runtime(folder, System.LINUX).program)


def install_wheels(site: Path, system: System, *arguments: str | Path) -> None:
    # pip's --platform would leave out what only Windows needs.
    run(
        *("uv", "pip", "install", "--quiet", "--target", site, "--only-binary", ":all:"),
        *("--python-platform", _WHEEL_PLATFORMS[system], "--python-version", PYTHON_VERSION),
        *("--link-mode", "copy", "--no-deps", *arguments),
    )


def compile_bytecode(folder: Path, program: Path, *sources: Path) -> None:
    """Unchecked, because installing changes the times by which Python would judge it stale."""
    run(
        *(host_python(folder), "-I", "-B", "-W", "ignore", "-m", "compileall", "-q", "-f"),
        *("--invalidation-mode", "unchecked-hash", "-s", program, *sources),
    )


def prepare(folder: Path, system: System) -> Runtime:
    runtime = Runtime(folder, system)
    recipe = [*sorted(PINS.iterdir()), *(HERE / name for name in _RECIPE)]
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, recipe))).digest()
    receipt = runtime.home / "receipt"
    if not (receipt.exists() and receipt.read_bytes() == digest):
        say(f"Fetching Python and the libraries for {system}")
        emptied(runtime.home)
        _make(runtime)
        receipt.write_bytes(digest)
    return runtime


def _make(runtime: Runtime) -> None:
    system, program = runtime.system, runtime.program
    site = system.site(program)
    if system is System.LINUX:
        # OpenSSL keeps this path, and reads its settings from there.
        records = conda.install(conda.LINUX, program, f"--relocate-prefix=/{LINUX_HOME}/{PROGRAM}")
    else:
        records = conda.install(conda.WINDOWS, program)
        shutil.copy(next(program.rglob(runtime.launcher.name)), runtime.launcher)
    install_wheels(site, system, "--require-hashes", "--requirements", PINS / "wheels.txt")
    if system is System.LINUX:
        records += conda.install(conda.XCB, runtime.home / "xcb")
        for library in runtime.home.glob("xcb/lib/libxcb-*.so.?"):
            shutil.copy(library, site / "PySide6" / "Qt" / "lib")
    components = [*licences.of_conda(records), *licences.of_wheels(site)]
    runtime.licences.write_text(licences.text_of(components), encoding="utf-8")
    prune(program, system)
    # Some wheels have files that only their owner may read, or that anybody may write.
    run("chmod", "-R", "u+rwX,go=rX", program)
    compile_bytecode(runtime.folder, program, system.library(program))

"""Lays out an installation: the runtime, Sangam, the encoder, the licences, compiled kernels."""

import shutil
import tarfile
from pathlib import Path
from typing import NamedTuple

import licences
from runtime import Runtime, compile_bytecode, install_wheels
from wine import Wine, windows_path
from workshop import (
    CHECK_INSTALL,
    FILES,
    PROGRAM,
    ROOT,
    System,
    emptied,
    link_tree,
    place,
    remove,
    run,
    say,
)

_ADDITIONS = ("sitecustomize.py", "shipped_kernels.py")
_COMPILING_STEPS = ("corpus", "sentences", "comparable", "smt")
"""The steps of check_install.py that between them call every kernel."""
_PROCESSORS = ("x86-64-v2", "x86-64-v3")
"""All that sitecustomize.py chooses from."""


class Release(NamedTuple):
    source: Path
    wheel: Path

    @property
    def version(self) -> str:
        return self.wheel.name.split("-")[1]

    @property
    def icon(self) -> Path:
        return self.source / "models" / "data" / "icons" / "sangam.svg"


def take_release(folder: Path, revision: str) -> Release:
    """From a commit, so that no stray file of the checkout is shipped."""
    home = emptied(folder / "release")
    run("git", "-C", ROOT, "archive", "--output", home / "source.tar", revision)
    with tarfile.open(home / "source.tar") as archive:
        archive.extractall(home / "source")
    run("uv", "build", "--quiet", "--wheel", "--out-dir", home, home / "source")
    return Release(home / "source", next(home.glob("*.whl")))


def stage(runtime: Runtime, release: Release) -> Path:
    system = runtime.system
    say(f"Adding Sangam {release.version} for {system}")
    tree = emptied(runtime.folder / f"tree-{system}")
    program = tree / PROGRAM
    link_tree(runtime.program, program)
    site = system.site(program)
    before = set(site.iterdir())
    install_wheels(site, system, release.wheel)
    for litter in (site / "bin", site / ".lock", *site.glob("sangam*/direct_url.json")):
        remove(litter)
    for name in _ADDITIONS:
        shutil.copy(FILES / name, site)
    compile_bytecode(runtime.folder, program, *set(site.iterdir()) - before)
    if system is System.LINUX:
        # The pins must still meet what the release asks for.
        run("uv", "pip", "check", "--quiet", "--python", system.python(program))
    shutil.copy(release.source / "LICENSE", tree / "LICENSE.txt")
    (tree / "THIRD-PARTY-LICENCES.txt").write_text(
        licences.text_of(licences.of_sangam(release.source))
        + runtime.licences.read_text(encoding="utf-8"),
        encoding="utf-8",
    )
    return tree


def fetch_encoder(folder: Path, linux_tree: Path, source: Path | None) -> Path:
    """Sangam's own command compacts it, or tries one that is compacted already."""
    home = folder / "encoder"
    if source or not any(home.glob("*.onnx")):
        say("Installing the encoder")
        run(
            *(System.LINUX.command(linux_tree), "encoder", "install"),
            *(("--from", source) if source else ()),
            env={"SANGAM_ENCODER": str(home), "SANGAM_HOME": str(folder / "scratch")},
        )
    (encoder,) = home.glob("*.onnx")
    return encoder


def add_encoder(tree: Path, system: System, encoder: Path) -> None:
    place(encoder, system.site(tree / PROGRAM) / "models" / "data" / "encoder" / encoder.name)


def add_kernels(folder: Path, tree: Path, system: System) -> None:
    """Has Numba compile by doing the jobs, starting from the last build's kernels."""
    shipped = system.site(tree / PROGRAM) / "kernels-compiled"
    kept = folder / f"kernels-{system}"
    kept.mkdir(exist_ok=True)
    shutil.copytree(kept, shipped)
    home = emptied(folder / "scratch")
    wine = Wine(folder) if system is System.WINDOWS else None
    launch, spelt = (wine.run, windows_path) if wine else (run, str)
    for processor in _PROCESSORS:
        say(f"Compiling the kernels for {system} on {processor}")
        launch(
            *(system.python(tree / PROGRAM), "-I", spelt(CHECK_INSTALL), *_COMPILING_STEPS),
            *("--command", spelt(system.command(tree))),
            *("--folder", spelt(emptied(home / processor))),
            env={"SANGAM_HOME": spelt(home), "NUMBA_CPU_NAME": processor},
        )
    for target in (shipped, kept):
        remove(target)
        shutil.copytree(home / "cache" / "kernels", target)

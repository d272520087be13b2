"""Builds the Windows installer, the .deb and the portable archive, on Debian or Ubuntu.

python packaging/installers/build.py
"""

import argparse
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import linux
import runtime
import staging
import windows
import wine
from workshop import System, add_folder, emptied, require, say

_MOST_BYTES = 500_000_000


def build(folder: Path, revision: str, encoder_source: Path | None) -> None:
    runtimes = {system: runtime.prepare(folder, system) for system in System}
    release = staging.take_release(folder, revision)
    trees = {system: staging.stage(runtimes[system], release) for system in System}
    linux.add_launcher(trees[System.LINUX])
    windows.add_launcher(runtimes[System.WINDOWS], trees[System.WINDOWS], release)
    encoder = staging.fetch_encoder(folder, trees[System.LINUX], encoder_source)
    for system, tree in trees.items():
        staging.add_kernels(folder, tree, system)
        staging.add_encoder(tree, system, encoder)
    dist = emptied(folder / "dist")
    installer = dist / f"Sangam-{release.version}-windows-x64.exe"
    # makensis uses only one core.
    with ThreadPoolExecutor() as pool:
        say("Packing the Windows installer")
        made = pool.submit(
            windows.make_installer, trees[System.WINDOWS], release.version, installer
        )
        linux.make_deb(folder, trees[System.LINUX], release, dist)
        linux.make_archive(trees[System.LINUX], release, dist)
        made.result()
    for built in sorted(dist.iterdir()):
        print(f"{built}: {built.stat().st_size / 1e6:.0f} MB")
    if any(built.stat().st_size > _MOST_BYTES for built in dist.iterdir()):
        sys.exit(f"An installer may have {_MOST_BYTES / 1e6:.0f} MB at most.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    add_folder(parser)
    parser.add_argument("--revision", default="HEAD", help="the commit to ship (default: HEAD)")
    parser.add_argument("--encoder", type=Path, help="an encoder folder, instead of downloading")
    options = parser.parse_args()
    require("git", "uv", "micromamba", "makensis", "dpkg-deb", "xz", "strip", *wine.PROGRAMS)
    os.umask(0o022)
    os.environ.pop("SANGAM_ENCODER", None)
    build(options.folder, options.revision, options.encoder)

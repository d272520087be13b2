"""Packs the Linux tree as a .deb and as a portable archive."""

from pathlib import Path

from staging import Release
from workshop import (
    FILES,
    LINUX_HOME,
    PROGRAM,
    System,
    emptied,
    filled,
    link_tree,
    output_of,
    place,
    run,
    say,
)


def add_launcher(tree: Path) -> None:
    launcher = System.LINUX.command(tree)
    python = System.LINUX.python(Path(PROGRAM))
    launcher.write_text(filled("sangam.sh", python=python), encoding="utf-8")
    launcher.chmod(0o755)


def make_deb(folder: Path, tree: Path, release: Release, dist: Path) -> None:
    say("Packing the .deb")
    root = emptied(folder / "deb")
    link_tree(tree, root / LINUX_HOME)
    share = root / "usr" / "share"
    place(FILES / "sangam.desktop", share / "applications" / "sangam.desktop")
    place(FILES / "sangam.xml", share / "mime" / "packages" / "sangam.xml")
    place(release.icon, share / "icons" / "hicolor" / "scalable" / "apps" / "sangam.svg")
    for link, target in {
        "usr/bin/sangam": "sangam",
        "usr/share/doc/sangam/copyright": "LICENSE.txt",
    }.items():
        (root / link).parent.mkdir(parents=True)
        (root / link).symlink_to(f"/{LINUX_HOME}/{target}")
    size = output_of("du", "-sk", root).split()[0]
    control = emptied(root / "DEBIAN") / "control"
    control.write_text(filled("control", version=release.version, size=size), encoding="utf-8")
    run("dpkg-deb", "--root-owner-group", "-Zzstd", "-z9", "--build", root, dist)


def make_archive(tree: Path, release: Release, dist: Path) -> None:
    """Each version unpacks into a folder of its own, so two never mix."""
    say("Packing the portable archive")
    name = f"sangam-{release.version}"
    run(
        *("tar", "--create", "--file", dist / f"{name}-linux-x86_64.tar.xz", "--xz"),
        *("--owner=0", "--group=0", "--sort=name", f"--transform=s,^{tree.name},{name},S"),
        *("--directory", tree.parent, tree.name),
        env={"XZ_OPT": "-0 --threads=0"},
    )

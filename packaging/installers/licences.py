"""Gathers the licences of all that is shipped into one text."""

import re
from collections.abc import Iterable, Iterator
from importlib.metadata import distributions
from pathlib import Path
from typing import Any, NamedTuple

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notices?\b|^OFL", re.IGNORECASE)
_CODE = {".py", ".pyc", ".pyi"}
_COMMON = Path("/usr/share/common-licenses")


class Component(NamedTuple):
    name: str
    terms: str
    files: list[Path]


def _licence_files(paths: Iterable[Path]) -> list[Path]:
    return sorted(
        path
        for path in paths
        if path.is_file()
        and path.suffix not in _CODE
        and (_LICENCE_FILE.search(path.name) or path.parent.name == "licenses")
    )


def of_conda(records: Iterable[dict[str, Any]]) -> Iterator[Component]:
    for record in records:
        folder = Path(record["extracted_package_dir"], "info", "licenses")
        files = sorted(path for path in folder.rglob("*") if path.is_file())
        yield Component(f"{record['name']} {record['version']}", record["license"], files)


def of_wheels(site: Path) -> Iterator[Component]:
    for wheel in sorted(distributions(path=[str(site)]), key=lambda each: each.name.lower()):
        stated = wheel.metadata.get("License-Expression") or wheel.metadata.get("License") or ""
        files = _licence_files(site / each for each in wheel.files or ())
        yield Component(f"{wheel.name} {wheel.version}", stated.partition("\n")[0], files)


def of_sangam(source: Path) -> Iterator[Component]:
    """Qt's wheels and LaBSE name their licences without holding the text."""
    bundled = _licence_files((source / "models" / "data").rglob("*"))
    yield Component("Sangam's data and font", "", [source / "docs" / "credits.md", *bundled])
    yield Component("LaBSE, compacted as the encoder", "Apache-2.0", [_COMMON / "Apache-2.0"])
    yield Component("Qt and PySide6, unmodified", "LGPL-3.0-only", [_COMMON / "LGPL-3"])


def text_of(components: Iterable[Component]) -> str:
    parts = []
    for name, terms, files in components:
        parts.append(f"{'=' * 79}\n{name}\n{terms}\n{'=' * 79}")
        parts += dict.fromkeys(file.read_text(encoding="utf-8", errors="replace") for file in files)
    return "\n\n".join(parts) + "\n\n"

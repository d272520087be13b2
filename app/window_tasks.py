"""Jobs that need no project, in the form in which the window's workers call them."""

from pathlib import Path

from app.workspace import Workspace
from models.formats.writing import write_whole
from models.progress import Progress


def install_encoder(_: Workspace, source: Path | None, progress: Progress) -> None:
    from models.encoder.installing import install

    install(source, progress)


def spellings(_: Workspace, english: str) -> list[str]:
    from models.transliteration.transliterator import bundled_transliterator

    return list(bundled_transliterator().spellings(english))


def transliterate_file(
    _: Workspace, source: Path, check: bool, target: Path, progress: Progress
) -> list[str]:
    from app.transliterating import transliteration_lines

    lines, problems = transliteration_lines(source, check)
    write_whole(target, lines)
    return problems

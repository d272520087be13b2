"""The files that aligners read and write: Pharaoh, NAACL and Moses."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from models.alignment.standing import LinkState
from models.corpus.pair import Language
from models.formats.export.catalogue import FORMATS
from models.formats.export.entry import Entry
from models.formats.writing import open_text, replacing


def pharaoh_text(entries: Iterable[Entry]) -> Iterator[str]:
    return (f"{entry.pharaoh()}\n" for entry in entries)


def naacl_text(entries: Iterable[Entry]) -> Iterator[str]:
    """Pairs are numbered as the lines of the other formats are; position 0 is no counterpart."""
    for number, entry in enumerate(entries, 1):
        if entry.pair.annotation.bad_pair:
            continue
        links = sorted(
            (english + 1, hindi + 1, "S" if each.state is LinkState.CONFIRMED else "P")
            for each in entry.links()
            if each.state is not LinkState.WRONG_REFERENCE
            for english in each.link.english or (-1,)
            for hindi in each.link.hindi or (-1,)
        )
        yield "".join([f"{number} {english} {hindi} {kind}\n" for english, hindi, kind in links])


def write_moses(path: Path, entries: Iterable[Entry]) -> None:
    with (
        replacing(*FORMATS["moses"].targets(path)) as staged,
        open_text(staged[0]) as english,
        open_text(staged[1]) as hindi,
        open_text(staged[2]) as links,
    ):
        for entry in entries:
            english.write(f"{entry.tokens(Language.ENGLISH)}\n")
            hindi.write(f"{entry.tokens(Language.HINDI)}\n")
            links.write(f"{entry.pharaoh()}\n")

"""The lists that rules consult with `gdbm_lookup_p`, such as `animate.gdbm`."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from models.bundled import DATA
from models.text.files import read_text, split_lines

SEMANTIC_CLASSES = DATA / "semantic_classes"
_SUFFIXES = ("", ".txt", ".tsv")


def find_word_lists(folder: Path) -> dict[str, str]:
    """The path of each list in or beside a rule folder, by its name. The nearest one counts.

    Anusaaraka's own tree keeps its rules in WSD/wsd_rules and its lists in Anu_data.
    """
    folder = folder.resolve()
    places = [folder.parent.parent / "Anu_data", folder.parent / "Anu_data", folder.parent, folder]
    return {name: path for place in places for name, path in _lists_in(place).items()}


def _lists_in(folder: Path) -> dict[str, str]:
    try:
        paths = sorted(path for path in folder.iterdir() if path.suffix in _SUFFIXES)
        return {path.stem: str(path) for path in paths if path.is_file()}
    except OSError:
        return {}


class WordLists:
    """The user's lists, and the bundled semantic classes where the user has none of that name."""

    def __init__(self, paths: Mapping[str, str]) -> None:
        self._paths = {**_lists_in(SEMANTIC_CLASSES), **paths}
        self._opened: dict[str, Mapping[str, str]] = {}

    def __getitem__(self, database: str) -> Mapping[str, str]:
        """The words and values of `animate.gdbm`, say. A list that does not exist is empty."""
        if database not in self._opened:
            path = self._paths.get(database.removesuffix(".gdbm"))
            self._opened[database] = _read(path, Path(path).stat().st_mtime_ns) if path else {}
        return self._opened[database]


@lru_cache(maxsize=16)
def _read(path: str, _modified: int) -> dict[str, str]:
    rows = (line.partition("\t") for line in split_lines(read_text(Path(path), errors="replace")))
    return {word.strip(): value.strip() for word, tab, value in rows if tab and word[:1] != "#"}

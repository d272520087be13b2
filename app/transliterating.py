"""Spelling a list of English words in Devanagari, or checking a list of spellings."""

from pathlib import Path

from models.formats.tsv import tsv_line
from models.transliteration.lists import check_file, spell_file
from models.transliteration.transliterator import bundled_transliterator


def transliteration_lines(path: Path, check: bool) -> tuple[list[str], list[str]]:
    """A line for each of the file's, and what was wrong with any."""
    if not check:
        spelt = spell_file(path, bundled_transliterator())
        lines = [tsv_line([each.english, *each.spellings]) for each in spelt]
        return lines, [each.problem for each in spelt if each.problem]
    checked = check_file(path, bundled_transliterator())
    lines = [
        tsv_line(
            [each.english, each.hindi, "yes" if each.is_spelling else "no", f"{each.score:.3f}"]
        )
        for each in checked
    ]
    return lines, [each.problem for each in checked if each.problem]

"""The word pairs that a project's links imply."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from app.workspace import Workspace
from models.alignment.standing import usable_links
from models.formats.tsv import tsv_line
from models.formats.writing import write_whole
from models.lexicon.extraction import WordPair, extract
from models.progress import Progress
from models.resources.suggestions import Suggestions


def extract_word_pairs(workspace: Workspace, progress: Progress) -> list[WordPair]:
    found = extract(
        (results.analysis, usable_links(pair, results.proposals(Suggestions.info.name)))
        for pair, results in workspace.computed("Extracting word pairs", progress)
        if results.analysis
    )
    workspace.cache.word_pairs.replace(found)
    return found


def word_pair_lines(pairs: Iterable[WordPair]) -> Iterator[str]:
    yield tsv_line(
        ["English", "Hindi", "Count", "Confirmed", "P(Hindi|English)", "P(English|Hindi)"]
    )
    for pair in pairs:
        shares = f"{pair.hindi_given_english:.4f}", f"{pair.english_given_hindi:.4f}"
        yield tsv_line([pair.english, pair.hindi, str(pair.count), str(pair.confirmed), *shares])


def save_word_pairs(workspace: Workspace, path: Path | None, progress: Progress) -> int:
    """Extracts into the cache, and into a file if one is named. Returns the number of pairs."""
    found = extract_word_pairs(workspace, progress)
    if path:
        write_whole(path, word_pair_lines(found))
    return len(found)

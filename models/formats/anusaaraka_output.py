"""An Anusaaraka output folder as a document, with each row of its tables as a resource."""

from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from itertools import accumulate, pairwise
from pathlib import Path

from msgspec.structs import replace

from models.corpus.decisions import Confirm, Decision, Edit, OutsideOutput, OutsideSystem
from models.corpus.foreign_words import letters_of
from models.corpus.pair import Link, Pair, Sentence
from models.errors import SangamError
from models.formats.anusaaraka_analysis import analysis_decisions
from models.formats.anusaaraka_facts import read_analysis, read_word_list, sentence_folders
from models.formats.draft import Brought, Reading, Side, checked_document
from models.formats.links import link_groups
from models.formats.resource_table import read_table
from models.progress import Progress
from models.text import wx
from models.text.files import read_text
from models.text.tokens import is_punctuation, word_ids

# The second run repeats the rows of the first and adds to them.
_TABLES = ("All_Resources.csv", "srun_All_Resources.csv")
_OWN_LINKS = "Confirmed"
_CAUSES_SHOWN = 5


def is_output_folder(folder: Path) -> bool:
    return (folder / "E_sentence").is_file() or any(folder.glob("[0-9]*.[0-9]*/E_sentence"))


def read_output_folder(folder: Path, tokenized: bool, progress: Progress) -> Reading:
    """A damaged table or analysis costs only itself, with a warning; the sentence is kept."""
    folders = sentence_folders(folder)
    english, hindi = (
        Side(
            str(folder),
            f"{folder}, sentence",
            range(1, len(folders) + 1),
            [_sentence(each / name) for each in folders],
        )
        for name in ("E_sentence", "H_sentence")
    )
    name = folder.resolve().name.removesuffix("_tmp")
    document = checked_document(name, english, hindi, tokenized)
    made: Brought = []
    causes: list[str] = []
    for pair, each in zip(document.pairs(), folders, strict=True):
        progress("Reading", pair.id, len(folders))
        made += [(pair.id, decision) for decision in _decisions(pair, each, causes.append)]
    systems = dict.fromkeys(it.system for _, it in made if isinstance(it, OutsideOutput))
    made = [*((None, OutsideSystem(system, present=True)) for system in systems), *made]
    warnings = [f"Left out: {cause}" for cause in causes[:_CAUSES_SHOWN]]
    if more := causes[_CAUSES_SHOWN:]:
        warnings.append(f"{len(more):,} more tables or analyses are left out likewise.")
    return Reading("Anusaaraka output folder", [replace(document, decisions=made)], warnings)


def _sentence(path: Path) -> str:
    return " ".join(read_text(path).split()) if path.is_file() else ""


def _decisions(pair: Pair, folder: Path, warn: Callable[[str], object]) -> list[Decision]:
    made: list[Decision] = []
    try:
        if (folder / "root.dat").is_file():
            made += analysis_decisions(pair, read_analysis(folder))
    except SangamError as error:
        warn(str(error) if str(folder) in str(error) else f"{folder}: {error}")
    for edit in made:
        if isinstance(edit, Edit):
            pair = replace(pair, english=Sentence.of(edit.text, edit.spans, edit.ids))
    try:
        made += _rows(pair, folder)
    except SangamError as error:
        warn(str(error))
    return made


def _rows(pair: Pair, folder: Path) -> list[Decision]:
    rows: dict[str, list[Link]] = {}
    for name in _TABLES:
        if (folder / name).is_file():
            rows |= read_table(folder / name)[1]
    if not any(rows.values()):
        return []
    english, hindi = _tokens(pair.english, folder, "E"), _tokens(pair.hindi, folder, "H")
    made: list[Decision] = []
    for label, links in rows.items():
        cells = dict.fromkeys(
            (source, target)
            for link in links
            for english_id, hindi_id in link.cells()
            for source in english.get(english_id, ())
            for target in hindi.get(hindi_id, ())
        )
        if label == _OWN_LINKS:
            made += [Confirm(*group) for group in link_groups(cells)]
        elif cells:
            # The suffix keeps a row apart from Sangam's own resource of the same name.
            made.append(OutsideOutput(f"{label} (Anusaaraka)", tuple(cells)))
    return made


def _tokens(sentence: Sentence, folder: Path, side: str) -> dict[int, list[int]]:
    """Our token ids for each of Anusaaraka's word ids."""
    path = folder / f"{side}_wordid-word_mapping.dat"
    if not path.is_file():
        ids = zip(word_ids(sentence.forms), sentence.ids, strict=True)
        return {word: [token] for word, token in ids if word}
    ours = [at for at, form in enumerate(sentence.forms) if not is_punctuation(form)]
    spellings = [letters_of(wx.encode(sentence.forms[at])) for at in ours]
    theirs = [letters_of(wx.encode(word)) for word in read_word_list(path, f"{side}_wordid-word")]
    tokens: dict[int, list[int]] = {}
    matcher = SequenceMatcher(None, spellings, theirs, autojunk=False)
    for _, start, end, their_start, their_end in matcher.get_opcodes():
        for at, word in _overlaps(spellings[start:end], theirs[their_start:their_end]):
            tokens.setdefault(their_start + word + 1, []).append(sentence.ids[ours[start + at]])
    return tokens


def _overlaps(ours: Sequence[str], theirs: Sequence[str]) -> list[tuple[int, int]]:
    """Which words of two runs are the same: divided otherwise, or else respelt one by one."""
    if "".join(ours) != "".join(theirs):
        if len(theirs) == 1:
            return [(at, 0) for at in range(len(ours))]
        return [(at, at) for at in range(len(ours))] if len(ours) == len(theirs) else []
    spans = [list(pairwise(accumulate(map(len, words), initial=0))) for words in (ours, theirs)]
    return [
        (at, word)
        for at, (start, end) in enumerate(spans[0])
        for word, (their_start, their_end) in enumerate(spans[1])
        if start < their_end and their_start < end
    ]

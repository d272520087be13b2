"""A lexicon from comparable corpora: reading what the user names, and proposing entries."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from app.proposals import propose
from app.workspace import Workspace
from models.corpus.pair import Language
from models.errors import SangamError, naming
from models.formats import deacc
from models.formats.writing import write_whole
from models.lexicon.bundled import meanings, senses
from models.lexicon.comparable.corpus import Corpus, Token
from models.lexicon.comparable.settings import Settings
from models.lexicon.comparable.texts import analysed_sentences
from models.lexicon.comparable.translations import Translations
from models.lexicon.entries import COMPARABLE, LexiconEntry
from models.progress import Progress
from models.text.files import read_lines
from models.text.keys import lookup_key
from models.text.recognition import decode_hindi, looks_hindi

_SAMPLED_TYPES = 2000

NOT_HINDI = "No entries were proposed: a project's lexicon takes only Hindi in Devanagari."


@dataclass(frozen=True)
class Search:
    corpora: Sequence[Path]
    """A DEACC folder; or the English, then the Hindi, each a file or a folder of them."""
    base: Path | None = None
    classic: bool = False
    forms: bool = False
    domain: str = ""
    """Of the entries proposed."""
    frequency: int = 0
    """The least count of a word; 0 leaves it to cooc.cfg or the default."""


@dataclass(frozen=True)
class Outcome:
    lines: list[str]
    """DEACC's output."""
    words: int
    proposed: int | None
    """None where there is no project, or the target language is not Hindi."""

    @property
    def summary(self) -> str:
        summary = f"Words with candidates: {len(self.lines):,} of {self.words:,}."
        if self.proposed is not None:
            summary += f" Entries proposed: {self.proposed:,}."
        return summary


def find_entries(
    workspace: Workspace | None, search: Search, output: Path | None, progress: Progress
) -> Outcome:
    """Writes DEACC's file if one is named, and proposes the likely entries to the project."""
    from models.lexicon.comparable.finding import find_translations

    if len(search.corpora) == 1:
        folder = deacc.read_folder(search.corpora[0])
        settings = deacc.read_settings(folder.settings) if folder.settings else Settings()
    else:
        english, hindi = map(_texts, search.corpora)
        folder = deacc.Folder(english, hindi, None, None)
        # Hindi often has a noun for an English verb, and the default method learns how often.
        settings = Settings(multithreading=True, cross_pos=not search.classic)
    settings = replace(settings, frequency=search.frequency or settings.frequency)
    base_file = search.base or folder.base
    read = [*folder.source, *folder.target, base_file, folder.settings]
    if output and output.resolve() in {path.resolve() for path in read if path}:
        raise SangamError(f"{output}: this file is part of the input; choose another name.")
    if output and not output.parent.is_dir():
        raise SangamError(f"{output}: cannot be written, as its folder does not exist.")
    base = deacc.read_base_lexicon(base_file) if base_file else _own_base(workspace)
    # The Hindi is the quicker to analyse, so a fault in either file is met early.
    target = _corpus(folder.target, Language.HINDI, progress)
    in_devanagari = _is_devanagari(target)
    if not base_file and not in_devanagari:
        raise SangamError(
            f"{target.name}: this is not Hindi in Devanagari, so a base lexicon is needed: "
            "a file with a source|target pair on each line."
        )
    if base_file and in_devanagari:
        base = _decoded(base_file, base)
    source = _corpus(folder.source, Language.ENGLISH, progress)
    found = find_translations(
        source, target, base, settings, progress, is_classic=search.classic, forms=search.forms
    )
    lines, proposed = list(deacc.output_lines(found)), None
    if output:
        write_whole(output, lines)
    if workspace and in_devanagari:
        proposed = propose(workspace, COMPARABLE, _entries(found, base, search.domain))
    return Outcome(lines, len(found), proposed)


def _texts(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    if files := [file for file in deacc.listing(path) if file.suffix.lower() == ".txt"]:
        return files
    raise SangamError(f"{path}: there is no .txt file in this folder.")


def _corpus(files: Sequence[Path], language: Language, progress: Progress) -> Corpus:
    def sentences() -> Iterator[list[Token]]:
        for file in files:
            progress(f"Reading {file.name}", 0, 0)
            lines = read_lines(file)
            if deacc.is_tagged(lines):
                yield from deacc.tagged_sentences(file, lines)
            else:
                lines = _checked(file, lines, language)
                yield from analysed_sentences(lines, language, f"Analysing {file.name}", progress)

    return Corpus.of(str(files[0] if len(files) == 1 else files[0].parent), sentences())


def _checked(file: Path, lines: list[str], language: Language) -> list[str]:
    if language is Language.HINDI:
        with naming(file):
            return decode_hindi(lines, ())
    if looks_hindi(lines):
        raise SangamError(f"{file}: this file is in Hindi; give the English first.")
    return lines


def _is_devanagari(corpus: Corpus) -> bool:
    forms = [token.form for token in corpus.types[:_SAMPLED_TYPES]]
    return 4 * sum("\u0900" <= form[0] <= "\u097f" for form in forms) > len(forms)


def _decoded(file: Path, base: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """A lexicon for Hindi text may be in WX."""
    english, typed = zip(*base, strict=True)
    if looks_hindi(english) and not looks_hindi(typed):
        raise SangamError(f"{file}: the Hindi comes first; each line must be English|Hindi.")
    with naming(file):
        return list(zip(english, decode_hindi(typed, english), strict=True))


def _own_base(workspace: Workspace | None) -> list[tuple[str, str]]:
    """The bundled dictionary with the project's accepted entries, less its rejected ones."""
    base = [(english, each.hindi) for english, known in senses().items() for each in known]
    if workspace:
        entries = workspace.project.lexicon()
        decided = {entry.key[:2] for entry in entries}
        base = [pair for pair in base if (pair[0], lookup_key(pair[1])) not in decided]
        knowledge = workspace.knowledge()
        base += [(each.english, each.hindi) for each in (*knowledge.lexicon, *knowledge.glossary)]
    return [pair for pair in base if pair[1]]


def _entries(
    found: Sequence[Translations], base: Sequence[tuple[str, str]], domain: str
) -> list[LexiconEntry]:
    """What neither the base nor the bundled dictionary has, the likeliest first."""
    known = {(lookup_key(english), lookup_key(hindi)) for english, hindi in base}
    entries = []
    for each in sorted((e for e in found if e.reason), key=lambda e: -e.candidates[0].score):
        english, hindi = (word.replace("_", " ") for word in (each.word, each.candidates[0].word))
        known.update((lookup_key(english), lookup_key(m.hindi)) for m in meanings(english))
        entry = LexiconEntry(english, hindi, each.pos, domain=domain, evidence=each.reason)
        if entry.key[:2] not in known and not hindi.isascii():
            entries.append(entry)
    return entries

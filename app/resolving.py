"""Resolves the pronouns of files: ICON columns, SSF or running text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from models.anaphora.enriching import enriched
from models.anaphora.resolver import Resolver
from models.anaphora.values import Chain, Mention, Resolution, Sentence
from models.corpus.pair import Language
from models.errors import SangamError
from models.formats.annotated import Annotated, Warn, in_devanagari
from models.formats.coreference import corefud_lines, icon_lines, icon_marks
from models.formats.icon import icon_chains, read_icon, refilled
from models.formats.kinds import Kind, kind_of
from models.formats.running_text import read_running_text
from models.formats.ssf import read_ssf, ssf_chains
from models.formats.writing import replacing
from models.progress import Progress, silent
from models.text.files import read_text, split_lines
from models.text.recognition import looks_english, looks_hindi
from models.text.sentences import split_sentences
from models.text.tokens import HINDI

TABLE_HEADER = "document sentence word pronoun type antecedent in_sentence confidence reasons"


@dataclass
class Text:
    """One document."""

    name: str
    sentences: list[Sentence]
    annotated: Annotated | None = None


@dataclass
class TextFile:
    path: Path
    texts: list[Text]
    icon_rows: Sequence[str] = ()
    """The lines of an ICON file, which are given back as they came."""

    def chains(self, text: Text, warn: Warn) -> list[Chain]:
        """Those that the file's annotators marked."""
        if not text.annotated:
            return []
        if self.icon_rows:
            return icon_chains(text.annotated, text.sentences, self.path, warn)
        return ssf_chains(text.annotated, text.sentences)


def read_file(path: Path, warn: Warn) -> TextFile:
    kind = kind_of(path)
    icon, annotated = kind is Kind.ICON, kind in (Kind.ICON, Kind.SSF)
    lines = split_lines((read_text if annotated else read_running_text)(path))
    if annotated:
        documents = (read_icon if icon else read_ssf)(lines, path, warn)
        texts = [Text(each.name, each.sentences(path), each) for each in documents]
    elif not looks_hindi(lines) and looks_english(lines):
        raise SangamError(f"{path}: this text looks like English; give Hindi text, ICON or SSF.")
    else:
        sentences = split_sentences("\n".join(in_devanagari(lines, path)), Language.HINDI)
        analysed = [enriched(HINDI.words(sentence)) for sentence in sentences]
        texts = [Text(path.name, analysed)] if analysed else []
    if not texts:
        raise SangamError(f"{path}: there is no sentence in this file.")
    return TextFile(path, texts, lines if icon else ())


def files_in(path: Path) -> list[Path]:
    """A folder's files, those of its subfolders too; a file stands for itself."""
    if not path.is_dir():
        return [path]
    shown = (p for p in path.rglob("*") if not any(n[0] == "." for n in p.relative_to(path).parts))
    if found := sorted(filter(Path.is_file, shown)):
        return found
    raise SangamError(f"{path}: there is no file in this folder.")


def train_on(folder: Path, base: Resolver, warn: Warn, progress: Progress = silent) -> Resolver:
    """A file with no chain is taken for one that nobody has annotated yet."""
    from models.anaphora.training import fully_labelled, train

    documents = []
    for path in files_in(folder):
        try:
            file = read_file(path, warn)
        except SangamError as error:
            if path == folder:
                raise
            warn(f"{error} It is passed over.")
            continue
        chained = [(text, chains) for text in file.texts if (chains := file.chains(text, warn))]
        documents += [fully_labelled(text.sentences, chains) for text, chains in chained]
        if not chained:
            warn(f"{path}: no chain is marked in this file, so nothing is learnt from it.")
    if not documents:
        raise SangamError(f"{folder}: there is no ICON or SSF file with chains here.")
    return train(documents, base, progress)


def load_resolver(path: Path) -> Resolver:
    try:
        return Resolver.from_bytes(path.read_bytes())
    except OSError as error:
        raise SangamError(f"{path}: cannot be read ({error.strerror}).") from error
    except ValueError as error:
        raise SangamError(f"{path}: {error}; make one with --train and --save.") from error


def save_resolver(resolver: Resolver, path: Path) -> None:
    with replacing(path) as (staged,):
        staged.write_bytes(resolver.to_bytes())


def resolved_lines(files: Sequence[TextFile], resolver: Resolver, form: str) -> Iterator[str]:
    """`form` is icon, conllu or table. The lines have no ends."""
    count = 0
    for file in files:
        resolved = [(text, resolver.resolve(text.sentences)) for text in file.texts]
        if form == "icon" and file.icon_rows:
            marks = {
                text.annotated.tokens[place.sentence][place.token].line: mark
                for text, resolution in resolved
                if text.annotated
                for place, mark in icon_marks(text.sentences, resolution.chains).items()
            }
            yield from refilled(file.icon_rows, marks)
            continue
        for text, resolution in resolved:
            count += 1
            yield from text_lines(text, resolution, form, count)


def text_lines(text: Text, resolution: Resolution, form: str, number: int) -> Iterator[str]:
    """Of the document with this number in the output, from 1."""
    if form == "table":
        yield from [TABLE_HEADER.replace(" ", "\t")] * (number == 1)
        yield from _table_rows(text, resolution)
    elif form == "conllu":
        yield from corefud_lines(text.name, text.sentences, resolution.chains, number)
    else:
        yield from icon_lines(text.name, text.sentences, resolution.chains)


def _table_rows(text: Text, resolution: Resolution) -> Iterator[str]:
    def words(mention: Mention) -> str:
        return " ".join(text.sentences[mention.sentence].forms[mention.start : mention.end])

    for anaphor in resolution.anaphors:
        pronoun, noun = anaphor.mention, anaphor.antecedent
        cells = (
            *(text.name, pronoun.sentence + 1, pronoun.head + 1, words(pronoun), anaphor.type),
            *((words(noun), noun.sentence + 1) if noun else ("", "")),
            *(f"{anaphor.confidence:.2f}", "; ".join(anaphor.reasons)),
        )
        yield "\t".join(map(str, cells))

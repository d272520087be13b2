"""The sample project."""

from pathlib import Path

from msgspec.structs import replace

from app.importing import add_documents
from models.bundled import DATA
from models.corpus.decisions import LexiconChange, RuleFileChange
from models.folders import data_folder
from models.formats.glossary.reading import read_glossary
from models.formats.parallel import read_parallel
from models.progress import silent
from models.store.project import SUFFIX, Project
from models.text.files import read_text

_ANNOTATOR = "Sangam"


def sample_path() -> Path:
    return data_folder().resolve() / f"Sample{SUFFIX}"


def sample_project() -> Path:
    """Made on first use. After that it is the linguist's, with whatever they have done in it."""
    path = sample_path()
    if not path.exists():
        partial = path.with_suffix(".partial")
        partial.unlink(missing_ok=True)
        folder = DATA / "sample"
        documents = [
            # The number in a file's name only gives the order.
            replace(read_parallel([file]), name=file.stem.partition(" ")[2])
            for file in sorted(folder.glob("*.tsv"))
        ]
        add_documents(partial, documents, _ANNOTATOR, silent)
        rules = [RuleFileChange(file.name, read_text(file)) for file in folder.glob("*.clp")]
        glossary = read_glossary([folder / "science.txt"], "sample")
        made = [(None, each) for each in (*rules, *map(LexiconChange, glossary.entries))]
        with Project(partial, annotator=_ANNOTATOR) as project:
            project.history.record("Add the sample's rules and terms", made)
        partial.replace(path)
    return path

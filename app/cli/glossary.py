"""Commands that bring glossaries into the lexicon, review its entries and export it."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from app.cli.console import Commands, Options, add_command, add_output, emit, progress, say
from models.errors import SangamError
from models.formats.glossary.catalogue import FORMATS, format_by_name

if TYPE_CHECKING:
    from models.lexicon.review import EntryFilter

_CONDITIONS = {
    "english": "entries with just this English",
    "hindi": "entries with just this Hindi",
    "search": "entries with words that begin so",
    "source": "entries from this source",
    "domain": 'entries of this domain; "" for those with none',
}


def register(commands: Commands) -> None:
    parser = add_command(commands, "import", _import, "PROJECT")
    parser.add_argument(
        "files",
        metavar="FILE",
        type=Path,
        nargs="+",
        help="English <> Hindi lines, CSV, TSV, XLSX, TBX, or Bharatavani's pages or their folder",
    )
    _add_import_options(parser)
    parser = add_command(commands, "fetch", _fetch, "PROJECT")
    parser.add_argument("id", metavar="ID", help="the number after did= in the pages' address")
    parser.add_argument("--skip", default="", metavar="LETTERS", help="letters with no words")
    parser.add_argument("--site", metavar="URL", help="another address of the site")
    parser.add_argument("--browser", type=Path, metavar="PROGRAM", help="Chrome or Chromium")
    parser.add_argument("--afresh", action="store_true", help="drop the pages fetched before")
    _add_import_options(parser)
    parser = add_command(commands, "export", _export, "PROJECT")
    parser.add_argument(
        "--format", choices=FORMATS, help="by default as the output's name ends, else tsv"
    )
    add_output(parser)
    _add_conditions(parser)
    parser = add_command(commands, "add", _add, "PROJECT")
    parser.add_argument("english", metavar="ENGLISH")
    parser.add_argument("hindi", metavar="HINDI", help="in Devanagari")
    parser.add_argument("--domain", default="", help="makes it a term of the Glossary column")
    for run in (_accept, _reject, _remove):
        _add_conditions(add_command(commands, run.__name__.lstrip("_"), run, "PROJECT"))


def _add_import_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--domain", default="", help="by default the one that the file gives, else its name")
    add("--proposed", action="store_true", help="the entries are to await review")
    add("--restore", action="store_true", help="bring back entries that were removed")
    add("--preview", action="store_true", help="print the entries, and change nothing")


def _add_conditions(parser: argparse.ArgumentParser) -> None:
    for name, description in _CONDITIONS.items():
        parser.add_argument(f"--{name}", metavar="TEXT", help=description)
    parser.add_argument("--status", choices=("proposed", "accepted", "rejected"))


def _wanted(options: Options) -> EntryFilter:
    from models.lexicon.entries import EntryStatus
    from models.lexicon.review import EntryFilter

    return EntryFilter(
        (options.search,) if (options.search or "").strip() else (),
        options.status and EntryStatus(options.status),
        options.source,
        options.domain,
        options.english,
        options.hindi,
    )


def _import(options: Options) -> None:
    """add a glossary's entries; what you have edited, rejected or removed stays so"""
    from app.annotator import login_name
    from app.glossaries import GlossaryImport, import_glossary, preview
    from models.formats.tsv import tsv_line

    request = GlossaryImport(options.files, options.domain, options.proposed, options.restore)
    if not options.preview:
        say(import_glossary(options.project, login_name(), request, progress).summary)
        return
    found = preview(options.project, request, progress)
    emit([tsv_line(["English", "Hindi", "Domain", "Outcome"])])
    emit(tsv_line([it.english, it.hindi, it.domain, outcome]) for it, outcome in found.rows)
    say(f"{found.format}: {found.summary} Nothing was changed.")


def _fetch(options: Options) -> None:
    """download a dictionary from Bharatavani, or go on with one, and import it"""
    from models.lexicon.bharatavani.fetching import fetch_pages
    from models.lexicon.bharatavani.request import SITE, Fetch
    from models.store.project import Project

    request = Fetch(options.id, options.site or SITE, options.skip, options.browser, options.afresh)
    Project(options.project).close()  # A mistyped name is better found before an hour's fetching.
    options.files = [fetch_pages(request, progress)]
    _import(options)


def _export(options: Options) -> None:
    """write the entries, or those that meet the conditions, or those that the corpus uses"""
    from app.lexicon_export import export_lexicon
    from app.workspace import Workspace

    format_ = options.format or format_by_name(options.output)
    with Workspace(options.project) as workspace:
        done = export_lexicon(workspace, format_, _wanted(options), options.output, progress)
    emit(done.text)
    say(f"{done.summary} {done.remark}".strip())


def _add(options: Options) -> None:
    """add one accepted entry"""
    from app.annotator import login_name
    from models.corpus.decisions import LexiconChange
    from models.lexicon.entries import LexiconEntry
    from models.lexicon.review import action_name, typed_entry
    from models.store.project import Project

    entry = typed_entry(LexiconEntry("", ""), options.english, options.hindi, options.domain)
    with Project(options.project, annotator=login_name()) as project:
        change = LexiconChange(entry)
        say(f"Done: {project.history.record(action_name('Add', [change]), [(None, change)]).name}.")


def _accept(options: Options) -> None:
    """accept the entries that meet every condition"""
    _judge("Accept", options)


def _reject(options: Options) -> None:
    """reject the entries that meet every condition"""
    _judge("Reject", options)


def _remove(options: Options) -> None:
    """remove the entries that meet every condition"""
    _judge("Remove", options)


def _judge(verb: str, options: Options) -> None:
    from app.annotator import login_name
    from app.entries import judge_all
    from models.lexicon.review import EntryFilter

    if (wanted := _wanted(options)) == EntryFilter():
        raise SangamError("Say which entries, as with --english, --source or --status.")
    say(f"Done: {judge_all(options.project, login_name(), verb, wanted, progress).name}.")

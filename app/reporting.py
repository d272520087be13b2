"""The HTML report, whose tables say what the window's grid says."""

from collections.abc import Iterable, Iterator, Sequence

from models.corpus.pair import Language
from models.corpus.status import status_of
from models.formats.export.entry import Entry
from models.formats.export.markup import HINDI_TAGS
from models.formats.export.report import ReportHead, ReportPair, report_text
from models.resources.protocol import ResourceInfo
from models.resources.suggestions import Suggestions
from models.text.scripts import Script
from widgets.grid_cells import Look, reference_cells, resource_cells
from widgets.shown import Shown
from widgets.signs import STATUS_NAMES, Mark

_SIGNS = {
    None: "",
    Mark.TICK: "✓",
    Mark.NEAR: "≈",
    Mark.CROSS: "✗",
    Mark.RING: "○",
    Mark.HALF: "◐",
    Mark.DOT: "●",
    Mark.ALERT: "!",
    Mark.UNEQUAL: "≠",
    Mark.DASH: "–",
}
_LOOKS = {look: number for number, look in enumerate(Look)}


def report(
    title: str, entries: Iterable[Entry], resources: Sequence[ResourceInfo], script: Script
) -> Iterator[str]:
    columns = [info for info in resources if info.name != Suggestions.info.name]
    head = ReportHead(
        [
            ("Hindi reference", "The words of the translation that the English word is linked to"),
            *((info.title, info.description) for info in columns),
        ],
        [(_SIGNS[look.value[0]], look.value[1], look.value[2]) for look in Look],
        {status.value: name for status, name in STATUS_NAMES.items()},
        HINDI_TAGS[script],
    )
    return report_text(title, head, (_pair(entry, columns) for entry in entries))


def _pair(entry: Entry, columns: Sequence[ResourceInfo]) -> ReportPair:
    shown = Shown(entry.pair, entry.results, entry.script)
    table = [reference_cells(shown), *(resource_cells(shown, info) for info in columns)]
    return ReportPair(
        entry.number,
        entry.document,
        status_of(entry.pair).value,
        entry.pair.annotation.note,
        [entry.text(language) for language in Language],
        entry.forms(Language.ENGLISH),
        entry.forms(Language.HINDI),
        [(each.link.english, each.link.hindi, each.state.decided) for each in shown.links],
        [[(cell.text, _LOOKS[cell.look]) for cell in cells] for cells in table],
    )

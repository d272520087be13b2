"""Finding entries in comparable corpora: a form, a job, and proposals in the lexicon."""

from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QComboBox, QSpinBox

from app.comparable import NOT_HINDI, Outcome, Search, find_entries
from app.window.desk import Desk
from models.errors import SangamError
from models.lexicon.entries import COMPARABLE
from widgets.file_field import FileField, existing_folder, new_file
from widgets.forms import Form

FINDING = "Finding entries"


class ComparableCorpora:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._last = Search(())
        desk.frame.add_action("Lexicon", "Find entries in comparable corpora…", self._ask)

    def _ask(self) -> None:
        last = self._last
        form = Form(
            self._desk.frame,
            "Find entries in comparable corpora",
            "Give English and Hindi texts on one subject. They need not translate each other; "
            "the more text, the better. Likely translations are proposed in the lexicon, "
            "in place of those that the last search left undecided.",
            "Find",
        )
        kind = QComboBox()
        form.add("Texts", kind)
        kinds = {
            "An English file and a Hindi file": {"English": FileField(), "Hindi": FileField()},
            "Two folders of .txt files": {
                name: FileField(choose=existing_folder)
                for name in ("English folder", "Hindi folder")
            },
            "A DEACC folder": {"Folder": FileField(choose=existing_folder)},
        }
        for fields in kinds.values():
            for name, field in fields.items():
                form.add(name, field)

        def show_fields(chosen: str) -> None:
            for title, fields in kinds.items():
                for field in fields.values():
                    form.fields.setRowVisible(field, title == chosen)

        kind.currentTextChanged.connect(show_fields)
        kind.addItems(list(kinds))
        if last.corpora:
            kind.setCurrentIndex(2 if len(last.corpora) == 1 else int(last.corpora[0].is_dir()))
            for field, path in zip(kinds[kind.currentText()].values(), last.corpora, strict=True):
                field.line.setText(str(path))
        next(iter(kinds[kind.currentText()].values())).setFocus()
        base = FileField(last.base, hint="optional: a file of English|Hindi lines")
        form.add("Base lexicon", base)
        frequency = QSpinBox(maximum=9999, value=last.frequency)
        frequency.setSpecialValueText("3, or as in cooc.cfg")
        form.add("Least frequency", frequency)
        domain = form.add_text("Domain", last.domain)
        output = FileField(choose=new_file, hint="optional: all candidates, in DEACC's format")
        form.add("Save as", output)
        classic = QCheckBox("Use DEACC's classic method, which is less accurate")
        forms = QCheckBox("Word forms, not lemmas")
        for box, checked in (classic, last.classic), (forms, last.forms):
            box.setChecked(checked)
            form.fields.addRow("", box)

        def start() -> None:
            corpora = [_existing(*named) for named in kinds[kind.currentText()].items()]
            base_file = base.path() and _existing("Base lexicon", base)
            if (saved := output.path()) and saved.is_file():
                raise SangamError(f"{saved} exists already; choose another name.")
            method = classic.isChecked(), forms.isChecked()
            self._last = search = Search(corpora, base_file, *method, domain(), frequency.value())
            self._desk.jobs.start(FINDING, find_entries, search, saved, done=self._found)

        form.ask(start)

    def _found(self, outcome: Outcome) -> None:
        if outcome.proposed is None:
            self._desk.frame.inform(f"{outcome.summary} {NOT_HINDI}")
        else:
            self._desk.entries_wanted.emit(COMPARABLE)
            self._desk.frame.say(outcome.summary)


def _existing(name: str, field: FileField) -> Path:
    if (path := field.path()) is None:
        raise SangamError(f"Fill in “{name}”.")
    if not path.exists():
        raise SangamError(f"{path}: there is no such file or folder.")
    return path

"""The Translate tab: a new sentence by every system, and its post-edit."""

from functools import partial

from app.translation import translating
from app.window.translation.page import LANE, TranslationPage
from models.errors import SangamError
from models.store.history import Change
from models.translation.kinds import GLOSS_TITLE, Kind
from models.translation.offer import Offer
from models.translation.post_edits import PostEdit
from widgets.forms import Form
from widgets.translate_panel import POST_EDITED, TranslatePanel

_WAITING = "…"


class TranslateTab:
    def __init__(self, page: TranslationPage) -> None:
        self._page, self._desk, desk = page, page.desk, page.desk
        self._english = ""
        self._offers: dict[str, Offer] = {}
        self._edits: list[PostEdit] | None = None
        self.panel = panel = TranslatePanel()
        page.add_tab("Translate", panel, "Translate a sentence", "Ctrl+Shift+T")
        lists = panel.table, panel.edit_list
        page.add_tool(panel.tools, "Post-edit the translation…", self._post_edit, "E", *lists)
        page.add_tool(panel.tools, "Remove the post-edit", self._remove, "Del", *lists)
        desk.frame.add_action("Export", "Post-edits…", self._export)
        for signal in (panel.english.returnPressed, panel.go.clicked):
            signal.connect(self._typed)
        for table in lists:
            table.activated.connect(lambda: desk.frame.attempt(self._post_edit))
        panel.edit_list.selectionModel().currentRowChanged.connect(self._edit_chosen)
        page.looked_at.connect(self._show)
        page.systems_changed.connect(self._translate)
        desk.opened.connect(self._opened)
        desk.changed.connect(self._changed)
        desk.script_changed.connect(self._show)

    def _opened(self) -> None:
        self._english, self._offers, self._edits = "", {}, None
        self.panel.english.clear()
        self._show()

    def _changed(self, change: Change) -> None:
        if change.touches(PostEdit):
            self._edits = None
            self._show()

    def _typed(self) -> None:
        try:
            self._english = translating.checked_sentence(self.panel.english.text())
        except SangamError as error:
            self._desk.frame.say(str(error))
        else:
            self._translate()
            self.panel.table.setFocus()

    def _edit_chosen(self) -> None:
        edit = self.panel.edits.at(self.panel.edit_list.currentIndex())
        if edit and edit.english != self._english and self.panel.edit_list.hasFocus():
            self._english = edit.english
            self.panel.english.setText(edit.english)
            self._translate()
            self.panel.table.selectRow(0)

    def _translate(self) -> None:
        if not (self._english and self._desk.is_open):
            return
        kinds: dict[str, Kind | None] = {it.kind.title: it.kind for it in self._page.in_use}
        kinds[GLOSS_TITLE] = None
        self._offers = {title: Offer(title, error=_WAITING) for title in kinds}
        # The question asked last is answered first.
        for title, kind in reversed(kinds.items()):
            done = partial(self._arrived, self._english)
            self._desk.jobs.ask(LANE, title, translating.offer, self._english, kind, done=done)
        self._show()

    def _arrived(self, english: str, offer: Offer) -> None:
        if english == self._english and offer.system in self._offers:
            self._offers[offer.system] = offer
            self._show()

    def _edit(self) -> PostEdit | None:
        return next((it for it in self._edits or () if it.english == self._english), None)

    def _show(self) -> None:
        if not self._page.is_on_view(self.panel):
            return
        if self._edits is None:
            self._edits = translating.post_edits(self._desk.project)[::-1]
            self.panel.edits.show_rows(self._edits)
        own = [Offer(POST_EDITED, hindi=edit.hindi or "")] if (edit := self._edit()) else []
        self.panel.show_offers([*own, *self._offers.values()], self._desk.script)
        self.panel.point_at(edit)

    def _post_edit(self) -> None:
        desk, english, offer, edit = self._desk, self._english, self.panel.offer(), self._edit()
        if not offer or offer.error:
            desk.frame.say("Select a translation first.")
            return
        own = edit if offer.system == POST_EDITED else None
        effect = (
            f"Saving replaces your post-edit: {edit.hindi}"
            if edit and not own
            else "It stays as you write it, whatever the systems learn."
        )
        form = Form(desk.frame, "Post-edit", f"{english}\n{effect}")
        hindi = form.add_text("Hindi", offer.hindi, script=desk.script, long=True)

        def save() -> None:
            if not (text := " ".join(hindi().split())):
                raise SangamError("Type the Hindi, or cancel.")
            made = PostEdit(english, text, own.system if own else offer.system)
            if made != edit:
                desk.record("Post-edit translation", [(None, made)])
            self.panel.table.selectRow(0)

        form.ask(save)

    def _remove(self) -> None:
        if self._edit():
            self._desk.record("Remove post-edit", [(None, PostEdit(self._english, None))])
        else:
            self._desk.frame.say("This sentence has not been post-edited.")

    def _export(self) -> None:
        self._page.export("post-edits", "{project}-post-edits.tsv", translating.save_post_edits)

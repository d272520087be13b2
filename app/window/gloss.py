"""The gloss dock: the layers of the pair on view, their post-editing and their export."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt

from app import glossing
from app.window.browsing import Browsing
from app.window.desk import LIVE_LANE, Desk
from app.window.paths import ask_where_to_save
from models.corpus.pair import Pair, Sentence
from models.gloss.choice import POST_EDIT
from models.gloss.edits import GlossEdit, Layer
from models.gloss.layers import Layers, Piece
from widgets.forms import Form
from widgets.gloss_panel import GlossPanel

# For each layer: what one piece of it is called, its key, and what an edit of it does.
_LAYERS = {
    Layer.WORDS: ("word", "W", "Give the root form: the later layers inflect it."),
    Layer.GROUPS: ("group", "G", "It goes into the sentence as you write it."),
    Layer.SENTENCE: ("sentence", "S", "It stays as you write it, whatever else changes."),
}


class GlossDock:
    def __init__(self, desk: Desk, browsing: Browsing) -> None:
        self._desk, frame = desk, desk.frame
        self._glossed: tuple[int, Sentence] | None = None
        self.panel = panel = GlossPanel()
        self.dock = frame.add_dock(
            "Gloss", panel, Qt.DockWidgetArea.BottomDockWidgetArea, "Ctrl+Shift+G"
        )
        add = partial(frame.add_action, frame.menus["Edit"].addMenu("Gloss"), within=(panel,))
        buttons = []
        for layer, (name, key, _) in _LAYERS.items():
            buttons.append(add(f"Post-edit {name}…", partial(self._ask, layer), key))
            buttons[-1].setIconText(f"Edit {name} ({key})")
        buttons.append(add("Remove post-edit", self._restore, "Del"))
        buttons[-1].setIconText("Remove edit (Del)")
        panel.add_buttons(buttons)
        frame.add_action("Export", "Gloss…", self._export)
        panel.table.activated.connect(lambda: self._ask(panel.layer()))
        panel.word_chosen.connect(desk.select_word)
        self.dock.visibilityChanged.connect(self._refresh)
        for signal in (desk.opened, desk.shown_changed, desk.changed):
            signal.connect(self._refresh)
        desk.selection_changed.connect(self._follow)

    def _current(self) -> tuple[int, Sentence] | None:
        shown = self._desk.shown
        return (shown.pair.id, shown.pair.english) if shown and self.dock.isVisible() else None

    def _refresh(self) -> None:
        current = self._current()
        if current != self._glossed or not current:
            self._show(None, Layers())
        if current:
            self._desk.jobs.ask(
                LIVE_LANE, "gloss", glossing.layers_of, [current[0]], done=self._arrived
            )

    def _arrived(self, found: list[tuple[Pair, Layers]]) -> None:
        ((pair, layers),) = found
        if (pair.id, pair.english) == self._current():
            self._show(self._current(), layers)

    def _show(self, glossed: tuple[int, Sentence] | None, layers: Layers) -> None:
        self._glossed = glossed
        self.panel.show_gloss(glossed[1].forms if glossed else (), layers, self._desk.script)
        self._follow()

    def _follow(self) -> None:
        if self._glossed:
            self.panel.show_selection(self._desk.selection.english)

    def _ask(self, layer: Layer) -> None:
        desk, glossed, piece = self._desk, self._glossed, self.panel.piece(layer)
        if not glossed or not piece:
            desk.frame.say("Select a word of the gloss first.")
            return
        name, _, effect = _LAYERS[layer]
        source = glossed[1].phrase(piece.english) or glossed[1].text
        form = Form(desk.frame, f"Post-edit {name}", f"{source}\n{effect}")
        hindi = form.add_text("Hindi", piece.hindi, script=desk.script, long=not piece.english)
        form.ask(lambda: self._record(glossed, layer, piece, " ".join(hindi().split())))

    def _restore(self) -> None:
        layer = self.panel.layer()
        piece = self.panel.piece(layer)
        if self._glossed and piece and piece.origin == POST_EDIT:
            self._record(self._glossed, layer, piece, None)
        else:
            self._desk.frame.say(f"This {_LAYERS[layer][0]} has not been post-edited.")

    def _record(
        self, glossed: tuple[int, Sentence], layer: Layer, piece: Piece, hindi: str | None
    ) -> None:
        sentence_id, english = glossed
        edit = GlossEdit(layer, tuple(english.ids[at] for at in piece.english), hindi)
        name = "Remove post-edit" if hindi is None else f"Post-edit {_LAYERS[layer][0]}"
        self._desk.record(name, [(sentence_id, edit)])

    def _export(self) -> None:
        desk = self._desk

        def start(path: Path) -> None:
            desk.jobs.start(
                "Exporting the gloss",
                glossing.save_gloss,
                path,
                done=lambda _: desk.frame.say(f"Exported the gloss to {path}."),
            )

        ask_where_to_save(desk, "Export the gloss", "{project}-gloss.tsv", start)

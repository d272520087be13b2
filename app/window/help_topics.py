"""Which part of the manual tells of each page, dock, tab and dialog."""

from collections.abc import Iterator

from PySide6.QtWidgets import QApplication, QDialog, QDockWidget, QTabWidget, QWidget

from widgets.frame import Frame, lineage

FIRST_PAGE = "README.md"

VIEWS = {
    "Sentence": "linking.md",
    "Sentence list": "linking.md#the-sentence-list-and-the-corpus-view",
    "Corpus": "linking.md#the-sentence-list-and-the-corpus-view",
    "Side by side": "sentence-editor.md",
    "Lexicon": "lexicon.md#the-lexicon-page",
    "Senses": "senses.md",
    "Translation": "translation.md#translating-and-post-editing",
    "Translation › Systems": "translation.md#training",
    "Translation › Attention": "translation.md#columns-and-attention",
    "Translation › Evaluation": "translation.md#evaluation",
    "Chains": "chains.md",
    "Team": "teams.md",
    "Team › Agreement": "teams.md#agreement",
    "Team › Progress": "teams.md#progress",
    "Rules": "rules.md",
    "Rules › ": "rules.md#the-laboratory",
    "Anchor layer": "anchor-layer.md",
    "Word pairs": "lexicon.md#word-pairs",
    "Concordance": "concordance.md",
    "Analysis": "analysis.md",
    "Gloss": "meanings.md#the-three-layers",
    "Rule advice": "rule-advice.md",
    "Scores": "resources.md#scores",
    "Rounds": "statistical.md#rounds",
}
"""By how the titles from the window inwards begin; the longest match counts."""

DIALOGS = {
    "Import": "importing.md",
    "Update": "sentence-editor.md#updating-from-a-revised-file",
    "Export": "exporting.md",
    "Restore a backup": "safety.md#restoring",
    "Accept suggestions unseen": "linking.md#the-sentence-list-and-the-corpus-view",
    "Give out a part": "teams.md#giving-out-a-part",
    "Install the encoder": "encoder.md",
    "Add another system": "resources.md#another-system-as-a-column",
    "Remove a column": "resources.md#another-system-as-a-column",
    "Transliterate": "transliteration.md",
    "New entry": "lexicon.md",
    "Import a glossary": "lexicon.md#importing-a-glossary",
    "Fetch a dictionary": "lexicon.md#fetching-from-bharatavani",
    "Export the lexicon": "lexicon.md#exporting",
    "Import an Anusaaraka dictionary": "meanings.md#anusaarakas-dictionaries",
    "Imported dictionaries": "meanings.md#anusaarakas-dictionaries",
    "Find terms": "terms.md",
    "Find entries in comparable": "comparable-corpora.md#in-the-window",
    "Cluster a word list": "senses.md#word-lists",
    "New rule file": "rules.md#files",
    "Two versions of": "rules.md#folders",
    "Pin the meaning": "rules.md#the-laboratory",
    "Commands and keys": "keyboard.md",
}
"""Any other dialog is about the view that it was opened from."""


def _titles(widget: QWidget) -> Iterator[str]:
    """Of the dock and the tabs that it is in, outermost first."""
    for each in reversed(list(lineage(widget))):
        if isinstance(each, QDockWidget):
            yield each.windowTitle()
        elif isinstance(each, QTabWidget):
            yield each.tabText(each.currentIndex())


def _look_up(title: str, topics: dict[str, str]) -> str | None:
    start = max((each for each in topics if title.startswith(each)), key=len, default=None)
    return start and f"docs/{topics[start]}"


def topic_of(frame: Frame) -> str:
    """For the open dialog, else for the view with the focus, else for the page on view."""
    dialog, page = QApplication.activeWindow(), frame.pages.currentWidget()
    if isinstance(dialog, QDialog) and (topic := _look_up(dialog.windowTitle(), DIALOGS)):
        return topic
    for view in (frame.focusWidget(), page):
        if view and view.isVisible() and (topic := _look_up(" › ".join(_titles(view)), VIEWS)):
            return topic
    return FIRST_PAGE

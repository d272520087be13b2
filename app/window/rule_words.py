"""The sentence on view as rules see it."""

from app.pipeline import evidence_of
from app.window.desk import Desk
from models.corpus.decisions import FactsChoice
from models.corpus.pair import Language
from models.formats.clips_facts import Fact
from models.lexicon.citing import citation
from models.resources.antecedents import Antecedents
from models.resources.protocol import Knowledge
from models.store.history import Change
from models.text.tokens import word_ids
from rules.completion import AtHand
from rules.drafting import word_of
from rules.evidence import facts_of
from rules.file_names import is_file_name
from rules.folders import SUFFIX
from rules.senses import WORD_FACTS
from widgets.shown import Shown


class Words:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._made_from: object = None
        self._facts: list[Fact] = []
        desk.opened.connect(self._forget)
        desk.changed.connect(self._changed)

    @property
    def facts(self) -> list[Fact]:
        shown = self._desk.shown
        if shown is None:
            return []
        antecedents = shown.results.outputs.get(Antecedents.info.name)
        if (sources := (shown.pair, shown.results.analysis, antecedents)) != self._made_from:
            self._made_from, self._facts = sources, self._facts_of(shown)
        return self._facts

    def load(self, name: str) -> bool:
        """Whether they load the file of this name."""
        return bool(self._loading(name))

    def at(self, position: int | None) -> Fact | None:
        """The fact that names the word there. Punctuation has none."""
        shown = self._desk.shown
        id_ = word_ids(shown.pair.english.forms)[position] if shown and position is not None else 0
        return word_of(self.facts, id_) if id_ else None

    def file_at(self, position: int | None) -> str:
        word = self.at(position)
        return name if word and is_file_name(name := f"{word[-1]}{SUFFIX}") else ""

    def spelling(self, id_: int) -> str:
        written = (fact[-1] for fact in self.facts if fact[:2] == ("id-word", id_))
        return str(next(written, id_))

    def meanings(self, position: int | None) -> list[str]:
        """The Hindi that a word is linked to, then what the resources propose for it."""
        shown, found = self._desk.shown, []
        if shown is None:
            return []
        if linked := shown.link_at(Language.ENGLISH, position):
            hindi, analysis = linked.link.hindi, shown.results.analysis
            cited = citation(analysis.hindi, hindi) if analysis else shown.pair.hindi.phrase(hindi)
            found.append(linked.intended or cited)
        for name, output in shown.results.outputs.items():
            if name != Antecedents.info.name:
                found += [each.meaning for each in output.proposals if each.english == (position,)]
        return list(dict.fromkeys(filter(None, found)))

    def at_hand(self, name: str) -> AtHand:
        """The meanings of the file's own word come first."""
        shown = self._desk.shown
        if shown is None:
            return AtHand()
        own, ids = self._loading(name), word_ids(shown.pair.english.forms)
        hindi = [each for at, id_ in enumerate(ids) if id_ in own for each in self.meanings(at)]
        if analysis := shown.results.analysis:
            hindi += [word.lemma for word in analysis.hindi if word.pos != "PUNCT"]
        return AtHand(self.facts, hindi)

    def _loading(self, name: str) -> set[str | int]:
        return {it[1] for it in self.facts if it[0] in WORD_FACTS and f"{it[-1]}{SUFFIX}" == name}

    def _changed(self, change: Change) -> None:
        if change.touches(FactsChoice):
            self._forget()

    def _forget(self) -> None:
        self._made_from = None

    def _facts_of(self, shown: Shown) -> list[Fact]:
        if shown.results.analysis:
            choice = self._desk.project.latest(FactsChoice)
            knowledge = Knowledge(imported_facts=choice is None or choice.imported)
            return facts_of(evidence_of(shown.pair, shown.results), knowledge)
        forms = shown.pair.english.forms
        numbered = zip(word_ids(forms), forms, strict=True)
        return [("id-word", id_, form.lower()) for id_, form in numbered if id_]

"""What a linguist can decide. These are stored as JSON, so tags and field names are a file format.

Decisions name tokens by id, never by position: they must hold when the text around them changes.
"""

from collections.abc import Hashable

from msgspec import Struct

from models.analysis.words import Word
from models.corpus.pair import Language, WordCorrection
from models.lexicon.entries import DictionaryFile, LexiconEntry
from models.text.tokens import Span

Ids = tuple[int, ...]


class Verdict(Struct, frozen=True):
    """A decision as the answer to a question, in words for whoever adjudicates."""

    subject: str
    answer: str
    words: tuple[Language, Ids] | None = None
    """The tokens that it is about."""
    key: Hashable = None
    """Tells questions apart where the subject, being for the eye, does not."""
    denies: bool = False
    """Whether it only rules the answer out."""

    @property
    def question(self) -> Hashable:
        return self.subject if self.key is None else self.key, self.words

    def bears_on(self, other: Verdict) -> bool:
        return self.answer == other.answer or not (self.denies or other.denies)

    def contradicts(self, other: Verdict) -> bool:
        return self.bears_on(other) and (self.answer, self.denies) != (other.answer, other.denies)


class Decision(Struct, frozen=True, omit_defaults=True, tag_field="kind"):
    """A feature may define kinds of its own, and read them back with `Project.decisions`."""

    @classmethod
    def kind(cls) -> str:
        return str(cls.__struct_config__.tag)

    def verdict(self) -> Verdict | None:
        """For a kind that replaces earlier answers. Two that differ, given apart, are a dispute.

        Decisions with none simply add up when files are merged. Links are compared in `replay`.
        """
        return None


def known_kinds() -> dict[str, type[Decision]]:
    """A feature's own kind is among them once its module has been imported."""
    return {each.kind(): each for each in Decision.__subclasses__()}


def _pronoun(hindi: Ids, answer: str, *, denies: bool = False) -> Verdict:
    return Verdict("Antecedent", answer, (Language.HINDI, tuple(sorted(hindi))), denies=denies)


class Confirm(Decision, frozen=True, tag="confirm"):
    """Links these tokens, taking them out of earlier links. An empty side: no counterpart."""

    english: Ids
    hindi: Ids


class AcceptInBulk(Decision, frozen=True, tag="accept-in-bulk"):
    """Links accepted for their confidence, unseen. Nothing learns from them."""

    links: tuple[tuple[Ids, Ids], ...]


class Flag(Decision, frozen=True, tag="flag"):
    """What is left here of a link in a pair that this one replaced: to be checked again."""

    english: Ids
    hindi: Ids


class Reject(Decision, frozen=True, tag="reject"):
    english: Ids
    hindi: Ids


class Reopen(Decision, frozen=True, tag="reopen"):
    """Makes these tokens undecided again."""

    english: Ids
    hindi: Ids


class WrongReference(Decision, frozen=True, tag="wrong-reference"):
    english: Ids
    hindi: Ids
    meaning: str


class BadPair(Decision, frozen=True, tag="bad-pair"):
    bad: bool


class Note(Decision, frozen=True, tag="note"):
    text: str
    adds: bool = False
    """Whether it stands beside the pair's earlier notes, not in their place."""


class Edit(Decision, frozen=True, tag="edit"):
    """One side's new text and tokens."""

    language: Language
    text: str
    spans: tuple[Span, ...]
    ids: Ids
    successors: dict[int, Ids]
    """For each token that is gone, those that stand in its place."""

    def verdict(self) -> Verdict:
        tokens = " | ".join(self.text[start:end] for start, end in self.spans)
        return Verdict(f"{self.language.title()} text", f"{self.text}\nTokens: {tokens}")


class CorrectWord(Decision, frozen=True, tag="correct-word"):
    """Replaces any earlier correction of the token."""

    correction: WordCorrection

    def verdict(self) -> Verdict:
        word = self.correction
        parts = {"lemma": word.lemma, "tag": word.pos, "relation": word.relation}
        said = [f"{name} {value}" for name, value in parts.items() if value is not None]
        said += [] if word.head is None else [f"head token {word.head + 1}"]
        return Verdict("Analysis", ", ".join(said) or "As analysed", (word.language, (word.token,)))


class ImportedWords(Decision, frozen=True, tag="imported-words"):
    """An analysis to use instead of the analyser's, for as long as the side has these tokens."""

    language: Language
    ids: Ids
    words: tuple[Word, ...]


class ImportedFacts(Decision, frozen=True, tag="imported-facts"):
    """Anusaaraka's own facts, by word ids, for as long as the English has these tokens."""

    ids: Ids
    facts: tuple[tuple[str | int, ...], ...]


class OutsideOutput(Decision, frozen=True, tag="outside-output"):
    """Another system's links or its translation."""

    system: str
    cells: tuple[tuple[int, int], ...] = ()
    translation: str = ""


class Mention(Decision, frozen=True, tag="mention"):
    """Gives Hindi tokens a key, by which a pronoun anywhere in the document can point to them.

    The key is made of the sentence's uid and the tokens' ids, so two people who choose the same
    antecedent write the same decisions. It stays as it is when the words move to another pair.
    """

    hindi: Ids
    key: str
    flagged: bool = False

    def verdict(self) -> Verdict:
        return Verdict("Mention", "", (Language.HINDI, self.hindi), self.key)


class Refer(Decision, frozen=True, tag="refer"):
    """What a pronoun, or a noun phrase, stands for. Replaces the last word on these tokens."""

    hindi: Ids
    antecedent: str | None
    """The key of a `Mention`; None says that there is no antecedent."""
    flagged: bool = False

    def verdict(self) -> Verdict:
        return _pronoun(self.hindi, self.antecedent or "No antecedent")


class RejectAntecedent(Decision, frozen=True, tag="reject-antecedent"):
    hindi: Ids
    antecedent: str

    def verdict(self) -> Verdict:
        return _pronoun(self.hindi, self.antecedent, denies=True)


class ReopenPronoun(Decision, frozen=True, tag="reopen-pronoun"):
    """Leaves these tokens to the resolver again."""

    hindi: Ids

    def verdict(self) -> Verdict:
        return _pronoun(self.hindi, "Undecided")


class DoubtfulBead(Decision, frozen=True, tag="doubtful-bead"):
    """The sentence aligner was unsure that this pair's two sides belong together."""

    confidence: float


class ConfirmBead(Decision, frozen=True, tag="confirm-bead"):
    """The linguist says that this pair's two sides belong together."""


class Retire(Decision, frozen=True, tag="retire"):
    """Takes the pair out of its document, and every decision on it out of force."""


class Insert(Decision, frozen=True, tag="insert"):
    """Puts a pair that was not imported with its document into it."""


class Revise(Decision, frozen=True, tag="revise"):
    """How the file of a document differs from its version before."""

    document: str
    """Its uid, in hexadecimal."""
    patches: tuple[tuple[int, int, tuple[tuple[str, str], ...]], ...]
    """Each the start and end of some lines, and the English and Hindi in their place."""

    def verdict(self) -> Verdict:
        # Two updates differ in the pairs that they make, and are adjudicated there.
        return Verdict("Update", "", key=self.document)


class OutsideSystem(Decision, frozen=True, tag="outside-system"):
    name: str
    present: bool


class LexiconChange(Decision, frozen=True, tag="lexicon"):
    entry: LexiconEntry
    present: bool = True

    def verdict(self) -> Verdict:
        entry = self.entry
        said = filter(None, (entry.status.title(), entry.pos, entry.sense))
        answer = ", ".join(said) if self.present else "Removed"
        return Verdict(f"Lexicon: {entry.english} = {entry.hindi}", answer, key=entry.key)


class RuleFileChange(Decision, frozen=True, tag="rule-file"):
    name: str
    text: str | None
    """None where the file is deleted."""

    def verdict(self) -> Verdict:
        return Verdict(f"Rule file {self.name}", "Deleted" if self.text is None else self.text)


class DictionaryFileChange(Decision, frozen=True, tag="dictionary-file"):
    file: DictionaryFile
    present: bool

    def verdict(self) -> Verdict:
        answer = f"{self.file.role}\n{self.file.text}" if self.present else "Removed"
        return Verdict(f"Dictionary {self.file.name}", answer)


class AnchorRulesChange(Decision, frozen=True, tag="anchor-rules"):
    text: str | None
    """None for the shipped rules."""

    def verdict(self) -> Verdict:
        return Verdict("Anchor rules", "The shipped rules" if self.text is None else self.text)


class SystemRulesChoice(Decision, frozen=True, tag="system-rules"):
    folder: str | None
    """None for the shipped rules."""


class FactsChoice(Decision, frozen=True, tag="facts-choice"):
    imported: bool
    """Whether rules run on imported facts, where a sentence has them."""

    def verdict(self) -> Verdict:
        return Verdict("Facts for the rules", "Imported" if self.imported else "Sangam's own")


LinkDecision = Confirm | Reject | Reopen | WrongReference | BadPair | Edit | Retire
"""What the resources learn from."""
StatusDecision = LinkDecision | AcceptInBulk | Flag | Note
ChainDecision = Mention | Refer | RejectAntecedent | ReopenPronoun
PairDecision = (
    StatusDecision | CorrectWord | ImportedWords | ImportedFacts | OutsideOutput | ChainDecision
)
"""What `replay` knows."""

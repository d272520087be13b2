"""What every resource declares, receives and returns."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from typing import Protocol, runtime_checkable

from msgspec import Struct

from models.analysis.words import Analysis
from models.chains.values import Context
from models.corpus.pair import Pair
from models.lexicon.entries import DictionaryFile, Entry, LexiconEntry
from models.progress import Progress


class Input(Enum):
    """What a resource reads besides the tokens. Its output goes stale when one changes."""

    ANALYSIS = "analysis"
    DECISIONS = "decisions"
    LEXICON = "lexicon"
    DICTIONARIES = "dictionaries"
    RULES = "rules"
    """The word sense rules, provisional and system, and which facts they run on."""
    ANCHOR_RULES = "anchor rules"
    CONTEXT = "context"
    """What the document says of the pair. That is dear, so it is read only where it is needed."""
    VOTERS = "voters"
    """The output of every resource that has a vote, and the analysis once there is one."""


class ResourceInfo(Struct, frozen=True, kw_only=True):
    name: str
    title: str
    description: str
    csv_label: str
    """Its row in Anusaaraka's All_Resources.csv."""
    version: int = 1
    """Raised whenever the same inputs could give another output."""
    inputs: frozenset[Input] = frozenset()
    reads: tuple[str, ...] = ()
    """Names of other resources whose output it needs."""
    vote: float = 0.5
    """Its weight in the suggestions; zero for what is derived from the other resources."""
    trusted: bool = True
    """Whether its proposals make anchors."""
    supervised: bool = False
    """Whether, as a learner, it has no use for pairs without decisions or guesses."""
    annotates: bool = False
    """Whether a meaning says something of the reference's words, and is shown after them."""


class Proposal(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """Hindi for some English tokens. Several for the same tokens are alternatives, best first."""

    english: tuple[int, ...]
    """None at all for a translation of the whole sentence."""
    hindi: tuple[int, ...]
    """Positions in the reference; none where the meaning is not found there."""
    score: float = 1.0
    meaning: str = ""
    """The resource's own Hindi words, if it has any."""
    origin: str = ""
    """Where the proposal came from, such as `bank.clp:bank2`."""


class Output(Struct, frozen=True, array_like=True, omit_defaults=True):
    """One resource's word on one pair."""

    proposals: tuple[Proposal, ...] = ()
    error: str = ""
    grid: bytes = b""
    """A similarity for every two words of the pair, if it has any: see `models.resources.grid`."""
    details: bytes = b""
    """What else it hands on to the resources that read it."""
    failed: tuple[int, ...] = ()
    """The English words that the error concerns, if not all."""


class Knowledge(Struct, frozen=True):
    """What the linguist has told the project as a whole."""

    lexicon: tuple[Entry, ...] = ()
    """The accepted entries with no domain, newest first."""
    glossary: tuple[LexiconEntry, ...] = ()
    """Those with a domain."""
    rule_files: Mapping[str, str] = {}
    """The provisional rules: each file's name, such as `bank.clp`, and its text."""
    system_rules: str | None = None
    """A folder of Anusaaraka's rules, to use in place of the shipped system rules."""
    imported_facts: bool = True
    """Whether rules run on Anusaaraka's own facts, where a sentence has them."""
    dictionaries: tuple[DictionaryFile, ...] = ()
    """Newest first."""
    anchor_rules: str | None = None
    """The linguist's text of the anchor layer, in place of the shipped one."""


NO_ANALYSIS = Analysis((), ())
"""What a resource that does not insist on the analysis gets until there is one."""


class Evidence(Struct):
    """A pair with what is known of it so far. A resource reads only what it declared."""

    pair: Pair
    analysis: Analysis = NO_ANALYSIS
    outputs: dict[str, Output] = {}
    context: Context | None = None


class Resource(Protocol):
    """Making one is free: heavy libraries and tables load on first use."""

    @property
    def info(self) -> ResourceInfo: ...

    def propose(self, batch: Sequence[Evidence], knowledge: Knowledge) -> list[Output]:
        """An output for each pair. `knowledge` and its fields keep their identity until edited."""
        ...


@runtime_checkable
class Learner(Protocol):
    """A resource that fits itself to the corpus before it proposes."""

    def fit(self, pairs: Iterable[Pair], progress: Progress) -> bytes:
        """A model learnt from one pass over the pairs, in a form that holds no code."""
        ...

    def load(self, model: bytes) -> None: ...


@runtime_checkable
class Follower(Protocol):
    """A resource that learns from each decision as it is made."""

    def follow(self, batch: Sequence[Evidence]) -> None:
        """Replaces what it has learnt from these pairs, whose decisions may also be gone.

        What it then proposes depends on the pairs' last state, not on the order of the calls.
        """
        ...

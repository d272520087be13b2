"""What the readers of ICON and SSF files have in common."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from models.analysis.words import NOUNS
from models.anaphora.enriching import STAND_INS, enriched
from models.anaphora.values import Chain, Mention, Sentence
from models.corpus.differences import connected
from models.errors import naming
from models.text.recognition import decode_hindi

type Warn = Callable[[str], None]
"""Takes one sentence about a row that was mended or passed over."""


class Token(NamedTuple):
    form: str
    tag: str
    chunk: str
    entity: str
    line: int
    marks: str
    """Its part in the chains, as the file has it. Only training and scoring look at this."""


@dataclass
class Annotated:
    """One document of a file."""

    name: str
    tokens: list[list[Token]] = field(default_factory=list)
    """By sentence."""

    def sentences(self, path: Path) -> list[Sentence]:
        """Analysed, and in Devanagari even if the file is in WX."""
        typed = ([t.form for t in tokens if t.form not in STAND_INS] for tokens in self.tokens)
        lines = in_devanagari([" ".join(forms) for forms in typed], path)
        sentences = []
        for tokens, line in zip(self.tokens, lines, strict=True):
            decoded = iter(line.split(" "))
            forms = [t.form if t.form in STAND_INS else next(decoded) or t.form for t in tokens]
            _, tags, chunks, entities, *_ = zip(*tokens, strict=True)
            chunked = any(chunk.startswith("B-") for chunk in chunks)
            sentences.append(enriched(forms, tags, chunks if chunked else (), entities))
        return sentences


def in_devanagari(lines: Sequence[str], path: Path) -> list[str]:
    with naming(path):
        return decode_hindi(lines, ())


def mention_of(sentences: Sequence[Sentence], sentence: int, start: int, end: int) -> Mention:
    """The head of a marked stretch is its last noun, or else its first word."""
    words = sentences[sentence].words
    head = next((at for at in reversed(range(start, end)) if words[at].pos in NOUNS), start)
    return Mention(sentence, start, end, head)


def joined_chains(groups: Iterable[Iterable[Mention]]) -> list[Chain]:
    """Groups that share a mention are one chain: ICON's files often number each link apart."""
    joined = connected(list(map(set, groups)), lambda group: group)
    chains = (set[Mention]().union(*each) for each in joined)
    return sorted(tuple(sorted(chain)) for chain in chains if len(chain) > 1)

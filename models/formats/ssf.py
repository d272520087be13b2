"""The Shakti Standard Format of the Indian treebanks, with chunks in brackets or expanded."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from models.anaphora.values import Chain, Mention, Sentence
from models.errors import LineError
from models.formats.annotated import Annotated, Token, Warn, joined_chains, mention_of

_SENTENCE = re.compile(r"\W*<Sentence\b", re.IGNORECASE)
_DOCUMENT = re.compile(r"\W*<document\b", re.IGNORECASE)
_ADDRESS = re.compile(r"\d+(?:\.\d+)*")
_CHUNK = re.compile(r"\bchunk(?:Type=\W+(?:head|child):|Id=\W+)(\w+)")
_CHAINS = re.compile(r"\bcref=['\"]+([^'\"]*)")
_MEMBERSHIP = re.compile(r"\b(\w++)%\d:(\w+)")


def read_ssf(lines: Sequence[str], path: Path, warn: Warn) -> list[Annotated]:
    documents = [Annotated(path.name)]
    sentence: list[Token] | None = None
    bracket = previous = ""
    for number, line in enumerate(lines, 1):
        fields = line.split(maxsplit=3)
        if _DOCUMENT.match(line):
            documents.append(Annotated(path.name))
        elif _SENTENCE.match(line):
            sentence, bracket, previous = [], "", ""
        elif not fields or sentence is None:
            continue
        elif fields[0].startswith("<"):
            sentence = None if fields[0].lower().startswith("</sentence") else sentence
        elif "))" in fields[:2]:
            bracket = ""
        elif len(fields) < 3 or not _ADDRESS.fullmatch(fields[0]) or fields[2].startswith("<"):
            cause = "expected an address, a word and its tag; the row is passed over."
            warn(str(LineError(path, number, cause)))
        elif fields[1] == "((":
            bracket, previous = "" if fields[2] == "SSF" else fields[2], ""
        else:
            features = "".join(fields[3:])
            chunk = named[1] if (named := _CHUNK.search(features)) else bracket
            label = f"{'I' if chunk == previous else 'B'}-{chunk.rstrip('0123456789')}"
            marks = found[1] if (found := _CHAINS.search(features)) else ""
            if not sentence:
                documents[-1].tokens.append(sentence)
            sentence.append(
                Token(fields[1], fields[2], label if chunk else "O", "o", number, marks)
            )
            previous = chunk
    return [document for document in documents if document.tokens]


def ssf_chains(document: Annotated, sentences: Sequence[Sentence]) -> list[Chain]:
    """From `cref='i3%1:t2'`: the word is in mention i3 of chain t2.

    A mention is cut down to its last chunk, so that भारत is no part of भारत के प्रधानमंत्री.
    """
    groups: dict[str, list[Mention]] = defaultdict(list)
    for number, tokens in enumerate(document.tokens):
        spans: dict[tuple[str, str], tuple[int, int]] = {}
        for at, token in enumerate(tokens):
            for member in _MEMBERSHIP.findall(token.marks):
                goes_on = member in spans and token.chunk.startswith("I-")
                spans[member] = spans[member][0] if goes_on else at, at + 1
        for (_, chain), span in spans.items():
            groups[chain].append(mention_of(sentences, number, *span))
    return joined_chains(groups.values())

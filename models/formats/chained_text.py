"""An ICON or SSF file as documents with no English, their analysis and their chains."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from models.analysis.words import NOUNS
from models.anaphora.values import Chain, Mention, Sentence
from models.corpus import decisions as d
from models.corpus.document import Document
from models.corpus.pair import Language
from models.formats.annotated import Annotated
from models.formats.draft import Brought, Reading, Side, checked_document, no_sentences
from models.formats.icon import icon_chains, read_icon
from models.formats.kinds import Kind
from models.formats.ssf import read_ssf, ssf_chains
from models.text.files import read_lines


def read_chained_text(path: Path, kind: Kind) -> Reading:
    warnings: list[str] = []
    documents = []
    read = read_icon if kind is Kind.ICON else read_ssf
    for annotated in read(read_lines(path), path, warnings.append):
        sentences = annotated.sentences(path)
        if kind is Kind.ICON:
            chains = icon_chains(annotated, sentences, path, warnings.append)
        else:
            chains = ssf_chains(annotated, sentences)
        documents.append(_document(path, annotated, sentences, chains))
    if not documents:
        raise no_sentences(path)
    return Reading(kind, documents, warnings)


def _document(
    path: Path, annotated: Annotated, sentences: Sequence[Sentence], chains: Sequence[Chain]
) -> Document:
    numbers = [tokens[0].line for tokens in annotated.tokens]
    english, hindi = (
        Side.of_lines(path, lines, numbers)
        for lines in ([""] * len(sentences), [" ".join(each.forms) for each in sentences])
    )
    name = path.stem if annotated.name == path.name else annotated.name
    made: Brought = [
        (at, d.ImportedWords(Language.HINDI, tuple(range(len(each.words))), tuple(each.words)))
        for at, each in enumerate(sentences)
    ]
    made += dict.fromkeys(each for chain in chains for each in _decisions(chain, sentences))
    return replace(
        checked_document(name, english, hindi, tokenized=True),
        hindi_as_typed=[" ".join(token.form for token in tokens) for tokens in annotated.tokens],
        decisions=made,
    )


def _decisions(chain: Chain, sentences: Sequence[Sentence]) -> Iterator[tuple[int, d.Decision]]:
    """Each mention points to the last noun before it, or else to the chain's first."""
    mentions = list({each.place: each for each in chain}.values())
    nouns = [each for each in mentions if sentences[each.sentence].words[each.head].pos in NOUNS]
    last = (nouns or mentions)[0]
    for mention in mentions:
        if mention != last:
            key = f"{last.sentence}:{last.head}"
            yield last.sentence, d.Mention(_tokens(last), key)
            yield mention.sentence, d.Refer(_tokens(mention), key)
        last = mention if mention in nouns else last


def _tokens(mention: Mention) -> d.Ids:
    """The files mark a phrase's postpositions with it."""
    return tuple(range(mention.start, mention.head + 1))

"""Sentences from CoNLL-U, with their tokens and their analysis."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from models.corpus.decisions import ImportedWords
from models.corpus.document import Document
from models.corpus.given_tokens import given_tokens, spans_in
from models.corpus.pair import MAX_TOKENS, Language
from models.errors import LineError, SangamError
from models.formats.conllu import Block, parse_blocks
from models.formats.draft import Brought, Reading, Side, checked_document, no_sentences
from models.formats.kinds import Kind
from models.text import wx
from models.text.files import read_lines
from models.text.recognition import has_devanagari, looks_hindi

_TRANSLATIONS = {
    Language.ENGLISH: ("text_en", "text_eng", "text[en]", "text[eng]", "english_text"),
    Language.HINDI: ("text_hi", "text_hin", "text[hi]", "text[hin]", "hindi_text"),
}
_PLACEHOLDER = ["_"]


def read_trees(path: Path) -> list[Block]:
    trees = list(parse_blocks(read_lines(path), str(path)))
    for tree in trees:
        if len(tree.forms) > MAX_TOKENS:
            raise LineError(
                path, tree.line, f"the sentence has more tokens than the limit of {MAX_TOKENS:,}."
            )
    return trees


def side_of(path: Path, trees: Sequence[Block]) -> Side:
    return Side.of_lines(path, [_text(tree) for tree in trees], [tree.line for tree in trees])


def read_bilingual_treebank(path: Path, tokenized: bool) -> Reading:
    """Trees of one language with their translations in comments, or of both by turns."""
    trees = read_trees(path)
    if not trees:
        raise no_sentences(path)
    side, odd, even = (side_of(path, each) for each in (trees, trees[::2], trees[1::2]))
    language, other = reversed(Language) if looks_hindi(side.lines) else Language
    names = (*_TRANSLATIONS[other], "translation")
    translations = [next(filter(None, map(tree.comments.get, names)), "") for tree in trees]
    if len(odd.lines) == len(even.lines) and looks_hindi(odd.lines) != looks_hindi(even.lines):
        first, second = reversed(Language) if looks_hindi(odd.lines) else Language
        sides, analysed = {first: odd, second: even}, {first: trees[::2], second: trees[1::2]}
    elif any(translations):
        sides = {language: side, other: replace(side, lines=translations)}
        analysed = {language: trees}
    else:
        raise SangamError(
            f"{path}: this treebank has no translations, such as “# {names[0]} = …”; "
            "give two files, English and Hindi."
        )
    document = checked_document(
        path.stem, sides[Language.ENGLISH], sides[Language.HINDI], tokenized
    )
    return Reading(Kind.CONLLU, [with_trees(document, analysed)])


def with_trees(document: Document, analysed: dict[Language, list[Block]]) -> Document:
    made: Brought = []
    for language, trees in analysed.items():
        for at, tree in enumerate(trees):
            if language is Language.HINDI and document.hindi[at] != document.hindi_as_typed[at]:
                tree = _decoded(tree, document.hindi[at])
            if tokens := given_tokens(document, at, language, tree.forms):
                made += [(at, edit) for edit in tokens.edits]
                # A file of bare tokens leaves the analysis to Sangam.
                if any(word.pos or word.relation for word in tree.words):
                    made.append((at, ImportedWords(language, tokens.ids, tuple(tree.words))))
    return replace(document, decisions=made)


def _text(tree: Block) -> str:
    if tree.forms == _PLACEHOLDER:
        return ""
    text = tree.comments.get("text", "")
    return text if spans_in(text, tree.forms) else " ".join(tree.forms)


def _decoded(tree: Block, text: str) -> Block:
    """From WX, but for the words that the decoded text has kept in Latin letters."""
    latin = set(wx.unmarked_words(text))
    forms = [wx.decode(form, latin) for form in tree.forms]
    words = [
        replace(word, lemma=wx.decode(word.lemma) if has_devanagari(form) else form)
        for form, word in zip(forms, tree.words, strict=True)
    ]
    return tree._replace(forms=forms, words=words)

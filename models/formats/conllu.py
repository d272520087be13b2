"""CoNLL-U, the file format of Universal Dependencies."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from models.analysis.words import Word
from models.errors import LineError

_FIELDS = 10
_EMPTY_SENTENCE = Word("", "X", relation="root")


class Tree(NamedTuple):
    forms: list[str]
    words: list[Word]


class Block(NamedTuple):
    """A tree as it stands in a file."""

    forms: list[str]
    words: list[Word]
    comments: dict[str, str]
    """Those of the form `# name = value`."""
    line: int


def conllu_block(
    number: int | str,
    text: str,
    forms: Sequence[str],
    words: Sequence[Word],
    notes: Sequence[str] = (),
) -> str:
    """One sentence, with the blank line that ends it. `notes` go in the tokens' last column.

    The format has no empty sentence, so a line with no tokens becomes the one placeholder `_`.
    Trees thus stay in step with the lines of the input.
    """
    if not forms:
        text, forms, words = "_", ["_"], [_EMPTY_SENTENCE]
    text = " ".join(text.split())
    lines = [f"# sent_id = {number}", f"# text = {text}"]
    end = 0
    for position, (form, word) in enumerate(zip(forms, words, strict=True)):
        start = text.find(form, end)
        end = start + len(form) if start >= 0 else end
        joined = start >= 0 and text[end : end + 1] not in ("", " ")
        misc = (notes[position] if notes else "", "SpaceAfter=No" if joined else "")
        fields = (
            str(position + 1),
            form,
            word.lemma,
            word.pos,
            "",
            word.features,
            "" if not word.relation else "0" if word.head is None else str(word.head + 1),
            word.relation,
            "",
            "|".join(filter(None, misc)),
        )
        lines.append("\t".join(" ".join(field.split()) or "_" for field in fields))
    return "\n".join(lines) + "\n\n"


def parse_conllu(lines: Iterable[str], source: str) -> Iterator[Tree]:
    return (Tree(block.forms, block.words) for block in parse_blocks(lines, source))


def parse_blocks(lines: Iterable[str], source: str) -> Iterator[Block]:
    """The sentences of a file, without their empty nodes and multi-word token lines."""
    rows: list[tuple[int, list[str]]] = []
    comments: dict[str, str] = {}
    for number, line in enumerate(lines, 1):
        if not line.strip():
            if rows:
                yield _tree(rows, comments, source)
                rows, comments = [], {}
        elif line.startswith("#"):
            name, _, value = line[1:].partition("=")
            comments[name.strip()] = value.strip()
        else:
            fields = line.rstrip().split("\t")
            if len(fields) != _FIELDS:
                raise LineError(
                    source,
                    number,
                    f"expected {_FIELDS} fields separated by tabs, found {len(fields)}.",
                )
            if "-" not in fields[0] and "." not in fields[0]:
                rows.append((number, fields))
    if rows:
        yield _tree(rows, comments, source)


def _tree(rows: list[tuple[int, list[str]]], comments: dict[str, str], source: str) -> Block:
    heads: dict[str, int | None] = {str(position + 1): position for position in range(len(rows))}
    heads |= {"0": None, "_": None}
    tree = Block([], [], comments, rows[0][0])
    for expected, (number, fields) in enumerate(rows, 1):
        id_, form, lemma, pos, _, features, head, relation, _, _ = fields
        if id_ != str(expected):
            raise LineError(source, number, f"expected word {expected} of the sentence.")
        if head not in heads:
            raise LineError(source, number, "the head is not a word of the sentence.")
        lemma, pos, features, relation = (
            "" if field == "_" else field for field in (lemma, pos, features, relation)
        )
        tree.forms.append(form)
        tree.words.append(Word(lemma or form, pos, features, heads[head], relation))
    _refuse_cycle(tree, source)
    return tree


def _refuse_cycle(tree: Block, source: str) -> None:
    reached_from: dict[int, int] = {}
    for start in range(len(tree.words)):
        at: int | None = start
        while at is not None and at not in reached_from:
            reached_from[at] = start
            at = tree.words[at].head
        if at is not None and reached_from[at] == start:
            raise LineError(source, tree.line, "the heads of this sentence run in a circle.")

"""Writes chains as ICON columns and as CoNLL-U in the manner of CorefUD."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from models.anaphora.chunking import guessed_chunks
from models.anaphora.enriching import treebank_tag
from models.anaphora.values import Chain, Mention, Place, Sentence
from models.formats.conllu import conllu_block

NO_CHAIN = "-"


def icon_marks(sentences: Sequence[Sentence], chains: Sequence[Chain]) -> dict[Place, str]:
    """The last column, where it is not empty. As in the contest's files, a noun phrase is marked
    to the edges of its chunks, postpositions and all."""
    marks = defaultdict(list)
    for number, mention in _outermost_first(chains):
        start, end = _chunk_edges(mention, sentences[mention.sentence])
        if end - start == 1:
            marks[Place(mention.sentence, start)].append(f"({number})")
        else:
            marks[Place(mention.sentence, start)].append(f"({number}")
            marks[Place(mention.sentence, end - 1)].insert(0, f"{number})")
    return {place: "|".join(parts) for place, parts in marks.items()}


def icon_lines(name: str, sentences: Sequence[Sentence], chains: Sequence[Chain]) -> Iterator[str]:
    """One document, as lines with no ends."""
    name = "_".join(name.split()).lstrip("#") or "document"
    marks = icon_marks(sentences, chains)
    yield f"#begin document ({name}); part 000"
    yield ""
    for number, sentence in enumerate(sentences):
        size = len(sentence.forms)
        columns = zip(
            sentence.forms,
            sentence.tags or map(treebank_tag, sentence.words),
            sentence.chunks or guessed_chunks(sentence),
            sentence.entities or ["o"] * size,
            strict=True,
        )
        for at, fields in enumerate(columns):
            mark = marks.get(Place(number, at), NO_CHAIN)
            yield "\t".join([name, "0", str(at), *("_".join(f.split()) for f in fields), mark])
        if size:
            yield ""
    yield "#end document"


def corefud_lines(
    name: str, sentences: Sequence[Sentence], chains: Sequence[Chain], number: int = 1
) -> Iterator[str]:
    """One document, as lines with no ends. `number` keeps its entities apart from others'."""
    opening: defaultdict[Place, str] = defaultdict(str)
    closing: defaultdict[Place, str] = defaultdict(str)
    for chain, (at, start, end, head) in _outermost_first(chains):
        entity = f"d{number}.e{chain}"
        opening[Place(at, start)] += f"({entity}--{head - start + 1}" + ")" * (end - start == 1)
        if end - start > 1:
            closing[Place(at, end - 1)] = f"{entity}){closing[Place(at, end - 1)]}"
    yield f"# newdoc id = {'_'.join(name.split()) or number}"
    yield "# global.Entity = eid-etype-head-other"
    for at, sentence in enumerate(sentences):
        marks = (opening[Place(at, t)] + closing[Place(at, t)] for t in range(len(sentence.forms)))
        notes = [mark and f"Entity={mark}" for mark in marks]
        text = " ".join(sentence.forms)
        block = conllu_block(f"{number}-{at + 1}", text, sentence.forms, sentence.words, notes)
        yield from block.split("\n")[:-1]


def _outermost_first(chains: Sequence[Chain]) -> list[tuple[int, Mention]]:
    numbered = ((number, mention) for number, chain in enumerate(chains, 1) for mention in chain)
    return sorted(numbered, key=lambda each: (each[1].sentence, each[1].start, -each[1].end))


def _chunk_edges(mention: Mention, sentence: Sentence) -> tuple[int, int]:
    start, end, chunks = mention.start, mention.end, sentence.chunks
    if not chunks or sentence.words[mention.head].pos in ("PRON", "DET"):
        return start, end
    while start and chunks[start].startswith("I-") and sentence.words[start - 1].pos != "PRON":
        start -= 1
    while end < len(chunks) and chunks[end].startswith("I-") and _is_clitic(sentence, end):
        end += 1
    return start, end


def _is_clitic(sentence: Sentence, at: int) -> bool:
    return sentence.words[at].pos in ("ADP", "PART", "ADV", "PUNCT")

"""JSON Lines: a pair on each line, as it stands for scripts, and with all that restores it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby
from pathlib import Path
from typing import Annotated, Any, get_args

from msgspec import DecodeError, Meta, Struct, ValidationError, json

from models.corpus import decisions as d
from models.corpus.document import Document
from models.corpus.pair import MAX_TOKENS, Language, Pair, Sentence, check_length
from models.corpus.record import Made, Record, Signed, credited, with_makers
from models.corpus.replay import replay_made
from models.corpus.status import status_of
from models.errors import LineError, SangamError, naming
from models.formats.draft import no_sentences
from models.formats.export.entry import Entry
from models.resources.results import Results
from models.text import wx
from models.text.files import read_lines
from models.text.recognition import decode_hindi
from models.text.tokens import Span

_PAIR_KINDS = {each.kind(): each for each in get_args(d.PairDecision)}
# The project file's own bookkeeping, and a path on this computer, mean nothing elsewhere.
_LOCAL_KINDS = {each.kind() for each in (d.Insert, d.Retire, d.Revise, d.SystemRulesChoice)}
_CHANGED = (
    "the text is not the one that its tokens and decisions belong to; to import the text "
    "alone, delete the fields “imported” and “decisions”."
)


class _Link(Struct, omit_defaults=True):
    english: Sequence[int]
    hindi: Sequence[int]
    state: str
    confidence: float | None = None
    intended: str = ""


class _Imported(Struct, omit_defaults=True):
    """What the decisions start from. A text is given only where it differs from the line's."""

    english_spans: tuple[Span, ...]
    hindi_spans: tuple[Span, ...]
    english: str | None = None
    hindi: str | None = None
    hindi_as_typed: str | None = None


class _Line(Struct, omit_defaults=True):
    """What is read back. The other fields follow from these."""

    english: str
    hindi: str
    document: str | None = None
    tokenized: bool = False
    decisions: Sequence[Signed] = ()
    imported: _Imported | None = None
    project_decisions: Sequence[Signed] = ()


class _Heading(Struct):
    kind: Annotated[str, Meta(max_length=100)]
    name: Any = None


_LINE, _HEADING = json.Decoder(_Line), json.Decoder(_Heading)


def jsonl_text(
    pairs: Iterable[tuple[Entry, Record]], project_decisions: Sequence[Signed]
) -> Iterator[str]:
    """The decisions that belong to no pair go on the first line, so that each line is a pair."""
    extra = {"project_decisions": project_decisions} if project_decisions else {}
    for entry, record in pairs:
        line = json.encode(_fields(entry, record) | extra).decode()
        extra = {}
        # Many programs would take these three for the end of the line.
        for end in "\x85\u2028\u2029":
            line = line.replace(end, f"\\u{ord(end):04x}")
        yield line + "\n"


def worth_carrying(project_decisions: Iterable[Signed], *, whole_project: bool) -> list[Signed]:
    """With only some of the pairs goes only what they need: the names of outside systems.

    Of rules, which are saved at each pause in typing, only the last version is kept.
    """
    kept: dict[object, Signed] = {}
    for at, signed in enumerate(project_decisions):
        heading = _HEADING.decode(signed.decision)
        if heading.kind in (d.RuleFileChange.kind(), d.AnchorRulesChange.kind()):
            key: object = heading.kind, heading.name
        else:
            key = at
        if heading.kind == d.OutsideSystem.kind() or (
            whole_project and heading.kind not in _LOCAL_KINDS
        ):
            kept[key] = signed
    return list(kept.values())


def _fields(entry: Entry, record: Record) -> dict[str, object]:
    base = record.imported
    carried = [
        (kind, signed)
        for signed in record.decisions
        if (kind := _HEADING.decode(signed.decision).kind) not in _LOCAL_KINDS
    ]
    made = [
        Made(signed.by, json.decode(signed.decision, type=_PAIR_KINDS[kind]))
        for kind, signed in carried
        if kind in _PAIR_KINDS
    ]
    pair = replay_made(base, made) if made else base
    if pair != entry.pair:  # The linguist has just changed it.
        entry = replace(entry, pair=pair, results=Results(0))
    english, hindi = map(entry.text, Language)
    return {
        "number": entry.number,
        "document": entry.document,
        "english": english,
        "hindi": hindi,
        "english_tokens": entry.forms(Language.ENGLISH),
        "hindi_tokens": entry.forms(Language.HINDI),
        "links": [
            _Link(
                each.link.english,
                each.link.hindi,
                each.state.value,
                None if each.state.decided else round(float(each.confidence), 3),
                each.intended,
            )
            for each in entry.links()
        ],
        "status": status_of(pair),
        "note": pair.annotation.note,
        "decisions": [signed for _, signed in carried],
        "tokenized": record.tokenized,
        "imported": _Imported(
            base.english.spans,
            base.hindi.spans,
            None if base.english.text == english else base.english.text,
            None if base.hindi.text == hindi else base.hindi.text,
            record.hindi_as_typed,
        ),
    }


class _Restored(Struct):
    document: tuple[str, bool]
    english: str
    hindi: str | None
    """None where the line is not Sangam's own, so that its Hindi may yet be WX."""
    hindi_as_typed: str
    decisions: list[d.Decision]
    project_decisions: list[d.Decision]


def read_jsonl(path: Path) -> list[Document]:
    """Restores each pair with its tokens and decisions. Suggestions are computed afresh.

    A line from elsewhere needs only "english" and "hindi". A feature's own kind of decision is
    known once its module has been imported.
    """
    kinds = d.known_kinds()
    pairs = []
    for number, text in enumerate(read_lines(path), 1):
        if text.strip():
            try:
                pairs.append(_restore(_LINE.decode(text), path.stem, kinds))
            except ValidationError as error:
                raise LineError(
                    path, number, f"this is not a pair as Sangam writes it ({error})."
                ) from error
            except (DecodeError, RecursionError) as error:
                raise LineError(
                    path, number, f"this is not one whole JSON object ({error})."
                ) from error
            except SangamError as error:
                raise LineError(path, number, str(error)) from error
    if not pairs:
        raise no_sentences(path)
    return [
        _document(path, name, tokenized, list(group))
        for (name, tokenized), group in groupby(pairs, key=lambda pair: pair.document)
    ]


def _document(path: Path, name: str, tokenized: bool, pairs: list[_Restored]) -> Document:
    foreign = [pair for pair in pairs if pair.hindi is None]
    with naming(path):
        decoded = iter(
            decode_hindi([it.hindi_as_typed for it in foreign], [it.english for it in foreign])
        )
    return Document(
        name,
        [pair.english for pair in pairs],
        [next(decoded) if pair.hindi is None else pair.hindi for pair in pairs],
        [pair.hindi_as_typed for pair in pairs],
        tokenized,
        [
            *((None, each) for pair in pairs for each in pair.project_decisions),
            *((at, each) for at, pair in enumerate(pairs) for each in pair.decisions),
        ],
    )


def _restore(line: _Line, file_name: str, kinds: dict[str, type[d.Decision]]) -> _Restored:
    document, imported = (line.document or file_name, line.tokenized), line.imported
    made, general = (_decisions(each, kinds) for each in (line.decisions, line.project_decisions))
    if any(each.kind() in _PAIR_KINDS for each in general):
        raise SangamError("a decision about one pair stands among those of the whole project.")
    if imported is None:
        if made:
            raise SangamError("there are decisions, but the field “imported” is missing.")
        for language, text in zip(Language, (line.english, line.hindi), strict=True):
            check_length(text, language.tokenizer(tokenized=line.tokenized))
        return _Restored(document, line.english, None, line.hindi, [], general)
    english = line.english if imported.english is None else imported.english
    hindi = line.hindi if imported.hindi is None else imported.hindi
    sides, retokenized = [], []
    for language, text, spans in (
        (Language.ENGLISH, english, imported.english_spans),
        (Language.HINDI, hindi, imported.hindi_spans),
    ):
        tokenizer = language.tokenizer(tokenized=line.tokenized)
        check_length(text, tokenizer)
        sides.append(Sentence.of(text, spans))
        if spans != tuple(tokenizer.spans(text)):
            # Another version's tokenizer made these tokens, and the decisions count them.
            edges = [0, *chain.from_iterable(spans), len(text)]
            gaps = (text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
            if any(map(str.isalnum, "".join(gaps))):
                raise SangamError(_CHANGED)
            retokenized.append(d.Edit(language, text, spans, sides[-1].ids, {}))
    made = [*retokenized, *made]
    pair = _checked_replay(Pair(0, sides[0], sides[1]), made)
    if line.english != pair.english.text or (
        line.hindi != pair.hindi.text and line.hindi != wx.encode(pair.hindi.text)
    ):
        raise SangamError(_CHANGED)
    return _Restored(document, english, hindi, imported.hindi_as_typed or hindi, made, general)


def _decisions(signed: Sequence[Signed], kinds: dict[str, type[d.Decision]]) -> list[d.Decision]:
    made = []
    for each in signed:
        kind = _HEADING.decode(each.decision).kind
        if kind not in kinds:
            raise SangamError(f"this version of Sangam has no decision of the kind “{kind}”.")
        if kind not in _LOCAL_KINDS:
            made.append(Made(each.by, json.decode(each.decision, type=kinds[kind])))
    return list(credited(made))


def _checked_replay(base: Pair, made: Sequence[d.Decision]) -> Pair:
    """A decision that does not fit its pair would make the project fail whenever it is read."""
    for each in made:
        if isinstance(each, d.Edit):
            check_length(each.text, each.language.tokenizer(tokenized=True))
            edges = [0, *chain.from_iterable(each.spans), len(each.text)]
            if (
                edges != sorted(edges)
                or any(start == end or each.text[start].isspace() for start, end in each.spans)
                or not len(each.spans) == len(each.ids) == len(set(each.ids)) <= MAX_TOKENS
            ):
                raise SangamError(_CHANGED)
        elif isinstance(each, d.ImportedWords) and (
            len(each.words) != len(each.ids)
            or any(not 0 <= (word.head or 0) < len(each.ids) for word in each.words)
        ):
            raise SangamError("an imported analysis does not fit its sentence.")
    own = [each for each in with_makers(made) if isinstance(each.decision, d.PairDecision)]
    try:
        return replay_made(base, own) if own else base
    except KeyError as error:
        raise SangamError(f"a decision names the token {error}, which the pair lacks.") from error

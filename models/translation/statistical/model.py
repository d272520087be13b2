"""All that training learns, and its file."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, get_type_hints

import numpy as np

from models.alignment.statistical.corpus import numbering, starts_of
from models.formats.writing import replacing
from models.ngrams import Array
from models.progress import Progress
from models.translation.protocol import Tokens
from models.translation.statistical import phrase_table
from models.translation.statistical.bitext import Bitext, Cells
from models.translation.statistical.features import UNTUNED
from models.translation.statistical.language_model import LanguageModel, estimate
from models.translation.statistical.phrase_table import PhraseTable, Side, extract
from models.translation.statistical.preordering import Preorderer, new_order
from models.translation.statistical.words import RESERVED, SHAPES, Text, Vocabulary

_ORDER, _ORDER_OF_SHAPES = 4, 5


class Model(NamedTuple):
    english: list[str]
    """The keys of the words, by their numbers."""
    hindi: list[str]
    """The forms of the `Vocabulary`."""
    order: Preorderer
    table: PhraseTable
    language: LanguageModel
    shapes: LanguageModel
    context: Array
    """The weights of its classifier, which has none until the table is there to learn about."""
    weights: Array


def build(
    batches: Sequence[Bitext],
    monolingual: Sequence[Tokens],
    vocabulary: Vocabulary,
    order: Preorderer,
    stage: str,
    progress: Progress,
) -> Model:
    """With untuned weights."""
    steps = count()

    def step() -> None:
        progress(stage, next(steps), len(batches) + phrase_table.STEPS + 2)

    numbers = numbering()
    english, hindi, cells, content = _in_hindi_order(batches, order, numbers, step)
    hindi_side = Side(hindi, hindi.words, vocabulary.stems[hindi.words])
    table = extract(english, hindi_side, cells, content, step)
    step()
    text = _joined([hindi, vocabulary.text(monolingual)])
    language = estimate(text, len(vocabulary.forms), _ORDER)
    step()
    shapes = estimate(Text(vocabulary.shapes[text.words], text.starts), SHAPES, _ORDER_OF_SHAPES)
    forms = vocabulary.forms[RESERVED:]
    return Model(
        list(numbers), forms, order, table, language, shapes, np.zeros(1, np.float16), UNTUNED
    )


def _in_hindi_order(
    batches: Sequence[Bitext],
    order: Preorderer,
    numbers: Mapping[str, int],
    step: Callable[[], None],
) -> tuple[Side, Text, Cells, Array]:
    texts, codes, lemmas, content, sources, targets = [], [], [], [], [], []
    english_start = hindi_start = 0
    for forest, hindi, cells in batches:
        step()
        places = new_order(order.swaps, forest)
        words = np.fromiter(map(numbers.__getitem__, forest.keys), np.int32)
        texts.append(Text(words[places], forest.starts))
        codes.append(forest.words[places])
        lemmas.append(forest.lemmas[places])
        content.append(forest.content_words()[places])
        sources.append(np.argsort(places)[cells.english] + english_start)
        targets.append(cells.hindi + hindi_start)
        english_start += len(words)
        hindi_start += len(hindi.words)
    return (
        Side(_joined(texts), np.concatenate(codes), np.concatenate(lemmas)),
        _joined([batch.hindi for batch in batches]),
        Cells(np.concatenate(sources), np.concatenate(targets)),
        np.concatenate(content),
    )


def _joined(texts: Sequence[Text]) -> Text:
    lengths = np.concatenate([np.diff(text.starts) for text in texts])
    return Text(np.concatenate([text.words for text in texts]), starts_of(lengths))


def save(path: Path, value: Model | Preorderer) -> None:
    arrays: dict[str, Any] = dict(_arrays(value, ""))
    with replacing(path) as (staged,), staged.open("wb") as file:
        np.savez(file, allow_pickle=False, **arrays)


def load[Value: (Model, Preorderer)](path: Path, shape: type[Value]) -> Value:
    with path.open("rb") as file, np.load(file, allow_pickle=False) as arrays:
        value: Value = _value(arrays, shape, "")
        return value


def _arrays(value: Any, name: str) -> Iterator[tuple[str, Array]]:
    if isinstance(value, tuple):
        for field, part in zip(get_type_hints(type(value)), value, strict=True):
            yield from _arrays(part, f"{name}.{field}")
    elif isinstance(value, list):
        yield name, np.frombuffer("".join([f"{it}\n" for it in value]).encode(), np.uint8)
    else:
        yield name, value


def _value(arrays: Mapping[str, Array], shape: Any, name: str) -> Any:
    if shape == list[str]:
        return arrays[name].tobytes().decode().split("\n")[:-1]
    if name in arrays:
        return arrays[name]
    fields = get_type_hints(shape).items()
    return shape(*(_value(arrays, part, f"{name}.{field}") for field, part in fields))

"""Sorting a corpus's uses by their word, through a temporary file."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator
from tempfile import TemporaryFile

from msgspec import json
from msgspec.structs import replace

from models.errors import SangamError
from rules.induction.contexts import Context
from rules.induction.uses import Use

_DECODER = json.Decoder(Use)


def by_root(uses: Iterable[Use]) -> Iterator[list[Use]]:
    """Only one word's uses are in memory at a time."""
    offsets: dict[str, array[int]] = defaultdict(lambda: array("q"))
    try:
        with TemporaryFile() as spool:
            end = 0
            for use in uses:
                offsets[use.root].append(end)
                end += spool.write(json.encode(use) + b"\n")
            for _, own in sorted(offsets.items()):
                # A common word has few contexts and very many uses, so each context is held once.
                distinct: dict[Context, Context] = {}
                same = []
                for offset in own:
                    spool.seek(offset)
                    use = _DECODER.decode(spool.readline())
                    contexts = [distinct.setdefault(each, each) for each in use.contexts]
                    same.append(replace(use, contexts=tuple(contexts)))
                yield same
    except OSError as error:
        raise SangamError(f"A temporary file cannot be written ({error.strerror}).") from error

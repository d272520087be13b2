"""What one round of bootstrapping hands on to the learners of the next."""

from msgspec import Raw, Struct, msgpack
from msgspec.structs import replace

from models.alignment.anchors import AnchorKind
from models.alignment.combiner.memory import checked_links
from models.alignment.standing import LinkState, usable_links
from models.corpus.pair import Link, Pair
from models.resources.anchors import Anchors, Openings
from models.resources.results import Results, text_stamp
from models.resources.suggestions import Suggestions

_SURE = 0.6
_DECODER = msgpack.Decoder(tuple[int, list[tuple[tuple[int, ...], tuple[int, ...]]]])


def without_bulk_links(pair: Pair) -> Pair:
    made = replace(pair.annotation, links=tuple(checked_links(pair)), in_bulk=frozenset())
    return replace(pair, annotation=made)


def sure_links(pair: Pair, results: Results) -> list[Link]:
    """The suggestions that are confident or hold a starting anchor."""
    anchored = {
        (english, hindi)
        for anchor in results.proposals(Anchors.info.name)
        if anchor.origin == AnchorKind.STARTING
        for english in anchor.english
        for hindi in anchor.hindi
    }
    return [
        each.link
        for each in usable_links(pair, results.proposals(Suggestions.info.name))
        if each.state is LinkState.SUGGESTED
        and (each.confidence >= _SURE or not anchored.isdisjoint(each.link.cells()))
    ]


class Guesses(Struct):
    """A round's sure links by sentence. They are kept, so a later fit need not repeat the round."""

    packed: dict[int, Raw] = {}

    def add(self, pair: Pair, results: Results) -> None:
        if links := [(link.english, link.hindi) for link in sure_links(pair, results)]:
            self.packed[pair.id] = Raw(msgpack.encode((text_stamp(pair), links)))

    def laid_on(self, pair: Pair) -> Pair:
        """The pair with those of its guesses that no later decision or edit has overtaken."""
        if pair.id not in self.packed:
            return pair
        text, links = _DECODER.decode(self.packed[pair.id])
        if text != text_stamp(pair):
            return pair
        openings = Openings(without_bulk_links(pair))
        guessed = tuple([Link(*link) for link in links if openings.allows(*link)])
        return replace(pair, annotation=replace(pair.annotation, guessed=guessed))

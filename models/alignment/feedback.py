"""What one round of bootstrapping hands on to the learners of the next."""

from msgspec.structs import replace

from models.alignment.anchors import AnchorKind
from models.alignment.standing import LinkState, usable_links
from models.corpus.pair import Pair
from models.resources.anchors import Anchors
from models.resources.results import Results
from models.resources.suggestions import Suggestions

_SURE = 0.6


def with_sure_links(pair: Pair, results: Results) -> Pair:
    """The pair as if the suggestions that are sure, or hold a starting anchor, were accepted unseen.

    It is for fitting only and is never stored. Decisions stay as they are.
    """
    anchored = {
        (english, hindi)
        for anchor in results.proposals(Anchors.info.name)
        if anchor.origin == AnchorKind.STARTING
        for english in anchor.english
        for hindi in anchor.hindi
    }
    sure = [
        each.link
        for each in usable_links(pair, results.proposals(Suggestions.info.name))
        if each.state is LinkState.SUGGESTED
        and (each.confidence >= _SURE or not anchored.isdisjoint(each.link.cells()))
    ]
    made = pair.annotation
    made = replace(made, links=(*made.links, *sure), in_bulk=made.in_bulk.union(sure))
    return replace(pair, annotation=made)

"""The resources. To add one, write its file and list it here."""

from models.resources.anchors import Anchors
from models.resources.dictionary import Dictionary
from models.resources.identical import Identical
from models.resources.protocol import Resource
from models.resources.statistical import Statistical
from models.resources.suggestions import Suggestions
from rules.resource import RuleMeanings

# In the order of their columns. The order in which they run follows from their inputs.
_VOTING: tuple[type[Resource], ...] = (Dictionary, RuleMeanings, Statistical, Identical)

VOTERS = tuple(resource.info for resource in _VOTING)
COLUMNS = (Anchors.info, *VOTERS)


def make_resources() -> list[Resource]:
    return [*(resource() for resource in _VOTING), Anchors(VOTERS), Suggestions(VOTERS)]

"""The resources. To add one, write its file and list it here."""

from collections.abc import Sequence

from models.encoder.location import is_installed
from models.resources.anchors import Anchors
from models.resources.antecedents import Antecedents
from models.resources.corpus_lexicon import CorpusLexicon
from models.resources.dictionary import Dictionary
from models.resources.encoder import Encoder
from models.resources.glossary import Glossary
from models.resources.identical import Identical
from models.resources.outside import OutsideResource
from models.resources.protocol import Resource
from models.resources.statistical import Statistical
from models.resources.suggestions import Suggestions
from models.resources.transliteration import Transliteration
from rules.anchor_layer import AnchorLayer
from rules.gloss_resource import Gloss
from rules.resource import RuleMeanings


class Roster:
    """Gives the same resources each time, so that what they have loaded is kept."""

    def __init__(self) -> None:
        self._bundled: list[Resource] = [
            Dictionary(),
            Glossary(),
            CorpusLexicon(),
            RuleMeanings(),
            Statistical(),
            Transliteration(),
            Identical(),
        ]
        self._encoder, self._gloss = Encoder(), Gloss()
        self._antecedents = Antecedents()
        self._made_for: tuple[Sequence[str], bool] | None = None
        self._resources: list[Resource] = []

    def resources(self, outside: Sequence[str] = (), encoder: bool = True) -> list[Resource]:
        """In the order of their columns. The order in which they run follows from their inputs."""
        wanted = outside, encoder and is_installed()
        if wanted != self._made_for:
            voting = [*self._bundled, *[self._encoder] * wanted[1], *map(OutsideResource, outside)]
            voters = [resource.info for resource in voting]
            derived: list[Resource] = [
                AnchorLayer(voters),
                self._antecedents,
                self._gloss,
                Suggestions(voters),
            ]
            self._made_for, self._resources = wanted, [Anchors(voters), *voting, *derived]
        return self._resources

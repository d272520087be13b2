"""The facts that rules see of a pair."""

from models.formats.clips_facts import Fact
from models.resources.protocol import Evidence, Knowledge
from rules.antecedents import antecedent_facts
from rules.facts import sentence_facts


def facts_of(evidence: Evidence, knowledge: Knowledge) -> list[Fact]:
    """Anusaaraka's own where they were imported and are wanted, else from our analysis."""
    imported = evidence.pair.annotation.imported_facts
    if imported and knowledge.imported_facts:
        return [*imported, *antecedent_facts(evidence)]
    own = sentence_facts(evidence.pair.english.forms, evidence.analysis.english)
    return [*own, *antecedent_facts(evidence)]

"""From single references to whole chains."""

from collections.abc import Iterable

from models.chains.values import Phrase, Reference, Resolved, Spot, Standing


def chains_of(references: Iterable[Reference]) -> list[list[Phrase]]:
    """Phrases with one head are one mention, with the extent that the linguist gave it."""
    chain_at: dict[Spot, list[Phrase]] = {}
    for each in sorted(references, key=lambda each: each.standing is Standing.SUGGESTED):
        if each.antecedent:
            tied = (chain_at.setdefault(it.spot, [it]) for it in (each.antecedent, each.phrase))
            shorter, longer = sorted(tied, key=len)
            if shorter is not longer:
                longer += shorter
                chain_at.update((phrase.spot, longer) for phrase in shorter)
    return list({id(chain): chain for chain in chain_at.values() if len(chain) > 1}.values())


def chains_in(stretches: Iterable[Resolved]) -> list[list[Phrase]]:
    contexts = (context for each in stretches for context in each.values())
    return chains_of(reference for context in contexts for reference in context.references)

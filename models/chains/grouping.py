"""From single references to whole chains."""

from collections.abc import Iterable, Sequence

from models.chains.values import Phrase, Reference, Resolved, Spot, Standing


def chains_of(
    references: Iterable[Reference], namesakes: Iterable[Sequence[Phrase]] = ()
) -> list[list[Phrase]]:
    """Phrases with one head are one mention, with the extent that the linguist gave it."""
    ordered = sorted(references, key=lambda each: each.standing is Standing.SUGGESTED)
    ties = [(each.antecedent, each.phrase) for each in ordered if each.antecedent]
    chain_at: dict[Spot, list[Phrase]] = {}
    for tie in (*ties, *namesakes):
        tied = (chain_at.setdefault(phrase.spot, [phrase]) for phrase in tie)
        longest, *others = sorted({id(each): each for each in tied}.values(), key=len, reverse=True)
        for other in others:
            longest += other
            chain_at.update((phrase.spot, longest) for phrase in other)
    return list({id(chain): chain for chain in chain_at.values() if len(chain) > 1}.values())


def chains_in(stretches: Sequence[Resolved]) -> list[list[Phrase]]:
    contexts = (context for each in stretches for context in each.contexts.values())
    return chains_of(
        (reference for context in contexts for reference in context.references),
        (group for each in stretches for group in each.namesakes),
    )

"""Sentences that are resolved together, and the linguist's decisions among them."""

from collections.abc import Iterator, Sequence

from models.analysis.words import NOUNS, Word
from models.anaphora.values import Labelled, Mention, Place, Sentence
from models.chains.grouping import chains_of
from models.chains.values import Context, Phrase, Reference, Resolved, Standing
from models.corpus.pair import Pair

_EDITED = "the words were edited after this was decided"
_LOST = "the antecedent that was chosen is no longer in the text"


def head_of(tokens: Sequence[int], words: Sequence[Word]) -> int:
    """Hindi puts it last."""
    nominal = (at for at in reversed(tokens) if words[at].pos in (*NOUNS, "PRON"))
    return next(nominal, tokens[-1])


class Passage:
    """`own` are the sentences to answer for. The others are there to hold their antecedents."""

    def __init__(
        self, pairs: Sequence[Pair], words: Sequence[Sequence[Word]], own: Sequence[int]
    ) -> None:
        self.pairs, self.own = pairs, own
        self.sentences = [
            Sentence(pair.hindi.forms, each) for pair, each in zip(pairs, words, strict=True)
        ]
        self.numbers = {pair.id: number for number, pair in enumerate(pairs)}
        self._mentions = {
            each.key: (self._phrase(number, each.hindi), each.flagged)
            for number, pair in enumerate(pairs)
            for each in pair.annotation.coreference.mentions
        }
        self.decided = {self.place(each.phrase): each for each in self._decided()}
        self.rejected: dict[Place, list[Phrase]] = {}
        for number, pair in enumerate(pairs):
            for each in pair.annotation.coreference.rejected:
                if each.key in self._mentions:
                    place = self.place(self._phrase(number, each.hindi))
                    self.rejected.setdefault(place, []).append(self._mentions[each.key][0])

    def place(self, phrase: Phrase) -> Place:
        return Place(self.numbers[phrase.sentence], phrase.head)

    def rejections(self, phrase: Phrase) -> int:
        made = self.pairs[self.numbers[phrase.sentence]].annotation.coreference
        return sum(each.hindi == phrase.tokens for each in made.rejected)

    def phrase(self, mention: Mention) -> Phrase:
        return self._phrase(mention.sentence, tuple(range(mention.start, mention.end)))

    def _phrase(self, number: int, tokens: tuple[int, ...]) -> Phrase:
        pair, words = self.pairs[number], self.sentences[number].words
        head = head_of(tokens, words)
        text, form = pair.hindi.phrase(tokens), pair.hindi.forms[head]
        return Phrase(pair.id, tokens, text, head, form, words[head])

    def _decided(self) -> Iterator[Reference]:
        for number, pair in enumerate(self.pairs):
            for each in pair.annotation.coreference.references:
                antecedent, edited = self._mentions.get(each.key, (None, False))
                lost = each.key is not None and antecedent is None
                # Only the own sentences' antecedents were fetched from afar.
                if lost and pair.id not in self.own:
                    continue
                doubts = (_LOST,) if lost else (_EDITED,) if edited or each.flagged else ()
                standing = Standing.FLAGGED if doubts else Standing.CONFIRMED
                phrase = self._phrase(number, each.hindi)
                kind = "" if phrase.word.pos in NOUNS else "pronoun"
                yield Reference(phrase, kind, antecedent, standing, reasons=doubts)

    def fixed(self) -> dict[Place, Place | None]:
        """The decided pronouns, as the resolver takes them."""
        return {
            place: self.place(each.antecedent) if each.antecedent else None
            for place, each in self.decided.items()
            if each.kind
        }

    def as_decided(self) -> Resolved:
        """With no suggestions."""
        references = [self.decided[place] for place in sorted(self.decided)]
        return {
            id_: Context(tuple(each for each in references if each.phrase.sentence == id_))
            for id_ in self.own
        }

    def lesson(self) -> Labelled:
        """Nothing is learnt from a bad pair, or from what is to be checked again."""
        sound = {
            place: each
            for place, each in self.decided.items()
            if each.standing is Standing.CONFIRMED
            and not self.pairs[place.sentence].annotation.bad_pair
        }
        decided = {
            place: antecedent
            for place, antecedent in self.fixed().items()
            if place in sound and self.pairs[place.sentence].id in self.own
        }
        chains = [
            tuple(sorted(each.mention(self.numbers[each.sentence]) for each in chain))
            for chain in chains_of(sound.values())
        ]
        return Labelled(self.sentences, decided, chains)

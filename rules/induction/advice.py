"""The to-do list and the suggested rules, from one pass over the uses."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from models.lexicon.agreement import Judge
from models.progress import Progress
from rules.folders import SUFFIX
from rules.induction.disagreements import Disagreement, disagreement, ranked
from rules.induction.learning import suggest
from rules.induction.spooling import by_root
from rules.induction.suggestions import Dismissal, Suggestion, dismissed_claims
from rules.induction.uses import Use, saliences


class Advice(Struct, frozen=True):
    words: list[Disagreement] = []
    suggestions: list[Suggestion] = []
    """Word by word, those with most to gain first; a word's own in the order of firing."""

    def led_by(self, first: list[Suggestion]) -> Advice:
        """With these in place of their words' other suggestions, whose saliences would clash."""
        words = {each.rule.word for each in first}
        others = [each for each in self.suggestions if each.rule.word not in words]
        return Advice(self.words, [*first, *others])

    def outstanding(
        self, files: Mapping[str, str], dismissals: Iterable[Dismissal], judge: Judge
    ) -> Advice:
        """Without what the linguist has dealt with since."""
        dismissed = dismissed_claims(dismissals)
        return Advice(
            ranked(word.allowing(judge) for word in self.words),
            [
                each
                for each in self.suggestions
                if each.rule.name not in saliences(files.get(each.rule.file, ""))
                and dismissed.isdisjoint(each.rule.claims())
            ],
        )


def advise(
    uses: Iterable[Use],
    files: Mapping[str, str],
    dismissals: Iterable[Dismissal],
    progress: Progress,
    judge: Judge | None = None,
    *,
    apart: bool = False,
) -> Advice:
    """`files` are the provisional rules. `apart` asks for rules that tell kept senses apart."""
    dismissed = dismissed_claims(dismissals)
    words, lists = [], []
    for same in by_root(uses):
        progress("Finding rules", 0, 0)
        word = disagreement(same)
        if word.count:
            words.append(word)
            names = saliences(files.get(word.word + SUFFIX, ""))
            senses = judge.senses(word.word) if judge else ()
            lists.append(suggest(same, names, dismissed, senses, apart=apart))
    lists.sort(key=lambda rules: -sum(each.fixes - each.breaks for each in rules))
    return Advice(ranked(words), [each for rules in lists for each in rules])

"""The to-do list and the suggested rules, from one pass over the uses."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from models.lexicon.agreement import Judge
from models.progress import Progress
from rules.folders import SUFFIX
from rules.induction.disagreements import Disagreement, disagreement, ranked
from rules.induction.learning import suggest
from rules.induction.suggestions import Dismissal, Suggestion, dismissed_claims
from rules.induction.uses import Use, by_root, saliences


class Advice(Struct, frozen=True):
    words: list[Disagreement] = []
    suggestions: list[Suggestion] = []
    """Word by word, those with most to gain first; a word's own in the order of firing."""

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
) -> Advice:
    """`files` are the provisional rules."""
    dismissed = dismissed_claims(dismissals)
    words, lists = [], []
    for same in by_root(uses):
        progress("Finding rules", 0, 0)
        word = disagreement(same)
        if word.count:
            words.append(word)
            lists.append(suggest(same, saliences(files.get(word.word + SUFFIX, "")), dismissed))
    lists.sort(key=lambda rules: -sum(each.fixes - each.breaks for each in rules))
    return Advice(ranked(words), [each for rules in lists for each in rules])

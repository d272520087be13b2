"""What the pronouns stand for, as a fact for the word sense rules."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from models.analysis.words import Word
from models.errors import SangamError
from models.formats.clips_facts import Fact
from models.resources.antecedents import findings_in
from models.resources.protocol import Evidence, Knowledge
from models.text import wx
from models.text.tokens import word_ids
from rules.folders import RuleFolder

_IN_EVERY_NAME = "antecedent"


def antecedent_facts(evidence: Evidence) -> Iterator[Fact]:
    antecedents = findings_in(evidence).antecedents
    ids = word_ids(evidence.pair.english.forms) if antecedents else []
    for each in antecedents:
        if each.english is not None and (id_ := ids[each.english]):
            yield "id-antecedent", id_, wx.encode(each.word.lemma), *_grammar(each.word)


def _grammar(word: Word) -> tuple[str, str, str]:
    """The analyser only guesses at a name's gender."""
    is_name, features = word.pos == "PROPN", word.features
    gender = "f" if "Gender=Fem" in features else "m" if "Gender=Masc" in features else "-"
    number = "p" if "Number=Plur" in features else "s"
    return ("PropN", "-", number) if is_name else ("noun", gender, number)


def are_tested(knowledge: Knowledge) -> bool:
    """Whether any rule may test an antecedent. None of the shipped ones does."""
    texts = (*knowledge.rule_files.values(), knowledge.anchor_rules or "")
    folder = knowledge.system_rules
    return any(_IN_EVERY_NAME in text for text in texts) or bool(folder and _tested_in(folder))


@lru_cache(maxsize=1)
def _tested_in(folder: str) -> bool:
    # What cannot be read is for the Rules column to report.
    with suppress(SangamError):
        files = RuleFolder(Path(folder))
        for name in files:
            with suppress(SangamError):
                if _IN_EVERY_NAME in files[name]:
                    return True
    return False

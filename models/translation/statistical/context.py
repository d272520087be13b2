"""What a phrase's surroundings say about its translations, which the table's counts cannot.

A classifier learns how much likelier than usual each entry is, given the tag, the neighbours and
the relatives in the tree: "limits" as a noun, "of" under "die", a verb whose subject is "she".
"""

from collections.abc import Sequence

import numpy as np

from models.gloss.ordering import SUBJECTS
from models.ngrams import Array
from models.progress import Progress
from models.translation.statistical.bitext import Bitext, Cells
from models.translation.statistical.classifier import Learner, features, log_odds
from models.translation.statistical.features import Feature
from models.translation.statistical.hashing import codes, find, joined
from models.translation.statistical.lookup import Matches, matches
from models.translation.statistical.phrase_table import (
    LONGEST_ENGLISH,
    PhraseTable,
    consistent_spans,
)
from models.translation.statistical.preordering import Preorderer, new_order
from models.translation.statistical.trees import Forest
from models.translation.statistical.words import Text, Vocabulary

_RIVALS = 10
_WEIGHTS_PER_WORD = 16
_TEMPLATES = [
    "english hindi tag form",
    "english hindi relation",
    "english hindi next",
    "english hindi previous",
    "english hindi subject",
    "english hindi grandparent",
    "english hindi head",
    "lemma stem head",
    "lemma stem tag",
    "lemma stem dependent",
    "ending tag form relation",
    "ending tag next",
    "ending tag subject",
    "ending tag head_relation next_tag",
    "opening first_tag previous",
]


def learn_context(
    table: PhraseTable,
    order: Preorderer,
    batches: Sequence[Bitext],
    vocabulary: Vocabulary,
    progress: Progress,
) -> Array:
    learner = Learner(_WEIGHTS_PER_WORD * len(table.english))
    for done, (forest, hindi, cells) in enumerate(batches):
        progress("Learning from the context", done, len(batches))
        places = new_order(order.swaps, forest)
        cells = Cells(np.argsort(places)[cells.english], cells.hindi)
        spans = consistent_spans(Text(places, forest.starts), hindi, cells)
        found = matches(table, forest, places, _RIVALS)
        own = [it[found.entries] for it in table.spans]
        stretches = found.starts * LONGEST_ENGLISH + own[1]
        extracted = spans.english * LONGEST_ENGLISH + spans.english_lengths
        right = np.sort(joined(_outline(hindi.words, *spans[2:]), extracted))
        truths = find(right, joined(_outline(table.hindi, *own[2:]), stretches))[1] > 0
        # Only a phrase that had a choice, and made it, teaches anything.
        hits = np.bincount(stretches, truths)
        telling = ((hits > 0) & (hits < np.bincount(stretches)))[stretches]
        found = Matches(*(it[telling] for it in found))
        usual = np.exp(table.scores[found.entries, Feature.HINDI_GIVEN_ENGLISH], dtype=float)
        usual = usual.clip(0.02, 0.98)
        cases = _cases(table, forest, places, found, vocabulary)
        learner.learn(cases, truths[telling], np.log(usual / (1 - usual)))
    return learner.learnt()


def fitness(
    weights: Array,
    table: PhraseTable,
    forest: Forest,
    places: Array,
    found: Matches,
    vocabulary: Vocabulary,
) -> Array:
    """What the context adds to the log odds of each match."""
    return log_odds(weights, _cases(table, forest, places, found, vocabulary), 0)


def _outline(words: Array, starts: Array, lengths: Array) -> Array:
    """A phrase's two ends and its length tell it from nearly all its rivals."""
    return joined(joined(joined(0, lengths), words[starts]), words[starts + lengths - 1])


def _cases(
    table: PhraseTable, forest: Forest, places: Array, found: Matches, vocabulary: Vocabulary
) -> Array:
    _, lengths, targets, sizes = (it[found.entries] for it in table.spans)
    ends = found.starts + lengths
    # In Hindi order, a phrase most often ends in its head or in that one's marker.
    first, last = places[found.starts], places[ends - 1]
    text, head = Text(places, forest.starts), forest.heads[last]
    following = np.roll(places, -1)[ends - 1]
    opens, closes = text.positions()[found.starts] == 0, text.room()[ends - 1] == 1
    subjects = _dependents(forest, SUBJECTS)
    is_pronoun = np.isin(forest.tags, codes(["PRON"]))
    subjects = np.append(np.where(is_pronoun, forest.words, forest.forms), 0)[subjects]
    dependents = _dependents(forest, ("obj", "compound", "amod", "compound:prt"))
    attributes = {
        "english": table.keys[found.entries],
        "hindi": _outline(table.hindi, targets, sizes),
        "stem": vocabulary.stems[table.hindi[targets]],
        "opening": vocabulary.shapes[table.hindi[targets]],
        "ending": vocabulary.shapes[table.hindi[targets + sizes - 1]],
        "lemma": forest.lemmas[first],
        "first_tag": forest.tags[first],
        "dependent": np.append(forest.lemmas, 0)[dependents[first]],
        "previous": forest.words[places[found.starts - 1]] * ~opens,
        "tag": forest.tags[last],
        "form": forest.forms[last],
        "relation": forest.relations[last],
        "head": forest.lemmas[head],
        "head_relation": forest.relations[head],
        "grandparent": forest.lemmas[forest.heads[head]],
        "subject": np.where(subjects[last], subjects[last], subjects[head]),
        "next": forest.words[following] * ~closes,
        "next_tag": forest.tags[following] * ~closes,
    }
    return features(attributes, _TEMPLATES)


def _dependents(forest: Forest, relations: Sequence[str]) -> Array:
    """For each word the place of such a dependent, or else the place past the forest's end."""
    found = np.full(len(forest.heads), len(forest.heads))
    places = np.flatnonzero(np.isin(forest.relations, codes(relations)))
    found[forest.heads[places]] = places
    return found

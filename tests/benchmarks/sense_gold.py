"""Reference clusters from Hindi WordNet and FreeDict, and B-cubed against them."""

import gzip
from collections import defaultdict

import numpy as np

from models.text import wx
from models.text.keys import term_key
from tests.benchmarks.builders import builder


def synsets(data):
    """The numbers of each Hindi word's synonym sets."""
    found = defaultdict(set)
    # WX is ASCII, but the file has a few stray bytes.
    with gzip.open(data / "eval" / "hindi-synsets.wx.tsv.gz", "rt", encoding="latin-1") as file:
        for line in file:
            number, _, words = line.strip().partition("\t")
            for word in words.split("/"):
                found[term_key(wx.decode(word.replace("_", " ")))].add(number)
    return dict(found)


def numbered_senses():
    """For each headword, the numbers of each translation's senses."""
    found = defaultdict(lambda: defaultdict(set))
    for number, sense in enumerate(builder("freedict").numbered_senses()):
        for entry in sense:
            found[entry.english][term_key(entry.hindi)].add(number)
    return found


def projected(terms, senses):
    """The senses cut down to these terms, without any that is then a part of another."""
    cut = {
        frozenset(at for at, term in enumerate(terms) if number in senses[term])
        for term in terms
        for number in senses[term]
    }
    return sorted(sorted(each) for each in cut if not any(each < larger for larger in cut))


def b_cubed(found, gold):
    """Precision and recall, as Amigó et al. 2009 extend them to overlapping clusters."""
    ours, theirs = _shared(found), _shared(gold)
    both = np.minimum(ours, theirs)
    return tuple(
        ((both / np.maximum(each, 1)).sum(1) / (each > 0).sum(1)).mean() for each in (ours, theirs)
    )


def _shared(clusters):
    members = np.zeros((1 + max(map(max, clusters)), len(clusters)))
    for column, cluster in enumerate(clusters):
        members[cluster, column] = 1
    return members @ members.T

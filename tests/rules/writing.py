"""Short ways to write rules and facts in tests."""

from rules.engine import Engine
from rules.senses import RuleBase


def rule(name, meaning="kinArA", *, word="bank", salience=0, when="", then=""):
    """Nine lines: `when` is the fifth and `then` the eighth."""
    return (
        f"(defrule {name}\n"
        f"  (declare (salience {salience}))\n"
        f"  (id-root ?id {word})\n"
        "  ?mng <- (meaning_to_be_decided ?id)\n"
        f"  {when}\n"
        "  =>\n"
        "  (retract ?mng)\n"
        f"  {then}\n"
        f"  (assert (id-wsd_root_mng ?id {meaning})))\n"
    )


def sentence(text, *relations):
    """Each word is `Original`, `Original:root` or `Original:root:category`."""
    facts = []
    for id_, word in enumerate(text.split(), 1):
        original, root, category = (*word.split(":"), "", "")[:3]
        facts += [
            ("id-original_word", id_, original),
            ("id-word", id_, original.lower()),
            ("id-root", id_, root or original.lower()),
            ("id-cat_coarse", id_, category or "noun"),
            ("meaning_to_be_decided", id_),
        ]
    return [*facts, *relations]


def meanings_from_a_new_engine():
    """Here because a spawned process cannot import a test module."""
    with Engine() as engine:
        (senses,) = RuleBase({"bank.clp": rule("a")}, {}).choose(engine, [sentence("bank")])
    return [meaning.hindi for meaning in senses.meanings]

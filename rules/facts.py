"""The facts that Anusaaraka's rules test, made from a sentence's analysis."""

from collections.abc import Sequence

from models.analysis.words import VERBS, Word
from models.formats.clips_facts import CONTROL_FACT, Fact, field_of
from rules.clauses import Clause, find_clauses, verb_suffix
from rules.dependency_tree import Node, build_tree
from rules.relations import find_relations, is_prepositional
from rules.vocabulary import PUNCTUATION

_CATEGORIES = {
    "ADJ": "adjective",
    "ADP": "preposition",
    "ADV": "adverb",
    "AUX": "verb",
    "CCONJ": "conjunction",
    "DET": "determiner",
    "INTJ": "interjection",
    "NUM": "number",
    "PART": "particle",
    "PRON": "pronoun",
    "PROPN": "PropN",
    "PUNCT": "symbol",
    "SCONJ": "conjunction",
    "SYM": "symbol",
    "VERB": "verb",
}
# Where the Penn Treebank, which Anusaaraka follows, tells apart more than a universal tag does.
_WORD_CATEGORIES = {
    ("to", "PART"): "infinitive_to",
    ("not", "PART"): "adverb",
    **{(word, "PRON"): "wh-pronoun" for word in ["who", "whom", "whose", "what", "whoever"]},
    **{(word, "PRON"): "wh-determiner" for word in ["which", "whichever", "whatever"]},
    **{(word, "DET"): "wh-determiner" for word in ["which", "whichever", "what", "whatever"]},
    **{
        (word, pos): "wh-adverb"
        for word in ["when", "whenever", "where", "wherever", "whereby", "why", "how"]
        for pos in ["ADV", "SCONJ"]
    },
}


def sentence_facts(forms: Sequence[str], words: Sequence[Word]) -> list[Fact]:
    """The facts of each word in turn, then the relations."""
    nodes = build_tree(forms, words)
    clauses = find_clauses(nodes)
    facts: list[Fact] = []
    last_word: Fact | None = None
    for node, original, following in zip(nodes, forms, [*nodes[1:], None], strict=False):
        id_ = node.id
        if id_ is None:
            continue
        text = node.text
        if following and following.id is None:
            after = following.position
            if forms[after].lower() in ("'s", "’s"):
                text += "'s"
                original += forms[after]
                after += 1
            if after < len(forms) and forms[after] in PUNCTUATION:
                facts.append(("id-right_punctuation", id_, PUNCTUATION[forms[after]]))
        word = field_of(text)
        root = field_of(_root(node))
        category = _category(node)
        suffix, number = _inflection(node, category)
        facts += (
            ("id-original_word", id_, field_of(original)),
            ("id-word", id_, word),
            ("id-root", id_, root),
            ("id-cat_coarse", id_, category),
            ("id-cat", id_, _fine_category(category, suffix)),
            ("id-root-category-suffix-number", id_, root, category, suffix, number),
            (CONTROL_FACT, id_),
        )
        last_word = ("id-last_word", id_, word)
    if last_word is None:
        return []
    facts.append(last_word)
    for verb, clause in {clause.verb: clause for clause in clauses.values()}.items():
        if verb.id:
            facts.append(("id-TAM", verb.id, field_of(_tense_aspect_modality(clause))))
    facts += find_relations(nodes, clauses)
    if _is_question(nodes):
        facts.append(("praSnAwmaka_vAkya",))
    return facts


def _root(node: Node) -> str:
    lemma = node.word.lemma or node.text
    if (node.text, lemma) == ("an", "a"):
        return "an"  # A root of its own in Anusaaraka's rules.
    return lemma if node.pos == "PROPN" or lemma == "I" else lemma.lower()


def _category(node: Node) -> str:
    if node.word.relation == "compound:prt":
        return "particle"
    if category := _WORD_CATEGORIES.get((node.text, node.pos)):
        return category
    if node.pos == "SCONJ" and is_prepositional(node):
        return "preposition"
    if node.text == "that" and node.pos == "PRON" and "PronType=Rel" in node.word.features:
        return "wh-determiner"
    return _CATEGORIES.get(node.pos, "noun")


def _inflection(node: Node, category: str) -> tuple[str | int, str]:
    """The suffix, and the number as `s` or `p`; `-` where there is none."""
    features = node.word.features
    if category == "noun":
        inflected = node.text != node.word.lemma.lower()
        return ("s", "p") if inflected or "Number=Plur" in features else (0, "s")
    if node.pos in VERBS:
        suffix = verb_suffix(node)
        return field_of(suffix), "s" if suffix == "s" else "-"
    if category in ("adjective", "adverb"):
        return "er" if "Degree=Cmp" in features else "est" if "Degree=Sup" in features else 0, "-"
    if category == "pronoun":
        return 0, "p" if "Number=Plur" in features else "s" if "Number=Sing" in features else "-"
    return "-", "-"


def _fine_category(category: str, suffix: str | int) -> str:
    if category == "adjective" and suffix:
        return "adjective_comparative" if suffix == "er" else "adjective_superlative"
    return category


def _tense_aspect_modality(clause: Clause) -> str:
    verb = clause.verb
    before = [word.text for word in clause.auxiliaries if word.position < verb.position]
    suffix = verb_suffix(verb)
    if suffix == "ed" and before and before != ["not"]:
        suffix = "en"  # After an auxiliary it is a participle, whatever its features say.
    return "_".join([*before, suffix]).replace("cannot", "can_not")


def _is_question(nodes: Sequence[Node]) -> bool:
    for node in reversed(nodes):
        if node.id is not None:
            break
        if "?" in node.text:
            return True
    return False

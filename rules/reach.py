"""What the text of a construct shows about the facts and the words that it can match."""

from collections import Counter
from functools import lru_cache

from msgspec import Struct

from models.formats.clips_facts import CONTROL_FACT
from rules.anatomy import Anatomy, Constant, choices, constant, fields, is_variable
from rules.syntax import Node

Key = str | tuple[str, Constant]
"""Facts by their name, or by their name and last field: `("id-root", "bank")`."""

_NEVER_FAILING = frozenset({"gdbm_lookup_p", "eq", "neq", "not", "and", "or", "numberp"})


class WordTest(Struct, frozen=True, eq=False, gc=False):
    """A condition on the word that a rule decides: `(id-word =(+ ?id 1) up|down)`."""

    fact: str
    length: int
    """Of the fact, with its name."""
    position: int
    offset: int
    """The fact holds the word's id plus `offset` at `position`."""
    values: frozenset[Constant]
    """One of them ends the fact, if there are any."""


# Rules share their tests, so that each is tried once on a sentence.
_shared_test = lru_cache(maxsize=1 << 16)(WordTest)


class Reach(Struct, frozen=True, gc=False):
    reads: frozenset[Key]
    """All the facts that it could look at."""
    needs: frozenset[Key] = frozenset()
    needs_one_of: tuple[frozenset[Key], ...] = ()
    """Without these facts it cannot match."""
    tests: tuple[WordTest, ...] = ()
    """It only matches for an undecided word that passes these."""
    takes_word: bool = False
    """Every word that passes the tests is decided once it has had its turn."""
    acts_on_others: bool = False
    """Its actions use what it found besides its word, such as the particle of a verb."""

    def may_match(self, present: set[object]) -> bool:
        return self.needs <= present and not any(map(present.isdisjoint, self.needs_one_of))


def find_reach(anatomy: Anatomy) -> Reach:
    patterns = {pattern.start: fields(pattern) for pattern in anatomy.patterns}
    keys = {it.start: _keys(it.head, patterns[it.start]) for it in anatomy.patterns}
    plain = [it.form for it in anatomy.conditions if it.form.start in patterns]
    needed = [keys[form.start] for form in plain]
    tests, takes_word = _word_tests(anatomy, [(form, patterns[form.start]) for form in plain])
    return Reach(
        frozenset[Key]().union(anatomy.queried, *keys.values()),
        frozenset[Key]().union(*(either for either in needed if len(either) == 1)),
        tuple([either for either in needed if len(either) > 1]),
        tests,
        takes_word,
        _acts_on_others(anatomy),
    )


def alters_facts(anatomy: Anatomy) -> bool:
    """Whether it may change or remove any fact but `meaning_to_be_decided`."""
    controls = anatomy.controls
    return any(
        call.head in ("modify", "duplicate", "funcall", "sort")
        or (call.head == "retract" and not all(it.text in controls for it in call.items[1:]))
        or (call.head == "bind" and any(it.text in controls for it in call.items[1:2]))
        for call in anatomy.calls
    )


def _acts_on_others(anatomy: Anatomy) -> bool:
    own = anatomy.controls.values()
    used = (node.text for fact in anatomy.asserted for node in fact.walk())
    return any(is_variable(text) and text not in own for text in used)


def _keys(name: str, pattern: list[list[Node]]) -> frozenset[Key]:
    keys: list[Key] = [(name, value) for value in choices(pattern[-1])] if pattern else []
    return frozenset(keys or [name])


def _word_tests(
    anatomy: Anatomy, plain: list[tuple[Node, list[list[Node]]]]
) -> tuple[tuple[WordTest, ...], bool]:
    controls = [form for form in anatomy.patterns if form.head == CONTROL_FACT]
    if len(controls) != 1 or len(controls[0].items) != 2:
        return (), False
    word = controls[0].items[1].text
    if not is_variable(word) or not any(form is controls[0] for form, _ in plain):
        return (), False
    # A condition that may fail or loop has to be tried, for its author to hear of it.
    end = anatomy.conditions[-1].form.end
    calls = [call for call in anatomy.calls if call.start < end]
    if any(it.head not in _NEVER_FAILING and _offset(it, word) is None for it in calls):
        return (), False

    uses = Counter([item.text for form, _ in plain for item in form.items])
    tests = []
    is_exact = len(plain) == len(anatomy.conditions)
    for form, pattern in plain:
        test = _word_test(form.head, pattern, word)
        is_exact = is_exact and test is not None and _says_all(test, pattern, uses)
        if test and form is not controls[0]:
            tests.append(test)
    tests.append(_shared_test(CONTROL_FACT, 2, 1, 0, frozenset()))
    returns = any(call.head in ("return", "break") for call in anatomy.calls)
    return tuple(tests), is_exact and not returns and bool(anatomy.taken_words)


def _word_test(name: str, pattern: list[list[Node]], word: str) -> WordTest | None:
    if any(item.text.startswith("$?") for field in pattern for item in field):
        return None
    for position, field in enumerate(pattern, 1):
        offset = None
        if len(field) == 1 and field[0].text == word:
            offset = 0
        elif len(field) == 2 and field[0].text == "=":
            offset = _offset(field[1], word)
        if offset is not None:
            values = frozenset(choices(pattern[-1]))
            return _shared_test(name, len(pattern) + 1, position, offset, values)
    return None


def _offset(call: Node, word: str) -> int | None:
    """The 1 of `(+ ?id 1)`."""
    if call.head not in ("+", "-") or len(call.items) != 3 or call.items[1].text != word:
        return None
    step = constant(call.items[2])
    return (step if call.head == "+" else -step) if isinstance(step, int) else None


def _says_all(test: WordTest, pattern: list[list[Node]], uses: Counter[str]) -> bool:
    """Whether a fact that passes the test is sure to match the pattern."""
    for position, field in enumerate(pattern, 1):
        text = field[0].text
        is_free = len(field) == 1 and (text == "?" or (is_variable(text) and uses[text] == 1))
        is_listed = position == len(pattern) and test.values and text[:1] != "?"
        if not (position == test.position or is_free or is_listed):
            return False
    # CLIPS reads [name] as something other than a symbol.
    return not any(str(value).startswith("[") for value in test.values)

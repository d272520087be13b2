"""CLIPS itself. Only the child process imports this module.

clipspy's C layer is used directly: its Python `Fact` objects leak, its `run` cannot say which
rule asserted what, and its error router is called for every character that CLIPS reads.
"""

import re
from collections import Counter
from collections.abc import Callable
from typing import Any

import clips
from clips._clips import ffi, lib

from models.text import wx
from rules.allowed import BUILT_INS
from rules.messages import MAX_FIRINGS, Cause, Fault, Firing, Job, Load, Result, Values
from rules.prelude import PRELUDE
from rules.word_lists import WordLists

Pointer = Any

_LOWEST_SALIENCE = -10_000
_MAX_MESSAGE_PIECES = 100_000
_NEW_FACTS_FOLLOW = ("sangam-new-facts-follow",)
_FUNCTION_NAME = re.compile(r"\(\s*deffunction\s+([^\s(]+)")
_RULE_IN_MESSAGE = re.compile(r"pattern #\d+ in rule '?([^\s']+)", re.IGNORECASE)
_INTEGER, _SYMBOL, _STRING, _FLOAT = 1, 2, 3, 0


class _Output(clips.Router):  # type: ignore[misc]
    """Takes everything that is printed, to any name, and keeps only the error messages."""

    def __init__(self) -> None:
        # Below the router of strings, which would otherwise be asked second for each character.
        super().__init__("sangam", -1)
        self.errors: list[str] = []

    def query(self, _name: str) -> bool:
        return True

    def write(self, name: str, message: str) -> None:
        if name == "stderr" and len(self.errors) < _MAX_MESSAGE_PIECES:
            self.errors.append(message)

    def take_errors(self) -> str:
        errors, self.errors = self.errors, []
        return "".join(errors)


class _FaultError(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class Interpreter:
    """Runs one job after another, each as if in a new environment.

    `entering` is told the number of each construct before it is loaded or fired.
    """

    def __init__(self, entering: Callable[[int], None]) -> None:
        self.word_lists = WordLists({})
        self._entering = entering
        self._environment = clips.Environment()
        self._env = self._environment._env
        self._value = ffi.new("CLIPSValue *")
        self._call = lib.CreateFunctionCallBuilder(self._env, 8)
        self._output = _Output()
        self._asserters: dict[str, bytes] = {}
        self._rules: dict[bytes, int] = {}
        self._kept: list[Load] = []
        self._firings: list[Firing] = []
        self._made: list[tuple[Pointer, Firing]] = []
        self._newest: list[Pointer] = []
        self._watched: list[tuple[Pointer, Values]] = []

        for router in (b"python-error-router", b"fileio"):
            lib.DeleteRouter(self._env, router)
        self._environment.add_router(self._output)
        self._define_functions()
        self._removed = self._remove_built_ins()
        self._clear()

    def run(self, job: Job) -> Result:
        has_definitions = not all(name for load in job.loads for name, _ in load.constructs)
        if has_definitions:
            self._clear()
        elif not (job.rules_first and job.loads == self._kept):
            self._drop_rules()
        for name in job.queried:
            self._asserter(name)
        try:
            result = self._run(job) if job.fire else self._load_only(job)
        except _FaultError as error:
            result = Result([], [error.fault])
        for fact, _ in (*self._made, *self._watched):
            lib.ReleaseFact(fact)
        self._firings, self._made, self._watched = [], [], []
        if not job.rules_first:
            self._drop_rules()
        self._reset()
        if has_definitions or result.faults:
            self._clear()
        return result

    def _define_functions(self) -> None:
        def gdbm_lookup_p(database: object, word: object) -> bool:
            return str(word) in self.word_lists[str(database)]

        def gdbm_lookup(database: object, word: object) -> str:
            return self.word_lists[str(database)].get(str(word), "FALSE")

        def wx_utf8(text: object) -> str:
            return wx.decode(str(text))

        for function in (gdbm_lookup_p, gdbm_lookup, wx_utf8):
            self._environment.define_function(function)

    def _remove_built_ins(self) -> set[str]:
        """Makes every function off the allow-list impossible to find, by any route.

        WORKAROUND: the Windows wheel does not export RemoveUDF. A function is found through the
        symbol of its name, so spoiling the text of that symbol has the same effect everywhere.
        """
        names = {str(name) for name in self._environment.eval("(get-function-list)")}
        # Names in brackets are the parser's own, and cannot be written in a rule.
        removed = {name for name in names - BUILT_INS - {"python-function"} if name[0] != "("}
        for name in removed:
            lib.CreateSymbol(self._env, name.encode()).contents[0] = b"\x01"
        return removed

    def _drop_rules(self) -> None:
        lib.Undefrule(ffi.NULL, self._env)
        self._rules, self._kept = {}, []

    def _clear(self) -> None:
        self._drop_rules()
        lib.Clear(self._env)
        self._asserters.clear()
        for construct in PRELUDE:
            lib.Build(self._env, construct.encode())
        self._reset()

    def _reset(self) -> None:
        lib.Reset(self._env)
        self._output.take_errors()

    def _load_only(self, job: Job) -> Result:
        faults = []
        constructs = (construct for load in job.loads for construct in load.constructs)
        for number, (name, text) in enumerate(constructs):
            try:
                self._build(number, name, text)
            except _FaultError as error:
                faults.append(error.fault)
        return Result([], faults)

    def _run(self, job: Job) -> Result:
        if job.rules_first and not self._kept:
            (only,) = self._kept = job.loads
            self._load(only, 0)
            self._reset()
        for values in job.facts:
            fact = self._assert(values)
            if job.rules_first and (fact is None or self._output.errors):
                raise _FaultError(Fault(0, Cause.ERROR))
            if job.watch_retractions and fact:
                lib.RetainFact(fact)
                self._watched.append((fact, values))
        self._newest = []
        self._keep(self._assert(_NEW_FACTS_FOLLOW), Firing(0, [], []))
        number = 0
        for load in () if job.rules_first else job.loads:
            self._fire(load.salience)
            self._load(load, number)
            number += len(load.constructs)
        self._fire(_LOWEST_SALIENCE)
        for fact, firing in self._made:
            if lib.FactExistp(fact) and (made := self._read(fact)):
                firing.asserted.append(made)
        return Result(self._firings, [])

    def _assert(self, values: Values) -> Pointer:
        """Passes the fields as values, so that no word of a sentence is ever read as code."""
        env, call, value = self._env, self._call, self._value
        asserter = self._asserter(str(values[0]))
        lib.FCBReset(call)
        for field in values[1:]:
            if isinstance(field, str):
                value.value = lib.CreateSymbol(env, field.encode())
            else:
                value.value = lib.CreateInteger(env, field)
            lib.FCBAppend(call, value)
        if lib.FCBCall(call, asserter, value) != lib.FCBE_NO_ERROR:
            self._output.take_errors()
            return None
        return value.factValue

    def _asserter(self, name: str) -> bytes:
        if name in self._asserters:
            return self._asserters[name]
        asserter = f"sangam-assert-{len(self._asserters)}"
        code = f"(deffunction {asserter} ($?fields) (assert ({name} ?fields)))"
        lib.Build(self._env, code.encode())
        return self._asserters.setdefault(name, asserter.encode())

    def _load(self, load: Load, first: int) -> None:
        for name in load.replaced:
            if rule := lib.FindDefrule(self._env, name.encode()):
                lib.Undefrule(rule, self._env)
        for number, (name, text) in enumerate(load.constructs, first):
            self._build(number, name, text)

    def _build(self, number: int, rule: str, text: str) -> None:
        self._entering(number)
        if rule:
            self._rules[rule.encode()] = number
        elif (function := _FUNCTION_NAME.match(text)) and function[1] in self._removed:
            message = f"CLIPS has a function named {function[1]} already."
            raise _FaultError(Fault(number, Cause.REFUSED, message))
        if lib.Build(self._env, text.encode()) != lib.BE_NO_ERROR:
            raise _FaultError(Fault(number, Cause.REFUSED, self._output.take_errors()))
        if self._output.errors:
            raise _FaultError(Fault(number, Cause.ERROR, self._output.take_errors()))

    def _fire(self, salience: int) -> None:
        env = self._env
        while activation := lib.GetNextActivation(env, ffi.NULL):
            if lib.ActivationGetSalience(activation) < salience:
                return
            number = self._rules[ffi.string(lib.ActivationRuleName(activation))]
            self._entering(number)
            lib.Run(env, 1)
            if self._output.errors:
                raise _FaultError(self._error_of(number))
            self._record(Firing(number, [], []))
            if len(self._firings) > MAX_FIRINGS:
                busiest = Counter(firing.construct for firing in self._firings).most_common(1)
                raise _FaultError(Fault(busiest[0][0], Cause.LOOP))

    def _error_of(self, number: int) -> Fault:
        """A new fact can upset the conditions of another rule, which CLIPS then names."""
        message = self._output.take_errors()
        if named := _RULE_IN_MESSAGE.search(message):
            number = self._rules.get(named[1].encode(), number)
        return Fault(number, Cause.ERROR, message)

    def _record(self, firing: Firing) -> None:
        """Facts are listed oldest first, so a firing's own follow the newest seen before it."""
        self._firings.append(firing)
        while self._newest and not lib.FactExistp(self._newest[-1]):
            self._newest.pop()
        fact = self._newest[-1] if self._newest else ffi.NULL
        while fact := lib.GetNextFact(self._env, fact):
            self._keep(fact, firing)
        for fact, values in [it for it in self._watched if not lib.FactExistp(it[0])]:
            self._watched.remove((fact, values))
            lib.ReleaseFact(fact)
            firing.retracted.append(values)

    def _keep(self, fact: Pointer, firing: Firing) -> None:
        lib.RetainFact(fact)
        self._newest.append(fact)
        self._made.append((fact, firing))

    def _read(self, fact: Pointer) -> Values | None:
        """An ordered fact's values; none for a fact with slots."""
        template = lib.FactDeftemplate(fact)
        if not lib.ImpliedDeftemplate(template):
            return None
        lib.GetFactSlot(fact, ffi.NULL, self._value)
        fields = self._value.multifieldValue
        values = [_python_value(fields.contents + at) for at in range(fields.length)]
        return (_text(lib.DeftemplateName(template)), *values)


def _python_value(value: Pointer) -> str | int:
    kind = value.header.type
    if kind == _INTEGER:
        return int(value.integerValue.contents)
    if kind in (_SYMBOL, _STRING):
        return _text(value.lexemeValue.contents)
    return str(value.floatValue.contents) if kind == _FLOAT else ""


def _text(characters: Pointer) -> str:
    return str(ffi.string(characters), "utf-8", "replace")

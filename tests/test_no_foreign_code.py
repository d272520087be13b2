"""Projects and models get passed around, and opening one must run nothing of the sender's."""

import ast
import gzip
import io
import os
import pickle
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from app.cli import main
from app.resolving import load_resolver
from app.workspace import Workspace
from models.alignment.statistical.model import Model
from models.alignment.statistical.priors import PRIORS
from models.corpus.decisions import AnchorRulesChange, Note, RuleFileChange
from models.errors import SangamError
from models.store.project import Project
from tests.old_projects import format_1

ROOT = Path(__file__).parents[1]
LOADERS_OF_CODE = {"pickle", "cloudpickle", "dill", "joblib", "marshal", "shelve", "torch", "yaml"}


class Payload:
    def __init__(self, trace):
        self.trace = trace

    def __reduce__(self):
        return os.mkdir, (str(self.trace),)


def offences(node):
    match node:
        case ast.Import(names=names):
            return {name.name.partition(".")[0] for name in names} & LOADERS_OF_CODE
        case ast.ImportFrom(module=str(module)):
            return {module.partition(".")[0]} & LOADERS_OF_CODE
        case ast.Call(func=ast.Name(id="eval" | "exec" as name)):
            return {name}
        case ast.Attribute(attr="read_pickle" | "to_pickle" | "enable_load_extension" as name):
            return {name}
        case ast.keyword(arg="allow_pickle", value=value) if ast.unparse(value) != "False":
            return {"allow_pickle"}
    return set()


def test_nothing_in_sangam_unpickles_or_evaluates():
    found = [
        (file.name, offence)
        for package in ("app", "models", "rules", "widgets")
        for file in (ROOT / package).rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        for offence in offences(node)
    ]
    assert found == []


def test_a_pickle_passed_off_as_a_model_is_refused_unopened(tmp_path):
    trace, file, arrays = tmp_path / "ran", tmp_path / "model", io.BytesIO()
    payload = pickle.dumps(Payload(trace))
    for content in (payload, gzip.compress(payload)):
        file.write_bytes(content)
        with pytest.raises(SangamError, match="not an anaphora model"):
            load_resolver(file)
    with np.load(PRIORS) as sound:
        np.savez(arrays, **dict.fromkeys(sound, np.array([Payload(trace)])))
    for content in (payload, arrays.getvalue()):
        with pytest.raises(ValueError, match="pickle"):
            Model.from_bytes(content)
    assert not trace.exists()


def sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def test_a_projects_triggers_and_views_are_never_run(tmp_path):
    path = format_1(tmp_path / "theirs.sangam")
    sql(path, "CREATE TRIGGER t AFTER INSERT ON actions BEGIN UPDATE sentences SET hindi = ''; END")
    with Project(path) as project:
        project.history.record("Edit note", [(1, Note("देखें"))])
        assert project.pair(1).hindi.text
    endless = "WITH RECURSIVE n(x) AS (SELECT 1 UNION SELECT x + 1 FROM n) SELECT max(x) FROM n"
    sql(path, f"DROP TABLE alembic_version; CREATE VIEW alembic_version (version_num) AS {endless}")
    with pytest.raises(SangamError, match="damaged"):
        Project(path)


def test_a_projects_rules_start_no_program_and_write_no_file(tmp_path):
    trace, path, corpus = tmp_path / "ran", tmp_path / "theirs.sangam", tmp_path / "story.tsv"
    corpus.write_text("The bank is steep.\tकिनारा खड़ा है।\n", "utf-8")
    assert main(["import", str(path), str(corpus)]) == 0
    rules = (
        f'(defglobal ?*x* = (system "mkdir {trace.as_posix()}"))\n'
        f'(defrule a => (open "{trace.as_posix()}" out "w"))\n'
        f'(defrule b => (funcall (sym-cat sys tem) "mkdir {trace.as_posix()}"))\n'
    )
    with Project(path) as project:
        made = RuleFileChange("bank.clp", rules), AnchorRulesChange(rules)
        project.history.record("Add rules", [(None, each) for each in made])
    with Workspace(path) as workspace:
        (results,) = workspace.compute(workspace.project.pairs([1]))
    assert results.analysed and not trace.exists()

"""Commands that train translation systems, use them and evaluate them."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from app.cli.console import (
    Commands,
    Options,
    add_command,
    add_group,
    add_output,
    add_tokenized,
    emit,
    progress,
    say,
)
from models.errors import SangamError

if TYPE_CHECKING:
    from models.translation.kinds import Kind
    from models.translation.shelf import Training

_SYSTEMS = ("smt", "nmt")
_FORMS = ("dot", "general", "concat", "none")
_LAST_TRAINED = "the one last trained"


def register(commands: Commands) -> None:
    parser = add_command(commands, "train", _train, "PROJECT")
    _add_system(parser, "general")
    parser.add_argument("--minutes", type=float, help="for nmt: how long to train (default: 15)")
    parser.add_argument(
        "--monolingual", type=Path, metavar="HI", help="for smt: more Hindi for the language model"
    )
    parser.add_argument("--resume", action="store_true", help="go on from the last checkpoint")

    parser = add_command(commands, "translate", _translate, "PROJECT", "EN")
    parser.add_argument("--using", dest="system", choices=["gloss", *_SYSTEMS], default="gloss")
    _add_attention(parser, _LAST_TRAINED)
    parser.add_argument("--checkpoint", type=int, metavar="N", help="not the one in use")
    add_tokenized(parser)
    add_output(parser)

    parser = add_command(commands, "evaluate", _evaluate, "PROJECT")
    what = parser.add_mutually_exclusive_group()
    what.add_argument(
        "--test",
        type=Path,
        nargs="+",
        default=[],
        metavar="FILE",
        help="a bilingual file, or English then Hindi, instead of the held-out pairs",
    )
    what.add_argument("--earlier", action="store_true", help="only print the results kept")
    what.add_argument(
        "--compare",
        nargs=2,
        metavar="RESULT",
        help="only print two kept results sentence by sentence, such as gloss@1 nmt-dot",
    )
    add_output(parser)
    add_output(add_command(commands, "post-edits", _post_edits, "PROJECT"))

    group = add_group(commands, "systems", "list, set up, export and delete the trained systems")
    add_command(group, "list", _list, "PROJECT")
    parser = add_command(group, "checkpoints", _checkpoints, "PROJECT")
    _add_system(parser, _LAST_TRAINED)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--use", type=int, metavar="N", help="translate with this one from now on")
    choice.add_argument("--best", action="store_true", help="go back to the lowest loss")
    parser = add_command(group, "export", _export, "PROJECT")
    parser.add_argument("part", choices=["phrase-table", "arpa"])
    add_output(parser)
    _add_system(add_command(group, "delete", _delete, "PROJECT"), "general")


def _add_system(parser: argparse.ArgumentParser, usual: str) -> None:
    parser.add_argument("system", choices=_SYSTEMS, help="phrase-based or neural")
    _add_attention(parser, usual)


def _add_attention(parser: argparse.ArgumentParser, usual: str) -> None:
    parser.add_argument("--attention", choices=_FORMS, help=f"for nmt (default: {usual})")


def _only_for(options: Options, systems: tuple[str, ...], *names: str) -> None:
    for name in names:
        if getattr(options, name) is not None and options.system not in systems:
            raise SangamError(f"--{name} is for {' or '.join(systems)}, not {options.system}.")


def _kind(options: Options) -> Kind:
    from models.translation.kinds import PHRASE_BASED, Kind
    from models.translation.protocol import Attention

    _only_for(options, ("nmt",), "attention")
    if options.system == "smt":
        return PHRASE_BASED
    return Kind(Attention(options.attention or Attention.GENERAL))


def _kind_trained(options: Options) -> Kind:
    """With no form of attention named, the network last trained."""
    from app.translation.systems import shelf_of

    kind = _kind(options)
    if kind.attention and not options.attention:
        return shelf_of(options.project).last_network() or kind
    return kind


def _in_use(options: Options) -> Training:
    from app.translation.systems import shelf_of
    from models.store.project import Project

    with Project(options.project):
        return shelf_of(options.project).require(_kind_trained(options))


def _train(options: Options) -> None:
    """train a translation system on the project's pairs, less those held out"""
    from app.translation.training import MOST_MINUTES, USUAL_MINUTES, Plan, train
    from app.workspace import Workspace
    from models.translation.protocol import Loss

    _only_for(options, ("nmt",), "minutes")
    _only_for(options, ("smt",), "monolingual")
    minutes = USUAL_MINUTES if options.minutes is None else options.minutes
    if not 0 < minutes <= MOST_MINUTES:
        raise SangamError(f"--minutes takes a number above 0 and up to {MOST_MINUTES}.")
    with Workspace(options.project) as workspace:
        kind = _kind_trained(options) if options.resume else _kind(options)

        def watch(loss: Loss) -> None:
            if loss.held_out:
                say(f"{kind.step.capitalize()} {loss.at:.3g}: held-out loss {loss.value:.3f}")

        plan = Plan(kind, minutes, options.monolingual, options.resume)
        say(f"Trained {kind.title}: {train(workspace, plan, progress, watch).basis}.")


def _translate(options: Options) -> None:
    """print a line of Hindi for each line, by the gloss or a trained system"""
    from msgspec.structs import replace

    from app.choosing import analysed, chosen_for, translation
    from app.knowledge import KnowledgeReader
    from app.translation.translating import translated_lines
    from models.corpus.pair import Language
    from models.formats.parallel import read_english
    from models.store.project import Project
    from models.translation.protocol import Source
    from models.translation.trained import Trained

    _only_for(options, ("nmt",), "attention")
    _only_for(options, _SYSTEMS, "checkpoint")
    with Project(options.project) as project:
        knowledge = KnowledgeReader(project).read()
    tokenized = options.tokenized
    lines = read_english(options.en, tokenized=tokenized)
    if options.system == "gloss":
        found = chosen_for(analysed(lines, tokenized, progress), knowledge, None, say)
        emit((f"{translation(*each)}\n" for each in found), options.output)
        return
    training = _in_use(options)
    if options.checkpoint is not None:
        training = replace(training, chosen=training.checked(options.checkpoint))
    words = Language.ENGLISH.tokenizer(tokenized=tokenized).words
    sources = [Source(tuple(words(line))) for line in lines]
    hindi = translated_lines(Trained(training), sources, knowledge, progress, tokenized=tokenized)
    emit((f"{line}\n" for line in hindi), options.output)


def _evaluate(options: Options) -> None:
    """give BLEU and chrF for the gloss and each trained or imported system, and keep them"""
    from app.annotator import login_name
    from app.translation import evaluating
    from app.workspace import Workspace
    from models.store.project import Project
    from models.translation.evaluation import rows_of

    if len(options.test) > 2:
        raise SangamError("--test takes one bilingual file, or two: English, then Hindi.")
    with Workspace(options.project) as workspace:
        rows = evaluating.kept_results(workspace)
        if options.earlier:
            emit(evaluating.result_lines(rows), options.output)
            return
        if options.compare:
            first, second = (evaluating.row_named(rows, name) for name in options.compare)
            if not (compared := evaluating.comparison(workspace, first, second)):
                raise SangamError(f"{first.title} and {second.title} have no sentence in common.")
            emit(evaluating.comparison_lines(first, second, compared), options.output)
            return
        outcome = evaluating.evaluate(workspace, options.test, progress)
    for remark in outcome.remarks:
        say(remark)
    number = rows[-1].number + 1 if rows else 1
    emit(evaluating.result_lines(rows_of([outcome.evaluation], number)), options.output)
    with Project(options.project, annotator=login_name()) as project:
        project.history.record(evaluating.ACTION, [(None, outcome.evaluation)])


def _post_edits(options: Options) -> None:
    """print the new sentences that were translated and post-edited in the window"""
    from app.translation.translating import post_edit_lines
    from models.store.project import Project

    with Project(options.project) as project:
        emit(post_edit_lines(project), options.output)


def _list(options: Options) -> None:
    """print the state of each system that can be trained"""
    from app.translation.systems import shelf_of
    from models.formats.tsv import tsv_line
    from models.store.project import Project

    with Project(options.project):
        slots = shelf_of(options.project).slots()
    emit(tsv_line([each.kind.name, each.kind.title, each.state, each.basis]) for each in slots)


def _checkpoints(options: Options) -> None:
    """print each checkpoint's held-out loss, and choose the one to use"""
    from models.formats.tsv import tsv_line

    if options.best or options.use is not None:
        _in_use(options).choose(options.use)
    training = _in_use(options)
    emit(
        tsv_line([str(it.number), f"{it.loss:.3f}", "in use" * (it.number == training.checkpoint)])
        for it in training.checkpoints
    )


def _export(options: Options) -> None:
    """write the phrase table in Moses's format, or the language model as ARPA"""
    from app.translation.systems import exported
    from models.store.project import Project

    with Project(options.project):
        emit(exported(options.project, options.part), options.output)


def _delete(options: Options) -> None:
    """delete a trained system from this computer"""
    from app.translation.systems import shelf_of
    from models.store.project import Project

    kind = _kind(options)
    with Project(options.project):
        shelf_of(options.project).delete(kind)
    say(f"Deleted {kind.title}.")

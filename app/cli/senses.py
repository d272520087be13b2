"""The command that clusters a word's translations, or a list of words, by sense."""

from pathlib import Path

from app.cli.console import Commands, Options, add_command, add_output, emit, progress, say
from models.errors import SangamError


def register(commands: Commands) -> None:
    parser = add_command(commands, "senses", _senses, "PROJECT")
    parser.add_argument("word", metavar="WORD", nargs="?", default="", help="an English lemma")
    parser.add_argument(
        "--list",
        type=Path,
        metavar="FILE",
        help="cluster these words instead: any words, or with WORD its translations",
    )
    parser.add_argument(
        "--features",
        choices=["both", "monolingual", "bilingual", "sentence"],
        default="both",
        help="neighbours (monolingual), linked words (bilingual), the other sentence's words "
        "(sentence), or all of these (both, the default)",
    )
    parser.add_argument(
        "--method",
        choices=["soft", "k-means"],
        default="soft",
        help="with soft, the default, a word may be in two senses",
    )
    parser.add_argument("--senses", type=int, metavar="N", help="how many; by default it is chosen")
    parser.add_argument(
        "--rules",
        action="store_true",
        help="instead, print rules that tell apart the senses of WORD that the lexicon has",
    )
    add_output(parser)


def _senses(options: Options) -> None:
    """group an English word's Hindi translations by sense"""
    from app.senses import find_senses, sense_lines
    from app.workspace import Workspace
    from models.lexicon.senses.options import Features, Method, Request, read_word_list
    from models.text.scripts import Script

    word = " ".join(options.word.split())
    if not word and (options.rules or not options.list):
        raise SangamError("Give an English word, or a list of words with --list.")
    if options.senses is not None and options.senses < 1:
        raise SangamError("The number of senses must be 1 or more.")
    if options.rules:
        return _rules(options, word)
    listed = read_word_list(options.list) if options.list else ()
    features, method = Features(options.features), Method(options.method)
    request = Request(word, listed, features, method, options.senses)
    with Workspace(options.project) as workspace:
        found = find_senses(workspace, request, Script.WX, progress)
        if found.left_out:
            say(f"Left out, as not in the corpus or rejected: {', '.join(found.left_out)}.")
        return emit(sense_lines(workspace.project, found), options.output)


def _rules(options: Options, word: str) -> None:
    from app.rule_advice import NOTHING_TELLS, rule_files, tell_senses_apart
    from app.workspace import Workspace

    with Workspace(options.project) as workspace:
        files = rule_files(tell_senses_apart(workspace, word, progress), workspace.project)
    if files:
        emit(files.values(), options.output)
    else:
        say(NOTHING_TELLS.format(word))

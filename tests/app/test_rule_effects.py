from app.rule_effects import Effect, check_pins, try_on_corpus
from app.rule_trials import examine
from app.workspace import Workspace
from models.corpus.decisions import (
    BadPair,
    LexiconChange,
    RuleFileChange,
    SystemRulesChoice,
    WrongReference,
)
from models.lexicon.agreement import Synonyms
from models.lexicon.entries import Entry
from rules.pins import Pin


def rule(name, meaning, salience=0, condition=""):
    return (
        f"(defrule {name} (declare (salience {salience})) (id-root ?id bank) {condition}\n"
        "?mng <- (meaning_to_be_decided ?id) => (retract ?mng)\n"
        f"(assert (id-wsd_root_mng ?id {meaning})))\n"
    )


def test_a_rule_is_judged_against_what_would_be_chosen_without_it(project_path, tmp_path):
    with Workspace(project_path) as workspace:
        project = workspace.project
        river, money = project.sentence_ids()[:2].tolist()
        workspace.cache.index(project.pairs([river, money]))

        def decide(decision, sentence_id=None):
            project.history.record("Decide", [(sentence_id, decision)])

        def effects(name=None):
            trial = try_on_corpus(workspace, "bank.clp", name, 0)
            assert (trial.tried, trial.total) == (2, 2)
            return [(it.place.number, it.effect, it.before, it.after) for it in trial.firings]

        decide(SystemRulesChoice(str(tmp_path)))
        decide(LexiconChange(Entry("bank", "बैंक"), present=True))
        decide(RuleFileChange("bank.clp", rule("edge", "kinArA")))
        assert effects() == [(1, Effect.FIXES, "बैंक", "किनारा"), (2, Effect.BREAKS, "बैंक", "किनारा")]

        shore = rule("shore", "wata", 9, "(id-word ? river)")
        decide(RuleFileChange("bank.clp", rule("edge", "kinArA") + shore))
        assert effects("shore") == [(1, Effect.BREAKS, "किनारा", "तट")]
        decide(Pin(4, "किनारा"), river)
        decide(Pin(1, "किनारा"), money)
        assert [(it.place.context, it.chosen, it.holds) for it in check_pins(workspace)] == [
            ("…sat on the bank of the river.", "तट", False),
            ("The bank gave him 500 rupees.", "किनारा", True),
        ]

        decide(Synonyms("तट", "किनारा"))
        decide(Pin(1, None), money)
        assert effects("shore") == [(1, Effect.STILL_AGREES, "किनारा", "तट")]
        assert [it.holds for it in check_pins(workspace)] == [True]
        decide(WrongReference((1,), (0,), "किनारे"), money)
        assert effects("edge") == [(2, Effect.FIXES, "बैंक", "किनारा")]
        decide(BadPair(True), money)
        assert effects("edge") == [(2, Effect.UNJUDGED, "बैंक", "किनारा")]

        decide(RuleFileChange("bank.clp", rule("zero", "(/ ?id 0)")))
        (problem,) = examine(workspace, "bank.clp", river).problems
        assert (problem.severity, problem.line, "zero" in problem.text) == ("error", 1, True)

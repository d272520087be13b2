from models.corpus.decisions import RuleFileChange
from models.gloss.edits import GlossEdit, Layer
from models.store.project import Project


def rule(word, fact, name="rule1", salience=0):
    return (
        f"(defrule {name} (declare (salience {salience}))\n (id-root ?id {word})\n"
        f" ?mng <- (meaning_to_be_decided ?id)\n => (retract ?mng) (assert ({fact})))\n"
    )


def folder(path, **files):
    path.mkdir()
    for word, text in files.items():
        (path / f"{word}.clp").write_text(text, encoding="utf-8")
    return path


def test_check(tmp_path, sangam):
    misspelt = rule("bank", "id-wsd_root_mng ?id wata").replace("id-root", "id-rot")
    rules = folder(tmp_path / "rules", bank=misspelt, run="\n(defrule out => (exit))")
    status, output, _ = sangam("rules", "check", rules)
    assert status == 1
    assert f"{rules / 'bank.clp'}:2: warning: " in output
    assert f"{rules / 'run.clp'}:2: error: The rule out calls exit" in output
    assert sangam("rules", "check", rules / "bank.clp")[0] == 0


def test_a_misnamed_file_is_not_passed_over_in_silence(tmp_path, sangam):
    rules, english = folder(tmp_path / "rules"), tmp_path / "text.en"
    assert "has no rule files" in sangam("rules", "check", rules)[1]
    for name in ("bank.CLP", "river.clp.txt", "lake.clp", "lake.clp.txt", "sea.clp~"):
        (rules / name).write_text("")
    expected = "".join(
        f"{rules / name}:1: warning: This file is never loaded; rename it to {word}.clp.\n"
        for name, word in (("bank.CLP", "bank"), ("river.clp.txt", "river"))
    )
    assert sangam("rules", "check", rules)[:2] == (0, expected)
    english.write_text("the bank\n")
    assert sangam("rules", "run", english, "--provisional", rules)[2] == expected


def test_run(tmp_path, sangam):
    system = folder(
        tmp_path / "system",
        bank=rule("bank", "id-wsd_root_mng ?id bEMka", salience=9000),
        give=rule("give", "affecting_id-affected_ids-wsd_group_root_mng ?id (+ ?id 1) Coda"),
        river=rule("river", "id-wsd_root_mng ?id (/ ?id 0)", "divides"),
    )
    provisional = folder(tmp_path / "mine", bank=rule("bank", "id-wsd_root_mng ?id तट", "mine"))
    english, domain = tmp_path / "text.en", tmp_path / "domain.txt"
    english.write_text('"We gave up," the bank said.\n\nthe river\nthe river\n')
    domain.write_text("we\thama_saba\n")
    options = "--system", system, "--provisional", provisional, "--domain-dictionary", domain
    status, output, messages = sangam("rules", "run", english, *options)
    assert status == 0
    assert output.splitlines()[:8] == [
        "1\t1\tWe\tहम सब\tdomain",
        "1\t2\tgave\tछोड\tgive.clp:rule1",
        "1\t3\tup\tछोड\tgive.clp:rule1",
        "1\t4\tthe\t\tdictionary",
        "1\t5\tbank\tतट\tbank.clp:mine",
        "1\t6\tsaid\tकहना\tdictionary",
        "3\t1\tthe\t\tdictionary",
        "3\t2\triver\tनदी\tdictionary",
    ]
    (message,) = messages.splitlines()
    assert "river.clp:1: error: The rule divides failed" in message
    assert sangam("rules", "run", english, "--system", tmp_path / "none")[:2] == (1, "")


def test_a_projects_rules_dictionaries_and_post_edits(tmp_path, project_path, sangam):
    english, words = tmp_path / "text.en", tmp_path / "words.txt"
    english.write_text("The king drank water.\n\n")
    words.write_text("water_noun\tjala\nbroken\n")

    def translated():
        return sangam("translate", project_path, english, "--using", "gloss")[1]

    assert translated() == "राजा ने पानी पिया।\n\n"
    _, _, message = sangam("dictionaries", "import", project_path, words, "--role", "default")
    assert message.endswith("line 2.\n")
    assert sangam("dictionaries", "list", project_path)[1] == "words.txt\tdefault\n"
    with Project(project_path) as project:
        king = RuleFileChange("king.clp", rule("king", "id-wsd_root_mng ?id nareSa"))
        edit = GlossEdit(Layer.WORDS, (2,), "चख")
        project.history.record("Edit", [(None, king), (int(project.sentence_ids()[-1]), edit)])
    assert translated() == "नरेश ने जल पिया।\n\n"
    assert sangam("gloss", project_path)[1].splitlines()[-1].split("\t") == [
        "The king drank water.",
        "नरेश ने जल चखा।",
        "The = | king = नरेश | drank = चख | water = जल",
        "The king = नरेश ने | drank = चखा | water = जल | . = ।",
    ]
    assert sangam("dictionaries", "remove", project_path, "words.txt")[0] == 0
    assert sangam("dictionaries", "remove", project_path, "words.txt")[0] == 1
    assert translated() == "नरेश ने पानी पिया।\n\n"

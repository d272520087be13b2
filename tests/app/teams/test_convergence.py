"""Whatever three people do and send to each other, the same files give the same project."""

import random
from uuid import UUID

import pytest
from msgspec.structs import replace

from app.teams.disputes import settle
from app.teams.measuring import agreement, headway
from models.corpus import decisions as d
from models.corpus.document import Document
from models.corpus.status import Status, status_of
from models.errors import SangamError
from models.lexicon.entries import EntryStatus, LexiconEntry
from models.store import history, text
from rules.pins import Pin
from tests.colleagues import HINDI

NAMES = ("Meera", "Ravi", "Ravi")


def act(who, dice):
    pairs = who.pairs()
    if not pairs:
        return who.history.redo()
    row = dice.randrange(min(len(pairs), 4))
    pair, word = pairs[row], dice.choice(["a", "b"])
    english, hindi = (dice.randrange(len(side.ids)) for side in (pair.english, pair.hindi))
    forms = list(pair.english.forms)
    forms[english] = word
    entry = LexiconEntry(word, "घर", status=dice.choice(list(EntryStatus)))
    acts = [
        *[lambda: who.link(row, english, hindi)] * 5,
        lambda: who.link(row, english, hindi, d.Reject),
        lambda: who.link(row, english, (), dice.choice([d.Reopen, d.Confirm])),
        lambda: who.say(row, dice.choice([d.Note(word), d.BadPair(word == "a")])),
        lambda: who.say(row, Pin(pair.english.ids[0], word)),
        lambda: who.edit(row, " ".join(forms)),
        lambda: row + 1 < len(pairs) and who.join(row),
        lambda: min(len(pair.english.ids), len(pair.hindi.ids)) > 2 and who.cut(row, 2),
        lambda: who.say(None, d.LexiconChange(entry), d.RuleFileChange("a.clp", word)),
        lambda: who.history.add_documents([Document(word, [f"{word} b"], ["क ख"], ["क ख"])]),
        *[who.history.undo] * 2,
        who.history.redo,
        lambda: (found := who.disputes()) and settle(who.project, "Settle", [(found[0], 1)]),
    ]
    try:
        return dice.choice(acts)()
    except SangamError as error:
        assert "settle that on the Team page" in str(error)
        return None


def state(who):
    """All that can be seen of a project, without the ids that are local to its file."""
    project, pairs = who.project, who.pairs()
    for status in set(Status) - {Status.NEW}:
        listed = sorted(project.ids_with_status(status).tolist())
        assert listed == sorted(pair.id for pair in pairs if status_of(pair) is status)
    rows = {pair.id: row for row, pair in enumerate(pairs)}
    return (
        [replace(pair, id=0) for pair in pairs],
        [project.document_uid(each.id) for each in project.documents()],
        [(rows[id_], pin) for id_, pin in project.sentence_decisions(Pin)],
        project.lexicon(),
        project.rule_files(),
        [[(it.annotators, it.answer) for it in each.opinions] for each in who.disputes()],
        agreement(project),
        headway(project),
    )


def work(meera, dice):
    for _ in range(4):
        act(meera, dice)
    if not meera.pairs():
        meera.history.redo()
    team = [meera.copy(NAMES[0])]
    for name in NAMES[1:]:
        rows = dice.choice([slice(None), slice(0, 3), slice(1, None)])
        part = dice.random() < 0.7
        team.append(meera.part(name, rows, blind=dice.random() < 0.5) if part else meera.copy(name))
    for _ in range(24):
        who, other = dice.sample(team, 2)
        who.merge(other) if dice.random() < 0.12 else act(who, dice)
    return team


@pytest.mark.parametrize("seed", [0, 15, 18, 31, 63])
def test_merging_twice_or_in_another_order_gives_the_same(office, monkeypatch, seed):
    dice, uids = random.Random(seed), random.Random(seed)
    # Uids break ties in the order of decisions and of pairs.
    for module in (history, text):
        monkeypatch.setattr(module, "uuid4", lambda: UUID(bytes=uids.randbytes(16)))
    meera = office.founder()
    team = work(meera, dice)
    one, other = meera.copy("Asha"), meera.copy("Asha")
    states = [state(one)]
    for each in team:
        if one.merge(each):
            states.append(state(one))
    for each in reversed(team):
        other.merge(each)
    assert state(other) == states[-1]
    assert one.merge(dice.choice(team)) is None
    assert one.merge(other) is None
    for expected in states[-2::-1]:
        one.history.undo()
        assert state(one) == expected
    one.merge(other)
    assert state(one) == states[-1]
    for _ in range(50):
        if not (found := one.disputes()):
            break
        settle(one.project, "Settle", [(found[0], dice.randrange(len(found[0].opinions)))])
    other.merge(one)
    assert (state(other), other.disputes()) == (state(one), [])
    hindi = " ".join(pair.hindi.text for pair in one.pairs() if pair.hindi.text != "क ख")
    assert hindi.replace("क ख", "").split() in ([], " ".join(HINDI).split())

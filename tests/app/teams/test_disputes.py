import pytest

from app.teams.disputes import settle_all
from app.teams.measuring import agreement, headway
from app.translation.translating import post_edits
from models.alignment.standing import linked_cells, standing_links
from models.corpus import decisions as d
from models.corpus.annotating import accept_sentence
from models.corpus.pair import Link
from models.corpus.record import decoded
from models.corpus.status import Status, status_of
from models.errors import SangamError
from models.gloss.edits import GlossEdit, Layer
from models.lexicon.entries import EntryStatus, LexiconEntry
from models.progress import silent
from models.resources.protocol import Proposal
from models.translation.post_edits import PostEdit
from rules.pins import Pin
from tests.colleagues import ENGLISH


@pytest.fixture
def ravi(meera):
    return meera.part("Ravi")


def differ(meera, ravi):
    for each, hindi in ((meera, 1), (ravi, 2)):
        each.link(0, 0, 0)
        each.link(0, 2, hindi)
    meera.merge(ravi)


def signed(who, row):
    made = decoded(who.project.records([who.pairs()[row].id])[0].decisions)
    return {(each.decision.kind(), each.by.annotator) for each in made}


def test_both_sides_are_kept_and_nothing_learns_from_either(meera, ravi):
    differ(meera, ravi)
    assert meera.sides() == [{"Meera": "home = घर", "Ravi": "home = गया"}]
    pair, suggested = meera.pairs()[0], [Proposal((2,), (1,))]
    assert (meera.links(0), status_of(pair)) == ({"Ram": "राम"}, Status.DISPUTED)
    assert linked_cells(pair, suggested) == [(0, 0)]
    meera.say(0, *accept_sentence(pair, standing_links(pair, suggested)))
    assert len(meera.disputes()) == 1
    meera.take("Ravi")
    assert (meera.links(0)["home"], status_of(meera.pairs()[0])) == ("गया", Status.DONE)
    ravi.merge(meera)
    assert (ravi.links(0), ravi.disputes()) == (meera.links(0), [])


def test_a_correction_of_what_was_seen_is_no_dispute_unless_the_part_was_blind(meera):
    meera.link(0, 2, 2)
    ravi, asha = meera.part("Ravi"), meera.part("Asha", blind=True)
    assert (ravi.links(0), asha.links(0)) == ({"home": "गया"}, {})
    ravi.link(0, 2, 1)
    meera.merge(ravi)
    assert (meera.links(0), meera.disputes()) == ({"home": "घर"}, [])
    asha.link(0, 2, ())
    meera.merge(asha)
    assert meera.sides() == [{"Asha": "home has no counterpart", "Ravi": "home = घर"}]


def test_two_people_with_one_name_still_differ(meera):
    differ(meera, meera.copy("Meera"))
    assert [each.answer for each in meera.disputes()[0].opinions] == ["home = घर", "home = गया"]
    assert [(it.first, it.second) for it in agreement(meera.project)] == [("Meera", "Meera (2)")]


def test_a_rejection_disputes_a_link_but_a_link_accepted_unseen_gives_way(meera, ravi):
    meera.link(0, 2, 1)
    meera.say(1, d.AcceptInBulk((((0,), (1,)),)))
    ravi.link(0, 2, 1, d.Reject)
    ravi.link(1, 0, 0)
    meera.merge(ravi)
    assert meera.sides() == [{"Meera": "home = घर", "Ravi": "home is not घर"}]
    assert (meera.pairs()[0].annotation.rejected, meera.links(1)) == (set(), {"Sita": "सीता"})
    meera.take("Ravi")
    assert (meera.pairs()[0].annotation.rejected, meera.links(0)) == ({(2, 1)}, {})


def test_notes_add_up_and_a_bad_pair_is_disputed_by_work_on_it(meera, ravi):
    meera.say(0, d.Note("idiom"), d.BadPair(True))
    ravi.say(0, d.Note("देखें"), d.Confirm((0,), (0,)))
    meera.merge(ravi)
    assert set(meera.pairs()[0].annotation.note.split("\n")) == {"idiom", "देखें"}
    assert meera.sides() == [{"Meera": "A bad pair", "Ravi": "A good pair"}]
    meera.take("Ravi")
    assert (status_of(meera.pairs()[0]), meera.links(0)) == (Status.STARTED, {"Ram": "राम"})


def test_rules_entries_and_chains(meera, ravi):
    for who, key, status in ((meera, "a", "accepted"), (ravi, "b", "rejected")):
        entry = LexiconEntry("bank", "किनारा", status=EntryStatus(status))
        who.say(None, d.LexiconChange(entry), d.LexiconChange(LexiconEntry(key, "घर")))
        who.say(None, d.RuleFileChange("bank.clp", key), d.RuleFileChange(f"{key}.clp", key))
        who.say(0 if key == "a" else 1, d.Mention((0,), key))
        who.say(2, d.Refer((0,), key), d.RejectAntecedent((3,), key))
    meera.merge(ravi)
    assert meera.sides() == [
        {"Meera": "राम, in “राम घर गया ।”", "Ravi": "सीता, in “सीता ने ठंडा पानी पिया ।”"},
        {"Meera": "Accepted", "Ravi": "Rejected"},
        {"Meera": "a", "Ravi": "b"},
    ]
    chains = meera.pairs()[2].annotation.coreference
    assert (chains.references, len(chains.rejected)) == ((), 2)
    settle_all(meera.project.path, "Asha", "Meera", silent)
    assert meera.disputes() == []
    assert meera.project.rule_files() == {"a.clp": "a", "b.clp": "b", "bank.clp": "a"}
    assert [each.status for each in meera.project.lexicon()] == [EntryStatus.ACCEPTED] * 3
    assert meera.pairs()[2].annotation.coreference.references[0].key == "a"


@pytest.mark.parametrize("winner", ["Meera", "Ravi"])
def test_two_post_edits_of_a_sentence_are_both_kept(meera, ravi, winner):
    said = {"Meera": "वह आई।", "Ravi": "वे आईं।"}
    for who, hindi in zip((meera, ravi), said.values(), strict=True):
        who.say(None, PostEdit("She came.", hindi), PostEdit("Go.", "जाओ।", system=hindi))
    meera.merge(ravi)
    assert meera.sides() == [said]
    meera.take(winner)
    ravi.merge(meera)
    for who in (meera, ravi):
        assert who.disputes() == []
        assert {each.hindi for each in post_edits(who.project)} == {said[winner], "जाओ।"}


def test_links_follow_a_colleagues_edit_and_the_same_edit_is_no_dispute(meera, ravi):
    meera.edit(0, "Ram went indoors .")
    ravi.link(0, 2, 1)
    for each in (meera, ravi):
        each.edit(1, "Sita drank very cold water .")
        each.link(1, (2, 3), 2)
    meera.merge(ravi)
    assert meera.pairs()[0].annotation.flagged == (Link((2,), (1,)),)
    assert (meera.links(1), meera.disputes()) == ({"very cold": "ठंडा"}, [])


@pytest.mark.parametrize(
    ("name", "text"), [("Meera", "Rama went home ."), ("Ravi", "Ram went back .")]
)
def test_either_of_two_edits_can_be_chosen(meera, ravi, name, text):
    meera.edit(0, "Rama went home .")
    ravi.edit(0, "Ram went back .")
    ravi.link(0, 1, 2)
    meera.merge(ravi)
    with pytest.raises(SangamError, match="settle that on the Team page first"):
        meera.join(0)
    meera.take(name)
    assert (meera.english()[0], meera.links(0), meera.disputes()) == (text, {"went": "गया"}, [])


def test_a_regrouping_keeps_each_annotator_and_each_dispute(meera, ravi):
    ravi.say(1, Pin(3, "जल"), d.Note("देखें"), GlossEdit(Layer.WORDS, (3,), "जल"))
    meera.say(1, Pin(0, "सीता"))
    differ(meera, ravi)
    meera.history.annotator = "Asha"
    meera.join(0)
    assert meera.sides() == [{"Meera": "home = घर", "Ravi": "home = गया"}]
    assert signed(meera, 0) == {
        *(("confirm", "Meera"), ("confirm", "Ravi"), ("note", "Ravi"), ("gloss-edit", "Ravi")),
        *(("pin", "Meera"), ("pin", "Ravi"), ("insert", "Asha"), ("confirm-bead", "Asha")),
    }
    assert headway(meera.project).documents[0].worked == {"Meera": 1, "Ravi": 1}


@pytest.mark.parametrize("name", ["Meera", "Ravi"])
def test_work_on_a_pair_that_another_has_split_goes_to_the_version_chosen(meera, name):
    meera.link(2, 4, 3)
    ravi = meera.part("Ravi")
    meera.cut(2, 3)
    meera.link(2, 0, 0)
    ravi.link(2, 4, 4)
    meera.merge(ravi)
    assert [len(each.pairs) for each in meera.disputes()[0].opinions] == [2, 1]
    meera.take(name)
    assert meera.disputes() == []
    if name == "Meera":
        assert (meera.links(2), meera.links(3)) == ({"He": "वह"}, {"woke": "जागा"})
        assert ("confirm", "Ravi") in signed(meera, 3)
    else:
        assert (meera.english(), meera.links(2)) == (ENGLISH, {"He": "वह", "woke": "जागा"})
    ravi.link(2, 4, 5)
    meera.merge(ravi)
    meera.take("Ravi")
    assert (meera.english(), meera.links(2)) == (ENGLISH, {"He": "वह", "woke": "।"})


def test_overlapping_regroupings_are_one_dispute_and_no_text_is_doubled(meera, ravi):
    meera.join(0)
    meera.join(1)
    meera.link(0, 4, 4)
    ravi.join(1)
    ravi.link(1, 0, 1)
    meera.merge(ravi)
    assert len(meera.disputes()) == 1
    meera.take("Ravi")
    assert meera.english() == ravi.english()
    assert meera.sides() == [{"Meera": "Sita = सीता", "Ravi": "Sita = ने"}]


def test_regroupings_of_neighbours_and_in_a_part_stay_in_order(meera):
    ravi, asha = meera.part("Ravi", slice(2, 3)), meera.part("Asha", slice(3, 5))
    meera.cut(1, 2)
    ravi.cut(0, 3)
    asha.join(0)
    for each in (ravi, asha):
        meera.merge(each)
    assert (" ".join(meera.english()), meera.disputes()) == (" ".join(ENGLISH), [])
    assert len(meera.english()) == 7


def test_agreement_is_of_the_independent_work_and_outlasts_adjudication(meera, ravi):
    meera.link(1, 0, 0)
    ravi.link(0, 3, 3)
    meera.link(0, 3, 3)
    meera.link(0, 1, 2)
    ravi.link(0, 1, ())
    differ(meera, ravi)
    (before,) = agreement(meera.project)
    assert (before.pairs, before.words, before.same_words, before.cells) == (1, 3, 1, 12)
    # Meera has 3 of the 12 cells, Ravi 2, and they share 1.
    chance = (3 * 2 + 9 * 10) / 144
    assert (before.f1, before.kappa) == pytest.approx((2 / 5, (9 / 12 - chance) / (1 - chance)))
    while meera.disputes():
        meera.take("Ravi")
    assert agreement(meera.project) == [before]

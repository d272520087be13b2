from models.analysis.words import Word
from models.corpus import decisions as d
from models.corpus.annotating import accept_sentence
from models.corpus.editing import retype
from models.corpus.pair import Language, Link, Outside, WordCorrection
from models.corpus.replay import replay
from models.corpus.status import Status, status_of
from models.text.tokens import ENGLISH
from tests.pairs import pair_of

PAIR = pair_of("He is an apostle of the king.", "वह राजा का एक दूत है।")


def links(*decisions):
    return replay(PAIR, decisions).annotation.links


def test_a_new_link_takes_its_tokens_from_older_ones():
    assert links(d.Confirm((3,), (3, 4)), d.Confirm((2,), (3,))) == (
        Link((2,), (3,)),
        Link((3,), (4,)),
    )


def test_a_link_that_loses_a_side_does_not_become_no_counterpart():
    assert links(d.Confirm((2,), (4,)), d.Confirm((3,), (4,))) == (Link((3,), (4,)),)


def test_the_later_of_confirming_and_rejecting_holds():
    confirm, reject = d.Confirm((6,), (1,)), d.Reject((6,), (1,))
    assert replay(PAIR, [confirm, reject]).annotation.rejected == {(6, 1)}
    assert links(confirm, reject) == ()
    assert replay(PAIR, [reject, confirm]).annotation.rejected == set()


def test_a_wrong_reference_replaces_the_link():
    made = replay(PAIR, [d.Confirm((3,), (4,)), d.WrongReference((3,), (4,), "प्रेरित")])
    assert made.annotation.links == ()
    assert made.annotation.corrections == ((Link((3,), (4,)), "प्रेरित"),)


def test_a_link_accepted_in_bulk_is_kept_apart_until_it_is_checked():
    bulk = d.AcceptInBulk((((6,), (1,)),))
    assert replay(PAIR, [bulk]).annotation.in_bulk == {Link((6,), (1,))}
    assert replay(PAIR, [bulk, d.Confirm((6,), (1,))]).annotation.in_bulk == set()


def test_everything_follows_its_tokens_through_an_edit():
    edit = retype(PAIR.english, Language.ENGLISH, "So he is the apostle of the king.", ENGLISH)
    before = [
        d.Confirm((2,), (3,)),
        d.Confirm((6,), (1,)),
        d.Reject((3,), (5,)),
        d.CorrectWord(WordCorrection(Language.ENGLISH, 6, relation="nmod", head=3)),
        d.OutsideOutput("giza", ((2, 3), (3, 4))),
        d.ImportedWords(Language.ENGLISH, PAIR.english.ids, (Word("x", "X"),) * 8),
    ]
    after = replay(PAIR, [*before, edit]).annotation
    assert after.links == (Link((7,), (1,)),)
    assert after.flagged == (Link((3,), (3,)),)
    assert after.rejected == {(4, 5)}
    assert after.words == (WordCorrection(Language.ENGLISH, 7, relation="nmod", head=4),)
    assert after.outside == {"giza": Outside(((4, 4),), "")}
    assert after.imported_words == {}


def test_status_follows_the_decisions():
    def status(*decisions):
        return status_of(replay(PAIR, decisions))

    everything = accept_sentence(PAIR, [])
    edit = retype(PAIR.english, Language.ENGLISH, "He was an apostle of the king.", ENGLISH)
    assert status(d.Note("later")) is Status.NEW
    assert status(d.Confirm((0,), (0,))) is Status.STARTED
    assert status(*everything[:-1]) is Status.DONE
    assert status(*everything, edit) is Status.FLAGGED
    assert status(*everything, d.BadPair(True)) is Status.BAD

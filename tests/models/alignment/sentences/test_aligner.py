import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.alignment.sentences import second_opinion
from models.alignment.sentences.aligner import align_sentences
from models.encoder.graph import build_model
from models.encoder.location import FILE_NAME
from models.encoder.runtime import Runtime
from models.encoder.snapshot import Snapshot
from models.progress import silent
from tests.models.encoder.tiny_bert import write_snapshot


def aligned(english, hindi):
    return [(bead.english, bead.hindi) for bead in align_sentences(english, hindi, silent)]


def joined(sentences, start, count):
    return [*sentences[:start], " ".join(sentences[start:][:count]), *sentences[start + count :]]


def unusual(beads):
    return [bead for bead in beads if tuple(map(len, bead)) != (1, 1)]


def test_a_text_in_step_is_matched_line_by_line_with_little_doubt(texts):
    beads = align_sentences(*texts, silent)
    assert [(b.english, b.hindi) for b in beads] == [((n,), (n,)) for n in range(150)]
    assert sum(bead.doubtful for bead in beads) < 5


@pytest.mark.parametrize("count", [2, 3, 4])
def test_joined_sentences(texts, count):
    english, hindi = texts
    several = tuple(range(26, 26 + count))
    assert unusual(aligned(joined(english, 26, count), hindi)) == [((26,), several)]
    assert unusual(aligned(english, joined(hindi, 26, count))) == [(several, (26,))]


def test_two_sentences_divided_at_another_place_are_mostly_seen(texts):
    """Where the part that changes sides is short, two plain beads fit nearly as well."""
    english, hindi = texts
    places = range(5, 145, 7)
    seen = [
        unusual(aligned(joined(english, n, 2), joined(hindi, n + 1, 2))) == [((n, n + 1),) * 2]
        for n in places
    ]
    assert sum(seen) >= 0.75 * len(places)


def test_omissions_on_both_sides(texts):
    english, hindi = texts
    del english[26], hindi[100]
    assert unusual(aligned(english, hindi)) == [((), (26,)), ((99,), ())]


@pytest.mark.parametrize("page", [range(40), range(50, 100), range(110, 150)])
def test_a_missing_page(texts, page):
    english, hindi = texts
    del hindi[page.start : page.stop]
    assert unusual(aligned(english, hindi)) == [((n,), ()) for n in page]


def test_an_excerpt_is_found_in_a_long_text(texts):
    english, hindi = texts
    matched = [bead for bead in aligned(english, hindi[100:104]) if all(bead)]
    assert matched == [((100 + n,), (n,)) for n in range(4)]


def test_swapped_neighbours(texts):
    english, hindi = texts
    hindi[26], hindi[27] = hindi[27], hindi[26]
    assert [b for b in aligned(english, hindi) if b[0] != b[1]] == [((26,), (27,)), ((27,), (26,))]


@pytest.mark.parametrize("distance", [-3, 2, 4])
def test_a_sentence_moved_past_several_others(texts, distance):
    english, hindi = texts
    hindi.insert(26 + distance, hindi.pop(26))
    beads = aligned(english, hindi)
    assert not unusual(beads) and beads[26] == ((26,), (26 + distance,))


def test_texts_that_are_no_translations_are_not_matched(texts):
    english, hindi = texts
    assert not any(map(all, aligned(english[:50], hindi[50:97])))


def test_a_text_teaches_its_own_terms():
    """Invented words of one length: only what they met elsewhere says which line was left out."""
    terms = {"zorp": "किमाटू", "blug": "सेनोफा", "trax": "गुहीले", "memb": "चौपाड़"}
    pairs = [
        (f"We saw {n} {term} there.", f"हमने वहाँ {n} {hindi} देखे।")
        for n, (term, hindi) in enumerate([*terms.items()] * 8, 100)
    ]
    english, hindi = ([pair[side] for pair in pairs] for side in (0, 1))
    english[16:16] = [f"We saw the {term} there." for term in terms]
    hindi[16:16] = [f"हमने वहाँ {terms[term]} देखे।" for term in ("zorp", "trax", "memb")]
    assert unusual(aligned(english, hindi)) == [((17,), ())]


def test_empty_and_tiny_texts():
    assert aligned([], []) == []
    assert aligned(["One."], []) == [((0,), ())]
    assert aligned(["", "Drink water."], ["पानी पियो।", " "]) == [
        ((0,), ()),
        ((1,), (0,)),
        ((), (1,)),
    ]


LINES = st.lists(st.sampled_from(["", "*", "Water.", "पानी।", "12", "Ram came.", "राम आया।"]))


@given(LINES, LINES)
def test_every_sentence_is_in_one_bead(english, hindi):
    beads = align_sentences(english, hindi, silent)
    assert [n for bead in beads for n in bead.english] == list(range(len(english)))
    assert sorted(n for bead in beads for n in bead.hindi) == list(range(len(hindi)))
    assert all(0 <= bead.confidence <= 1 for bead in beads)


def test_the_encoder_reads_only_what_is_near_a_doubtful_bead(texts, tmp_path, monkeypatch):
    model = build_model(Snapshot(write_snapshot(tmp_path / "snapshot")), silent)
    (tmp_path / FILE_NAME).write_bytes(model.SerializeToString())
    monkeypatch.setenv("SANGAM_ENCODER", str(tmp_path))
    read = []

    class Watched(Runtime):
        def word_vectors(self, sentences):
            read.extend(sentences)
            return super().word_vectors(sentences)

    monkeypatch.setattr(second_opinion, "installed_runtime", lambda: Watched(tmp_path / FILE_NAME))
    english, hindi = texts
    english[30:30], hindi[30:30] = ["Zorp blug.", "Trax memb."], ["किमाटू सेनोफा।"]
    alone = align_sentences(english, hindi, silent, encoder=False)
    assert not read
    helped = align_sentences(english, hindi, silent)
    assert ["Zorp", "blug", "."] in read
    assert len(read) < 30
    assert helped[30].confidence != alone[30].confidence
    assert [(b.english, b.hindi) for b in helped[-100:]] == [
        (b.english, b.hindi) for b in alone[-100:]
    ]

import pytest
import sacrebleu
from msgspec import json

from models.progress import silent
from models.translation.evaluation import COLUMNS, Entrant, Evaluation, compare, evaluate, rows_of
from tests.toy_corpus import PAIRS

RIGHT = {pair: pair[1] for pair in PAIRS[:40]}
ROUGH = {
    pair: hindi.replace("एक ", "") if at % 3 else hindi
    for at, (pair, hindi) in enumerate(RIGHT.items())
}


def evaluated(translations, *earlier, test="Held out"):
    made = evaluate(test, "today", [Entrant("Gloss", "", translations)], earlier, silent)
    return json.decode(json.encode(made), type=Evaluation)


def test_scores_are_sacrebleus_with_an_interval():
    (result,) = evaluated(ROUGH).results
    lines, references = list(ROUGH.values()), [list(RIGHT.values())]
    bleu = sacrebleu.corpus_bleu(lines, references, tokenize="intl").score
    assert result.bleu.value == pytest.approx(bleu)
    assert result.chrf.value == pytest.approx(sacrebleu.corpus_chrf(lines, references).score)
    assert 0 < result.bleu.margin < 20
    assert result.bleu.change is None


def test_a_change_is_measured_on_the_sentences_that_both_results_have():
    first = evaluated(ROUGH)
    grown = evaluated(ROUGH | dict.fromkeys(PAIRS[40:60], "कुछ नहीं"), first)
    better = evaluated(RIGHT, first, grown)
    assert grown.results[0].bleu.value < first.results[0].bleu.value
    changes = [COLUMNS["BLEU change"](row) for row in rows_of([first, grown, better])]
    assert changes == ["", "+0.0", f"* +{100 - first.results[0].bleu.value:.1f}"]
    respaced = evaluated({pair: hindi.replace("।", " ।") for pair, hindi in ROUGH.items()}, first)
    assert COLUMNS["BLEU change"](*rows_of([respaced])) == "+0.0"
    assert evaluated(RIGHT, first, test="news.tsv").results[0].bleu.change is None


def test_the_comparison_begins_with_the_greatest_lead():
    rows = compare(evaluated(RIGHT).translations("Gloss"), dict(list(ROUGH.items())[:3]))
    assert [row.lead > 0 for row in rows] == [True, True, False]


def test_the_two_encodings_of_a_nukta_score_alike():
    pair = "The horse ran away.", "घो\u0921\u093cा दूर भाग गया।"
    (result,) = evaluated({pair: "घो\u095cा दूर भाग गया ।"}).results
    assert (result.bleu.value, result.chrf.value) == pytest.approx((100, 100))

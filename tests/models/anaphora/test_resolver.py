import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models.anaphora.enriching import enriched
from models.anaphora.resolver import Resolver, bundled_resolver
from models.anaphora.training import fully_labelled, train
from models.anaphora.values import Labelled, Mention, Place, PronounType
from models.errors import SangamError
from models.text.tokens import HINDI


def document(text):
    return [enriched(HINDI.words(sentence)) for sentence in text.split(" / ")]


def words(sentences, mention):
    return mention and " ".join(sentences[mention.sentence].forms[mention.start : mention.end])


def answers(text, decided=None, resolver=None):
    sentences = document(text)
    found = (resolver or bundled_resolver()).resolve(sentences, decided).anaphors
    return {words(sentences, each.mention): words(sentences, each.antecedent) for each in found}


def candidates(text):
    """Of the last pronoun."""
    sentences = document(text)
    last = bundled_resolver().resolve(sentences).anaphors[-1]
    return {words(sentences, each.mention) for each in last.candidates}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("मंत्री ने किसानों से बात की। / उन्होंने कहा कि बारिश होगी।", {"उन्होंने": "मंत्री"}),
        ("मंत्री ने कहा कि सरकार अपना वादा निभाएगी।", {"अपना": "सरकार"}),
        ("अपने बयान में मंत्री ने दुख जताया।", {"अपने": "मंत्री"}),
        ("सीता ने एक किताब खरीदी, जो बहुत महँगी थी।", {"जो": "एक किताब"}),
        ("जो लड़का कल आया था, वह बीमार है।", {"वह": "जो लड़का"}),
        ("मोहन दिल्ली गया। / वहाँ उसका भाई रहता है।", {"वहाँ": "दिल्ली", "उसका": "मोहन"}),
        ('राम ने मोहन से कहा, "मैं तुम्हारी मदद करूँगा।"', {"मैं": "राम", "तुम्हारी": "मोहन"}),
        ('"मैं कल आऊँगी," गीता ने कहा।', {"मैं": "गीता"}),
        ("राम और सीता बाज़ार गए। / वे शाम को लौटे।", {"वे": "राम और सीता"}),
        ("लड़का और लड़की बगीचे में थे। / वह रो रही थी।", {"वह": "लड़की"}),
        ("लड़का और लड़की बगीचे में थे। / वह रो रहा था।", {"वह": "लड़का"}),
        ("राम ने खाना खाया। / इसके बाद बारिश हुई।", {"इसके": None}),
        ("राम आया। / इस किताब में उन लोगों की कहानियाँ हैं।", {}),
    ],
)
def test_what_is_particular_to_hindi(text, expected):
    assert answers(text) == expected


def test_step_one_keeps_only_what_agrees():
    assert candidates("सोमवार को लड़कों ने शिक्षक को देखा। / उसने हाथ हिलाया।") == {"शिक्षक"}
    assert candidates("मंत्री शहर में थे। / वहाँ बारिश हुई।") == {"शहर"}
    assert "लड़का" not in candidates("लड़का सो रहा था। / लड़की आई। / वह रो रही थी।")


def test_the_window_is_three_sentences():
    text = "मोहन आया। / {}उसने खाना खाया।"
    assert "मोहन" in candidates(text.format("बारिश हुई। / " * 2))
    assert "मोहन" not in candidates(text.format("बारिश हुई। / " * 3))


def test_an_answer_has_its_type_confidence_reasons_and_chain():
    resolution = bundled_resolver().resolve(document("मंत्री ने भाषण दिया। / उन्होंने अपनी बात रखी।"))
    first, second = resolution.anaphors
    assert (first.type, second.type) == (PronounType.THIRD, PronounType.REFLEXIVE)
    assert first.confidence == first.candidates[0].probability > 0.5
    assert "is the subject of this clause" in second.reasons
    assert resolution.chains == ((Mention(0, 0, 1, 0), first.mention, second.mention),)


def test_a_decision_stands_and_later_pronouns_follow_it():
    text = "मंत्री ने पत्रकार से बात की। / उन्होंने अपनी बात रखी।"
    assert answers(text) == {"उन्होंने": "मंत्री", "अपनी": "मंत्री"}
    assert answers(text, {Place(1, 0): Place(0, 2)}) == {"उन्होंने": "पत्रकार", "अपनी": "पत्रकार"}
    assert answers(text, {Place(1, 0): None})["उन्होंने"] is None


def test_a_decision_may_name_any_words():
    text = "कोई आया। / वह मोहन था।"
    assert answers(text, {Place(0, 0): Place(1, 1)})["कोई"] == "मोहन"
    assert answers(text, {Place(1, 0): Place(0, 1)})["वह"] == "आया"


FORMS = "राम ने उसे वह जो और , “ ” ( ) - कि कहा अपना मैं घर में गया । NULL".split()
PLACES = st.builds(Place, st.integers(0, 3), st.integers(0, 8))


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(st.lists(st.sampled_from(FORMS), max_size=9), max_size=4),
    st.dictionaries(PLACES, st.none() | PLACES, max_size=4),
)
def test_any_words_and_decisions_give_chains_that_agree_with_the_answers(forms, decided):
    resolution = bundled_resolver().resolve(list(map(enriched, forms)), decided)
    members = [mention for chain in resolution.chains for mention in chain]
    assert len(members) == len(set(members))
    for anaphor in resolution.anaphors:
        assert 0 <= anaphor.confidence <= 1
        assert anaphor.reasons
        if anaphor.antecedent and not anaphor.fixed:
            assert any({anaphor.mention, anaphor.antecedent} <= set(c) for c in resolution.chains)


def test_training_learns_a_convention_and_is_saved():
    text = "{} ने पत्रकार से बात की। / उन्होंने भाषण दिया।"
    chain = (Mention(0, 2, 3, 2), Mention(1, 0, 1, 0))
    speakers = "नेता अधिकारी वकील सचिव प्रवक्ता".split() * 6
    taught = [fully_labelled(document(text.format(each)), [chain]) for each in speakers]
    trained = Resolver.from_bytes(train(taught, bundled_resolver()).to_bytes())
    assert answers(text.format("मंत्री")) == {"उन्होंने": "मंत्री"}
    assert answers(text.format("मंत्री"), resolver=trained) == {"उन्होंने": "पत्रकार"}
    assert trained.version != bundled_resolver().version


def test_a_pronoun_chained_to_a_clause_is_taught_as_having_no_antecedent():
    sentences, pronoun = document("राम आया। / यह सच है।"), Mention(1, 0, 1, 0)
    assert fully_labelled(sentences, [(Mention(0, 1, 2, 1), pronoun)]).decided == {(1, 0): None}


def test_undecided_pronouns_teach_nothing():
    with pytest.raises(SangamError, match="no pronoun"):
        train([Labelled(document("राम आया। / वह बैठा।"), {})], bundled_resolver())


def test_the_annotators_tag_chooses_the_reading():
    assert enriched(["खाना"], ["VM"]).words[0].lemma == "खा"
    assert enriched(["खाना"], ["NN"]).words[0].lemma == "खाना"
    girls = enriched(["लड़कियों", "ने"], ["NN", "PSP"]).words[0]
    assert (girls.lemma, girls.features) == ("लड़की", "Case=Acc|Gender=Fem|Number=Plur|Person=3")

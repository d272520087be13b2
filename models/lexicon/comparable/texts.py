"""Plain English and Hindi, tagged as DEACC's corpora are."""

from collections.abc import Iterator, Sequence

from models.analysis.english import EnglishAnalyser
from models.analysis.hindi.analyser import HindiAnalyser
from models.analysis.words import INFINITIVE
from models.corpus.pair import Language
from models.lexicon.comparable.corpus import Token
from models.lexicon.comparable.settings import OPEN_CLASSES
from models.progress import Progress
from models.text.sentences import split_sentences

_LABELS = {pos: label for label, pos in OPEN_CLASSES.items()}
_BATCH = 200


def analysed_sentences(
    lines: Sequence[str], language: Language, stage: str, progress: Progress
) -> Iterator[list[Token]]:
    """A Hindi verb's lemma is its infinitive, as in a dictionary. Closed classes have no tag."""
    is_hindi = language is Language.HINDI
    analyser, tokenizer = HindiAnalyser() if is_hindi else EnglishAnalyser(), language.tokenizer()
    sentences = split_sentences("\n".join(lines), language)
    for start in range(0, len(sentences), _BATCH):
        progress(stage, start, len(sentences))
        batch = list(filter(None, map(tokenizer.words, sentences[start : start + _BATCH])))
        for forms, words in zip(batch, analyser.analyse(batch), strict=True):
            yield [
                Token(
                    form,
                    word.lemma + INFINITIVE * (is_hindi and word.pos == "VERB"),
                    _LABELS.get(word.pos, ""),
                )
                for form, word in zip(forms, words, strict=True)
            ]

"""Every fact name and relation that a rule may use, with its fields and what it means."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from models.formats.clips_facts import Fact

Kind = Literal["input", "relation", "output"]


@dataclass(frozen=True)
class FactType:
    name: str
    kind: Kind
    fields: tuple[str, ...]
    """A name for each field. One that ends in `...` stands for one or more."""
    explanation: str

    @property
    def variable(self) -> bool:
        return any(field.endswith("...") for field in self.fields)

    @property
    def signature(self) -> str:
        return f"({' '.join((self.name, *self.fields))})"

    def accepts(self, count: int) -> bool:
        """Whether a fact of this type can have so many fields."""
        return count >= len(self.fields) if self.variable else count == len(self.fields)


CATEGORIES = (
    "noun",
    "PropN",
    "pronoun",
    "verb",
    "adjective",
    "adverb",
    "preposition",
    "determiner",
    "conjunction",
    "number",
    "particle",
    "interjection",
    "infinitive_to",
    "symbol",
    "wh-pronoun",
    "wh-adverb",
    "wh-determiner",
)
"""The values of `id-cat_coarse`."""

PUNCTUATION = {
    mark: f"PUNCT-{name}"
    for name, marks in {
        "Comma": ",",
        "Dot": ".",
        "QuestionMark": "?",
        "Exclamation": "!",
        "Semicolon": ";",
        "Colon": ":",
        "Hyphen": "-–—",
        "HyphenHyphen": ["--"],
        "DotDotDot": ["...", "…"],
        "DoubleQuote": '"”',
        "SingleQuote": "'’",
        "ClosedParen": ")",
    }.items()
    for mark in marks
}
"""The value of `id-right_punctuation` for each mark that has one."""

_INPUTS = {
    "id-root id root": "The word's lemma: in lower case, unless it is a proper noun or I.",
    "id-word id word": "The word in lower case, with a contraction written out.",
    "id-original_word id word": "The word exactly as written.",
    "id-last_word id word": "The last word of the sentence.",
    "meaning_to_be_decided id": "The word has no meaning yet; the rule that gives one retracts it.",
    "id-cat_coarse id category": "The word's part of speech.",
    "id-cat id category": "The same, but with adjective_comparative and adjective_superlative.",
    "id-TAM verb tam": "Tense, aspect and modality: auxiliaries, then the suffix, as in was_en.",
    "id-root-category-suffix-number id root category suffix number": (
        "The word's morphology; the number is s, p or -."
    ),
    "id-right_punctuation id mark": "The punctuation that follows the word, such as PUNCT-Comma.",
    "id-antecedent id root category gender number": (
        "What the pronoun stands for in the Hindi: the root is in WX, the gender m, f or -."
    ),
    "pada_info slots...": "The word-group template. A rule that tests it loads, but never fires.",
}
_RELATIONS = {
    "kriyA-subject verb subject": "The verb's subject, passive too; a copula counts as the verb.",
    "kriyA-karma verb subject": "The subject of a passive verb.",
    "kriyA-object verb object": "The verb's only object.",
    "kriyA-object_1 verb object": "The indirect object: gave HER a book.",
    "kriyA-object_2 verb object": "The direct object beside an indirect one: gave her a BOOK.",
    "kriyA-upasarga verb particle": "The particle of a phrasal verb: gave UP.",
    "kriyA-P_saMbanXI verb noun": "A noun joined to the verb by the preposition P.",
    "kriyA-kriyA_viSeRaNa verb adverb": "An adverb of the verb: ran QUICKLY.",
    "kriyA-kriyA_niReXaka verb negation": "The word that negates the verb: did NOT go.",
    "kriyA-aXikaraNavAcI verb place": "A word of place: went THERE.",
    "kriyA-kAlavAcI verb time": "A noun of time with no preposition: left YESTERDAY.",
    "kriyA-kriyArWa_kriyA verb infinitive": "An infinitive of purpose or complement: came to SEE.",
    "kriyA-kqxanwa_karma verb verb2": "A verbal complement with no to: stopped SMOKING.",
    "kriyA-samakAlika_kriyA verb verb2": "An action at the same time: left SMILING.",
    "kriyA-vAkyakarma verb verb2": "The verb of a clause that is the object: said he WENT.",
    "kriyA-vAkya_viBakwi verb marker": "The word that opens the verb's clause: BECAUSE he went.",
    "to-infinitive to verb": "An infinitive's to, then its verb.",
    "subject-subject_samAnAXikaraNa subject predicate": "What the subject is: she is a DOCTOR.",
    "object-object_samAnAXikaraNa object predicate": "What the object is made: painted it RED.",
    "viSeRya-P_saMbanXI head noun": "A noun joined to a noun or adjective by the preposition P.",
    "viSeRya-viSeRaNa head adjective": "An adjective or measure that describes it: a RED rose.",
    "viSeRya-det_viSeRaNa noun determiner": "The noun's determiner: THE rose.",
    "viSeRya-RaRTI_viSeRaNa noun owner": "The noun's possessor: HER book.",
    "viSeRya-saMKyA_viSeRaNa noun number": "The noun's number: THREE books.",
    "viSeRya-kqxanwa_viSeRaNa noun participle": "A participle after the noun: a book WRITTEN here.",
    "viSeRya-jo_samAnAXikaraNa noun pronoun": (
        "The relative pronoun that stands for the noun, or 10000 where it is left out."
    ),
    "viSeRya-viSeRaka head adverb": "An adverb of anything but a verb: it is VERY good.",
    "viSeRaNa-viSeRaka adjective adverb": "An adverb of a noun's adjective: a VERY good book.",
    "samAsa_viSeRya-samAsa_viSeRaNa head modifier": "The first part of a compound: RIVER bank.",
    "saMjFA-to_kqxanwa head infinitive": "An infinitive after a noun or adjective: time to GO.",
    "conjunction-components conjunction first others...": "A conjunction, then the words it joins.",
    "praSnAwmaka_vAkya": "The sentence is a question.",
}
_OUTPUTS = {
    "id-wsd_root_mng id meaning": "The word's Hindi meaning, still to be inflected; - for none.",
    "id-wsd_word_mng id meaning": "The word's Hindi meaning in its final form; - for none.",
    "affecting_id-affected_ids-wsd_group_root_mng head others... meaning": (
        "One meaning for several words, still to be inflected."
    ),
    "affecting_id-affected_ids-wsd_group_word_mng head others... meaning": (
        "One meaning for several words, in its final form."
    ),
    "kriyA_id-subject_viBakwi verb postposition": "The postposition after the verb's subject.",
    "kriyA_id-object_viBakwi verb postposition": "The postposition after the verb's object.",
    "kriyA_id-object1_viBakwi verb postposition": "The postposition after the indirect object.",
    "kriyA_id-object2_viBakwi verb postposition": "The postposition after the second object.",
    "id-H_vib_mng id postposition": "The postposition after the word.",
    "id-wsd_viBakwi id postposition": "The postposition after the word.",
    "id-E_tam-H_tam_mng verb tam meaning": "The Hindi for the verb's tense, aspect and modality.",
    "make_verbal_noun id": "Generate the word as a verbal noun.",
    "id-wsd_root id root": "A corrected English lemma.",
    "id-tam_type verb type": "The kind of tense, such as passive or imperative.",
    "root_id-TAM-vachan verb tam number": "The number in which to generate the verb.",
    "id-wsd_number id number": "The number in which to generate the word.",
    "id-preceeding_part_of_verb verb word": "A Hindi word to put before the verb.",
    "id-eng-src id word source": "An English word to add, and the kind of meaning that adds it.",
    "id-attach_emphatic id particle": "An emphatic particle to put after the word.",
    "id-attach_eng_mng id word": "An English word to show beside the meaning.",
}


def _table(kind: Kind, explanations: dict[str, str]) -> dict[str, FactType]:
    table = {}
    for signature, explanation in explanations.items():
        name, *fields = signature.split()
        table[name] = FactType(name, kind, tuple(fields), explanation)
    return table


FACT_TYPES = _table("input", _INPUTS) | _table("relation", _RELATIONS) | _table("output", _OUTPUTS)
"""By name. In the two names of `PATTERNS`, `P` stands for any preposition."""

PATTERNS = ("kriyA-P_saMbanXI", "viSeRya-P_saMbanXI")

PREPOSITIONS = tuple(
    "of in to for with on at from by as about into over after before between through during "
    "under against without within among across around behind beyond near off since than towards "
    "until upon like according_to because_of due_to in_front_of instead_of out_of such_as".split()
)
"""Common values of `P`, for completion."""

_PREPOSITIONAL = re.compile(r"(kriyA|viSeRya)-([^\W\d_]+(?:_[^\W\d_]+)*)_saMbanXI")


def describe(name: str) -> FactType | None:
    if match := _PREPOSITIONAL.fullmatch(name):
        pattern = FACT_TYPES[f"{match[1]}-P_saMbanXI"]
        explanation = pattern.explanation.replace(" P.", f" {match[2].replace('_', ' ')}.")
        return replace(pattern, name=name, explanation=explanation)
    return FACT_TYPES.get(name)


def is_relation(fact: Fact) -> bool:
    """A name that is not known here is that of a relation which only Anusaaraka makes."""
    known = describe(str(fact[0]))
    return known is None or known.kind == "relation"

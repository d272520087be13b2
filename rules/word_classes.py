"""English words that take a relation of their own."""

NEGATIONS = frozenset(["not", "never"])
PLACES = frozenset(
    "here there where everywhere somewhere anywhere nowhere elsewhere home abroad overseas "
    "upstairs downstairs indoors outdoors inside outside nearby".split()
)
TIMES = frozenset(
    "today tomorrow yesterday tonight morning afternoon evening night noon midnight day week "
    "weekend fortnight month quarter year decade century time moment second minute hour while "
    "season spring summer monsoon autumn fall winter monday tuesday wednesday thursday friday "
    "saturday sunday january february march april may june july august september october "
    "november december".split()
)
# Nouns that are not the object of their relative clause: "the day I left".
ADVERBIAL_NOUNS = TIMES | {"way", "reason", "place"}
RELATIVES = frozenset("who whom whose which that where when why whereby wherein".split())
# Subordinators that are no prepositions, even before a verb in -ing.
CONJUNCTIONS = frozenset("while whilst when if though although unless whether once that".split())
# Prepositions that Universal Dependencies may analyse as a word with a complement of its own.
PHRASES = frozenset(
    "according_to ahead_of along_with apart_from aside_from away_from because_of by_means_of "
    "close_to contrary_to due_to far_from in_accordance_with in_addition_to in_case_of "
    "in_front_of in_lieu_of in_place_of in_spite_of instead_of next_to on_account_of "
    "on_behalf_of on_top_of out_of outside_of owing_to prior_to regardless_of thanks_to "
    "together_with with_regard_to with_respect_to".split()
)
PHRASE_ENDS = frozenset(phrase.rpartition("_")[2] for phrase in PHRASES)

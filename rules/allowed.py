"""The functions that a rule may call: those that compute, and touch nothing but facts."""

FACT_QUERIES = frozenset(
    {"any-factp", "find-fact", "find-all-facts"}
    | {"do-for-fact", "do-for-all-facts", "delayed-do-for-all-facts"}
)
CALL_BY_NAME = frozenset({"funcall", "sort"})
"""Their first argument names a function."""

_CONTROL = "if while loop-for-count progn progn$ foreach switch bind return break"
_FACTS = """assert retract modify duplicate fact-index fact-existp fact-relation fact-slot-value
    fact-slot-names fact-addressp"""
_TESTS = """and or not eq neq = <> != < <= > >= numberp integerp floatp lexemep stringp symbolp
    multifieldp evenp oddp type"""
_NUMBERS = "+ - * / ** div mod abs min max float integer round sqrt exp log log10"
_TEXT = """str-cat sym-cat sub-string str-index str-length str-compare str-replace upcase lowcase
    string-to-field printout print println format"""
_MULTIFIELDS = """create$ length$ nth$ member$ subsetp first$ rest$ subseq$ insert$ replace$ delete$
    delete-member$ replace-member$ explode$ implode$ expand$"""

BUILT_INS = frozenset(
    f"{_CONTROL} {_FACTS} {_TESTS} {_NUMBERS} {_TEXT} {_MULTIFIELDS}".split()
).union(FACT_QUERIES, CALL_BY_NAME)
ANUSAARAKA_FUNCTIONS = frozenset({"gdbm_lookup_p", "gdbm_lookup", "wx_utf8"})
FUNCTIONS = BUILT_INS | ANUSAARAKA_FUNCTIONS

ALLOWED_CONSTRUCTS = frozenset({"defrule", "deffunction", "defglobal", "deftemplate", "deffacts"})

"""Whether a full stop ends a sentence, judged by the words on either side of it."""

import regex

from models.text.keys import keys_of, lookup_key

# These lead up to something, and so never end a sentence.
_LEADING = keys_of(
    "mr mrs ms messrs dr prof smt shri sh pt km rev fr hon capt col gen lt maj sgt brig adm gov "
    "sen rep pres mt vs v viz cf e.g i.e eg ie approx"
)
_BEFORE_NUMBER = keys_of(
    "no nos rs re fig figs eq p pp vol ch chap sec art para ed est c ca tel ext "
    "jan feb mar apr jun jul aug sep sept oct nov dec"
)
# These may end a sentence too, and then one stop serves for both.
_TRAILING = keys_of(
    "etc al inc ltd pvt co corp bros jr sr st rd ave dept govt univ ft lb oz hr hrs min "
    "calif fla mass"
)
_DOTTED = regex.compile(r"(?:\p{L}{1,2}\.)++\p{L}{1,4}|\p{Lu}")
_OPENERS = keys_of(
    "a after all also although an and as at because before but each even every everyone for "
    "he her here his how however i "
    "if in it its many meanwhile my now on one our she since so some that the their then there "
    "these they this those thus today we what when where which while who why yet you your"
)

_HINDI_SHORT = keys_of(
    "डॉ डा प्रो पं रु रू कु स्व श्री सं पृ क्र नं मि मो मु ले कि मी किमी सेमी मिमी किग्रा ग्रा "
    "प्रा लि उदा उ प्र म पू वि चौ इं जन स"
)
_LETTER_NAMES = keys_of(
    "ए बी सी डी ई एफ जी एच आई जे के एल एम एन ओ पी क्यू आर एस टी यू वी डब्ल्यू डब्लू एक्स वाई जेड"
)
# Verbs and the honorific, unless another initial is next to them.
_ALSO_WORDS = keys_of("आई पी जी")
_HINDI_OPENERS = keys_of(
    "यह वह ये वे इस उस इन उन इसके उसके इसमें इसका इसकी उसने उन्होंने उनका उनकी उनके हम मैं आप लेकिन फिर अब"
)
_FINAL_VERBS = keys_of("है हैं था थी थे थीं हूँ हो गया गई गए किया हुआ हुई हुए होगा होगी चाहिए")


def ends_english_sentence(word: str, following: str, *, spaced: bool, ellipsis: bool) -> bool:
    """`following` is the next word, with its own full stop if it has one."""
    key = word.lower()
    opens = following[0].isupper() and following.lower() in _OPENERS
    if ellipsis:
        return opens
    if key in _LEADING or (key in _BEFORE_NUMBER and following[0].isdigit()):
        return False
    if key in _TRAILING or _DOTTED.fullmatch(word):
        return opens and (spaced or len(following) > 1)
    # Text taken from web pages often has no space where a paragraph ended.
    return spaced or opens or (len(word) > 1 and len(following) > 2 and following.istitle())


def ends_hindi_sentence(word: str, following: str, *, spaced: bool, ellipsis: bool) -> bool:
    """As for English, but with no capitals to go by."""
    *earlier, key = lookup_key(word).split(".")
    next_key = lookup_key(following)
    if key in _FINAL_VERBS:
        return spaced or not ellipsis
    if ellipsis:
        return False
    if key.isascii() and key.isalpha():
        return spaced and ends_english_sentence(word, following, spaced=True, ellipsis=False)
    if key in _ALSO_WORDS and not earlier:
        return spaced and not (following.endswith(".") and next_key[:-1] in _LETTER_NAMES)
    if key in _LETTER_NAMES or key in _HINDI_SHORT or (earlier and not key.isdigit()):
        return spaced and (bool(earlier) or key == "ई") and next_key in _HINDI_OPENERS
    return spaced or (len(key) > 2 and not key.isascii() and next_key in _HINDI_OPENERS)

"""The choice of one Hindi meaning for each English word, in Anusaaraka's order."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from models.analysis.words import Word
from models.formats.anusaaraka_dictionaries import FinalEntry, imported
from models.gloss.wordbook import Listed, Wordbook
from models.lexicon.bundled import headword, senses
from models.lexicon.entries import DictionaryFile, Entry, Role
from models.lexicon.lookup import FUNCTION_TAGS
from models.text.tokens import word_ids

POST_EDIT = "post-edit"
MULTI_WORD = "multi-word"
DOMAIN = "domain"
LEXICON = "lexicon"
GLOSSARY = "glossary"
DICTIONARY = "dictionary"
TRANSLITERATION = "transliteration"
UNTRANSLATED = "untranslated"

_TERM_TAGS = ("NOUN", "PROPN", "ADJ")


class Choice(Struct, frozen=True, gc=False):
    english: tuple[int, ...]
    """Token positions, rising: one word's, or those of words that share a meaning."""
    head: int
    hindi: str
    """Empty where Hindi has no word for it. A verb is a stem or an infinitive, as it was listed."""
    origin: str
    """A rule, such as `bank.clp:bank2`, or one of this module's constants."""
    final: bool = False
    """Not to be inflected."""


class Dictionaries:
    """All that a meaning can come from, apart from the rules. Each part loads on first use."""

    def __init__(
        self,
        lexicon: Sequence[Entry] = (),
        files: Sequence[DictionaryFile] = (),
        terms: Sequence[Entry] = (),
    ) -> None:
        def books(role: Role, origin: str) -> list[Wordbook]:
            return [Wordbook(imported(file), origin) for file in files if file.role == role]

        self._own = _books_of(lexicon, LEXICON)
        # Look-up ignores case, so the term CAT would take every cat.
        self._terms = _books_of([term for term in terms if not term.english.isupper()], GLOSSARY)
        self._multi_word = books("multi-word", MULTI_WORD)
        self._domain = books("domain", DOMAIN)
        self._default = books("default", DICTIONARY)
        self._before_rules = lru_cache(maxsize=1 << 16)(self._domain_meaning)
        self._after_rules = lru_cache(maxsize=1 << 16)(self._own_meaning)
        self._otherwise = lru_cache(maxsize=1 << 16)(self._last_meaning)

    def choose(
        self,
        forms: Sequence[str],
        words: Sequence[Word],
        ruled: Iterable[Choice] = (),
        edited: Iterable[Choice] = (),
    ) -> list[Choice]:
        """A choice for every word, in order. `ruled` has the rules' meanings, best first."""
        sentence = _Sentence(forms, words)
        for choice in edited:
            sentence.take_remainder(choice)
        for book in (*self._multi_word, *self._domain):
            sentence.take_phrases(book)
        if self._domain:
            sentence.take_words(self._before_rules)
        for choice in ruled:
            sentence.take_remainder(choice)
        for book in (*self._own, *self._terms):
            sentence.take_phrases(book)
        if self._own or self._terms or self._default:
            sentence.take_words(self._after_rules)
        sentence.take_phrases(_bundled(), doubted=True)
        sentence.take_words(self._otherwise)
        return sorted(sentence.choices, key=lambda choice: choice.english)

    def _domain_meaning(self, form: str, word: Word) -> tuple[Listed, str] | None:
        return _first(self._domain, lambda book: book.in_category(form, word))

    def _own_meaning(self, form: str, word: Word) -> tuple[Listed, str] | None:
        return (
            _first(self._own, lambda book: book.in_category(form, word))
            or _first(self._terms, lambda book: _term_in_category(book, form, word))
            or _first(self._default, lambda book: _default_in_category(book, form, word))
            or _first(self._own, lambda book: book.in_any_category(form, word))
        )

    def _last_meaning(self, form: str, word: Word) -> tuple[Listed, str]:
        bundled = [_bundled()]
        found = _first(bundled, lambda book: _default_in_category(book, form, word))
        if not found and word.pos != "PROPN" and not form[0].isdigit():
            books = [*self._domain, *self._default, *bundled]
            found = _first(books, lambda book: book.in_any_category(form, word))
        if found:
            return found
        if word.pos == "PROPN" or form[0].isupper():
            from models.transliteration.transliterator import bundled_transliterator

            for spelling in bundled_transliterator().spellings(form, 1):
                return Entry(form, spelling), TRANSLITERATION
        return FinalEntry(form, form), UNTRANSLATED


class _Sentence:
    """The words of a sentence, each of which goes to the first source that claims it."""

    def __init__(self, forms: Sequence[str], words: Sequence[Word]) -> None:
        self._forms, self._words = forms, words
        self._all = {position for position, id_ in enumerate(word_ids(forms)) if id_}
        self._open = set(self._all)
        self._first = min(self._all, default=None)
        self.choices: list[Choice] = []

    def take_words(self, meaning: Callable[[str, Word], tuple[Listed, str] | None]) -> None:
        for at in tuple(self._open):
            word = self._words[at]
            form, pos = self._forms[at], word.pos
            if pos == "PROPN" and at == self._first and _is_ordinary(form):
                pos = "NOUN"  # Its capital has misled the tagger.
            if found := meaning(form, Word(word.lemma, pos)):
                self._take((at,), at, *found)

    def take_phrases(self, book: Wordbook, *, doubted: bool = False) -> None:
        for positions, listed in book.phrases(self._forms, self._words):
            english = tuple(sorted(self._all.intersection(positions)))
            if not english or not self._open.issuperset(english):
                continue
            head = head_of(english, self._words)
            entry = next((it for it in listed if it.pos == self._words[head].pos), listed[0])
            if not doubted or self._is_likely(english, head, entry):
                self._take(english, head, entry, book.origin)

    def take_remainder(self, choice: Choice) -> None:
        """A rule's meaning for several words stands for those left, if its head is one of them."""
        if choice.head in self._open:
            english = tuple([at for at in choice.english if at in self._open])
            self.choices.append(replace(choice, english=english))
            self._open.difference_update(english)

    def _take(self, english: tuple[int, ...], head: int, entry: Listed, origin: str) -> None:
        final = isinstance(entry, FinalEntry)
        self.choices.append(Choice(english, head, entry.hindi, origin, final))
        self._open.difference_update(english)

    def _is_likely(self, english: tuple[int, ...], head: int, entry: Listed) -> bool:
        """Against words that meet by chance, as in "has been", and meanings of only one of them."""
        if entry.pos in FUNCTION_TAGS:
            return True
        if entry.hindi.count(" ") > len(english) + 1:
            return False  # A definition, not a translation.
        tag = self._words[head].pos
        joined = all(self._words[at].head in english for at in english if at != head)
        if not joined or self._forms[english[0]].lower() == "the":
            return False
        if entry.pos not in ("", "ADV", tag) and {entry.pos, tag} != {"NOUN", "PROPN"}:
            return False
        parts = (senses().get(headword(self._words[at].lemma), ()) for at in english)
        return tag == "VERB" or all(it.hindi != entry.hindi for part in parts for it in part[:2])


def head_of(english: tuple[int, ...], words: Sequence[Word]) -> int:
    """Of the words that depend on none of the others, the last that is no function word."""
    heads = [at for at in english if words[at].head not in english] or [english[-1]]
    return next((at for at in heads[::-1] if words[at].pos not in FUNCTION_TAGS), heads[0])


def _first(
    books: Sequence[Wordbook], find: Callable[[Wordbook], Listed | None]
) -> tuple[Listed, str] | None:
    return next(((entry, book.origin) for book in books if (entry := find(book))), None)


def _books_of(entries: Sequence[Entry], origin: str) -> list[Wordbook]:
    listed: dict[str, list[Entry]] = {}
    for entry in entries:
        listed.setdefault(headword(entry.english), []).append(entry)
    return [Wordbook(listed, origin)] if listed else []


def _term_in_category(book: Wordbook, form: str, word: Word) -> Listed | None:
    """Glossaries seldom state a category, and their "load" is the noun."""
    return book.in_category(form, word, kindred=word.pos in _TERM_TAGS)


def _default_in_category(book: Wordbook, form: str, word: Word) -> Listed | None:
    """A name takes only a name's entry, so that Mr Smith is no blacksmith."""
    return book.in_category(form, word, kindred=word.pos != "PROPN")


@cache
def _bundled() -> Wordbook:
    return Wordbook(senses(), DICTIONARY)


def _is_ordinary(form: str) -> bool:
    from models.transliteration.bundled import vocabulary

    return form.lower() in vocabulary().ordinary_english

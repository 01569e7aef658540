"""Finding streets, house numbers and towns in an address or a snippet."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from enrichment.matching.atlas import Atlas, Towns
from enrichment.matching.text import TEXTS_REMEMBERED
from enrichment.matching.vocabulary import (
    NOT_A_STREET,
    STREET_ENDINGS,
    STREET_WORDS,
    TYPE_OF_STREET,
)
from enrichment.matching.words import DIGITS, Word, Words, phrase, words_of

MAX_WORDS_IN_A_STREET = 5
MAX_CLAUSES = 12
MAX_WORDS_IN_A_CLAUSE = 16

# A comma before a bare house number, and the dot of an abbreviation, are inside an address.
_CLAUSES = re.compile(
    r"""
    [·•|;!?\n()] | \s[-–—]\s
    | ,(?!\s*(?:д\.\s*)?(?:\d{1,3}|\d{1,4}/\d+)[^\W\d]?\s*(?:,|$))
    | (?<=[^\W\d]{9})\.\s(?!\d) | (?<=\d)\.\s(?=[A-Z]\w+\s+[^\W\d])
    """,
    re.VERBOSE,
)
_POSTCODE = re.compile(r"\b(?:[A-Z]{2}-?\d{4,5}|\d{5,7}|\d\d-\d{3}|\d{3}-\d{4}|\d{2,3} \d{2,3})\b")
_UNIT = re.compile(r"\b(?:k|к|корп|кв|оф|этаж|lok|lokal|apt|suite|unit|floor|קומה)[-. ]*\d+\b")
# A plus code, and a word for "house" before its number.
_NOISE = re.compile(r"\b\w{4,8}\+\w{2,3}\b|\b(?i:house|building|ev|bina|h|no)\b[.: ]*(?=\d)")
_NUMBER = re.compile(r"(?<![\d:])(?<!\d[.,])(\d{1,4})[^\W\d]?(?:([/-])(\d{1,4})\w?)?(?![\w%:€₪])")
_YEAR = re.compile(r"(?:19|20)\d\d")
# Japan numbers a district, block and building in place of a street.
_BLOCK = re.compile(
    r"(?<!\d)(\d{1,2})(?:丁目|(?:-|\s+)ch[oō]me-|[-−])(\d{1,2})(?:番地?|[-−])(\d{1,3})"
)


@dataclass(frozen=True)
class Street:
    name: Words
    types: frozenset[str]
    numbers: frozenset[int]
    # Whether this surely is an address, and so may contradict another.
    is_certain: bool
    is_named_like_a_town: bool


def clauses_of(text: str) -> list[str]:
    clauses = (" ".join(_POSTCODE.sub(" ", clause).split()) for clause in _CLAUSES.split(text))
    # In a snippet the address tends to come last.
    return [clause for clause in clauses if clause][-MAX_CLAUSES:]


def closing_town(clause: Words, atlas: Atlas) -> tuple[Words, Towns]:
    """Split off a town that stands alone or follows a number. Elsewhere it may name a street."""
    for start, end, towns in atlas.mentions(clause):
        after_number = any(word.script == DIGITS for word in clause[max(0, start - 2) : start])
        if end == len(clause) and (start == 0 or after_number):
            return clause[:start], towns
    return clause, frozenset()


def blocks_in(text: str) -> set[tuple[str, ...]]:
    return set(_BLOCK.findall(unicodedata.normalize("NFKC", text).lower()))


@lru_cache(maxsize=TEXTS_REMEMBERED)
def streets_in(text: str, atlas: Atlas) -> tuple[Street, ...]:
    streets = tuple(_read_streets(text, atlas))
    # Beside a street, "Praha 1" is a district. Alone, it is a street named after a town.
    others = tuple(s for s in streets if not s.is_named_like_a_town)
    return others if any(street.is_certain for street in others) else streets


def _read_streets(text: str, atlas: Atlas) -> Iterator[Street]:
    for clause in clauses_of(_NOISE.sub("", text)):
        plain = _UNIT.sub(" ", clause.lower())
        words, _ = closing_town(words_of(plain)[-MAX_WORDS_IN_A_CLAUSE:], atlas)
        name = tuple(_stem(word) for word in words if _is_street_name(word))
        if name:
            numbers = _house_numbers(plain)
            types = frozenset(TYPE_OF_STREET[w.text] for w in words if w.text in TYPE_OF_STREET)
            is_town = bool(atlas.named(phrase(name))) and not any(map(_says_street, words))
            yield Street(name, types, numbers, _is_address(words, name, numbers), is_town)


def _is_street_name(word: Word) -> bool:
    return word.script != DIGITS and len(word.text) > 1 and word.text not in STREET_WORDS


def _stem(word: Word) -> Word:
    stem = word.text.removesuffix("strasse").removesuffix("str")
    return words_of(stem)[0] if stem and stem != word.text else word


def _house_numbers(clause: str) -> frozenset[int]:
    found = _NUMBER.findall(clause)
    if not found:
        return frozenset()
    # After another number, four digits are a postcode.
    if len(found) > 1 and len(found[-1][0]) == 4 and not found[-1][1]:
        found.pop()
    first, separator, second = found[-1]
    # 12-14 is a range, and in 699/30 a land-register number leads. In 16/2 the 2 is a flat.
    has_two = separator == "-" or (separator == "/" and len(first) > 2)
    return frozenset(map(int, (first, second) if has_two else (first,)))


def _is_address(words: Words, name: Words, numbers: frozenset[int]) -> bool:
    if len(name) > MAX_WORDS_IN_A_STREET or all(word.is_generic for word in name):
        return False
    if any(word.text in NOT_A_STREET for word in words):
        return False
    if not numbers:
        return _says_street(words[0]) or _says_street(words[-1])
    ends_in_number = any(w.script == DIGITS and not _YEAR.fullmatch(w.text) for w in words[-2:])
    return any(map(_says_street, words)) or (ends_in_number and not _is_street_name(words[-1]))


def _says_street(word: Word) -> bool:
    return word.text in STREET_WORDS or word.text.endswith(STREET_ENDINGS)

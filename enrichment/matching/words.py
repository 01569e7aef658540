"""Text as comparable words."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from anyascii import anyascii

from enrichment.matching.text import TEXTS_REMEMBERED, fold, split_words
from enrichment.matching.vocabulary import FILLERS, KIND_OF_WORD, PREMISES_OF_WORD

LATIN = "LATIN"
DIGITS = "DIGITS"

# The ways people type these letters on an English keyboard, besides dropping the accent.
_DIGRAPHS = {"š": "sh", "ş": "sh", "ș": "sh", "č": "ch", "ç": "ch", "ž": "zh", "đ": "dj"}
_RESPELLINGS: tuple[Mapping[int, str | int], ...] = (
    {},
    str.maketrans(_DIGRAPHS),
    str.maketrans(_DIGRAPHS | {"ə": "a", "x": "kh", "q": "g", "c": "j", "ğ": "gh"}),
)
_SAME_SOUND = {"ph": "f", "ck": "k", "kh": "h", "tz": "ts", "ae": "a", "oe": "o", "ue": "u"} | {
    "ch": "ch",
    "c": "k",
    "q": "k",
    "w": "v",
    "y": "i",
    "z": "s",
}
_SAME_SOUND_PATTERN = re.compile("|".join(_SAME_SOUND))
_DOUBLED_LETTER = re.compile(r"([a-z])\1+")
_ROUGH_LETTERS = str.maketrans("eoycqgjfwz", "auikkkkpvs", "hx'`")
_ROUGH_PAIRS = re.compile("k(?=h)|t(?=[sz])|d(?=j|zh)|(?<=i)j|(?<=[aeiou])[yi]")


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    script: str
    # Keys under which other spellings in the same script come out equal.
    spellings: frozenset[str]

    @property
    def kind(self) -> str | None:
        return KIND_OF_WORD.get(self.text)

    @property
    def is_generic(self) -> bool:
        return self.text in FILLERS or self.text in KIND_OF_WORD or self.text in PREMISES_OF_WORD


Words = tuple[Word, ...]


@lru_cache(maxsize=TEXTS_REMEMBERED)
def words_of(text: str) -> Words:
    """Split at spaces and punctuation, and where the script changes: Japanese has no spaces."""
    runs = ("".join(run) for token in split_words(text) for _, run in groupby(token, _script))
    return tuple(word for run in runs if (word := _word(run)).text)


def joined(words: Words) -> Word:
    """Neighbouring words as one, for "Meat Bar" against "MeatBar"."""
    return _word("".join(word.text for word in words))


def phrase(words: Iterable[Word]) -> str:
    return " ".join(word.text for word in words)


@lru_cache(maxsize=4096)
def spelling_key(folded: str) -> str:
    plain = _SAME_SOUND_PATTERN.sub(lambda found: _SAME_SOUND[found[0]], folded)
    return _DOUBLED_LETTER.sub(r"\1", plain).replace("וו", "ו").replace("יי", "י")


@lru_cache(maxsize=4096)
def sound_of(folded: str) -> str:
    """A word without what romanising changes: Qarayev is Garaev, and Ehmed is Ahmad."""
    letters = _ROUGH_PAIRS.sub("", anyascii(folded).lower())
    return _DOUBLED_LETTER.sub(r"\1", letters.translate(_ROUGH_LETTERS))


def consonants_of(folded: str) -> str:
    """Hebrew and Arabic leave vowels out, and write v as they write o and u."""
    return re.sub(r"(\D)\1+", r"\1", re.sub("[aiuv]", "", sound_of(folded)))


@lru_cache(maxsize=4096)
def _word(token: str) -> Word:
    script = _script(token[0])
    text = anyascii(token) if script == DIGITS else fold(token)
    if script != LATIN:
        return Word(text, script, frozenset({spelling_key(text)}))
    spellings = {spelling_key(fold(token.translate(table))) for table in _RESPELLINGS}
    return Word(text, script, frozenset(spellings))


@lru_cache(maxsize=4096)
def _script(character: str) -> str:
    if character.isdigit():
        return DIGITS
    if character.isascii():
        return LATIN
    script = unicodedata.name(character, "").partition(" ")[0]
    # The long-vowel mark, and the mark that repeats a kanji, belong to the word before them.
    return {"KATAKANA-HIRAGANA": "KATAKANA", "IDEOGRAPHIC": "CJK"}.get(script, script)

"""Folding text for comparison."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

from aroundu.core.text import fold_accents

# Marks that sit inside a word: apostrophes, Hebrew geresh and gershayim, and trade marks.
_INSIDE_WORDS = re.compile(r"['’‘`´ʼʻ׳״®™©℠]|(?<=[א-ת])[\"”](?=[א-ת])")
# Unlike accents, these make another letter: カ is ka and ガ is ga.
_KANA_VOICING = "\u3099\u309a"
_ASCII_WORD = re.compile("[a-z0-9]+")

# One match reads the same texts again for each venue. This many hold those of a match or two.
TEXTS_REMEMBERED = 256


@lru_cache(maxsize=TEXTS_REMEMBERED)
def fold(text: str) -> str:
    """Lower-case words without accents or punctuation, each in its own script."""
    return " ".join(split_words(fold_accents(_INSIDE_WORDS.sub("", text)), "NFKD"))


def split_words(text: str, form: Literal["NFKC", "NFKD"] = "NFKC") -> list[str]:
    """Lower-case words, which keep their accents unless `form` takes them apart."""
    if text.isascii():
        return _ASCII_WORD.findall(_INSIDE_WORDS.sub("", text).lower())
    # Case folding can compose and decompose letters, so it needs normalising on both sides.
    lower = unicodedata.normalize("NFKC", _INSIDE_WORDS.sub("", text)).casefold()
    letters = "".join(map(_keep_letter, unicodedata.normalize(form, _INSIDE_WORDS.sub("", lower))))
    return unicodedata.normalize("NFC", letters).split()


def _keep_letter(character: str) -> str:
    if character.isalnum() or character in _KANA_VOICING:
        return character
    return "" if unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf") else " "

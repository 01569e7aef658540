"""Folding text for comparison."""

import re
import unicodedata

# Letters that Unicode does not split into a base letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ł": "l", "đ": "d", "ð": "d", "ø": "o", "æ": "ae", "œ": "oe", "þ": "th", "ħ": "h"}
    | {"ı": "i", "ə": "e"}
)
# Marks that sit inside a word: apostrophes, Hebrew geresh and gershayim, and trade marks.
_INSIDE_WORDS = re.compile(r"['’‘`´ʼʻ׳״®™©℠]|(?<=[א-ת])[\"”](?=[א-ת])")
# Unlike accents, these make another letter: カ is ka and ガ is ga.
_KANA_VOICING = "\u3099\u309a"


def fold(text: str) -> str:
    """Lower-case words without accents or punctuation, each in its own script."""
    decomposed = unicodedata.normalize("NFKD", _INSIDE_WORDS.sub("", text)).casefold()
    letters = "".join(map(_fold_character, decomposed)).translate(_PLAIN_LETTERS)
    return " ".join(unicodedata.normalize("NFC", letters).split())


def _fold_character(character: str) -> str:
    if character.isalnum() or character in _KANA_VOICING:
        return character
    return "" if unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf") else " "

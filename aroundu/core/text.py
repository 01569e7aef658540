"""Comparing users' text. SQL has the same folding and splitting, whatever the locale."""

import re
import unicodedata
from itertools import dropwhile, groupby

_DOTTED_I = "i\N{COMBINING DOT ABOVE}"
# Other marks, such as Thai and Hindi vowels and the voicing of kana, spell another word.
_ACCENTS = re.compile(
    "[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\ufe20-\ufe2f"  # Latin, Greek and Cyrillic
    "\u02bb\u02bc"  # Apostrophes that Unicode counts as letters
    "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7"  # Hebrew points
    "\u0610-\u061a\u0640\u064b-\u065f\u0670]"  # Arabic vowel marks, and the stretching line
)
# Letters that Unicode does not split into a base letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ł": "l", "đ": "d", "ð": "d", "ø": "o", "æ": "ae", "œ": "oe", "þ": "th", "ħ": "h"}
    | {"ı": "i", "ə": "e", "ǝ": "e", "ŧ": "t"}
)
# White space, controls, Unicode's default-ignorable code points, and the empty Braille cell.
_INVISIBLE = re.compile(
    r"[\s\x01-\x1f\x7f-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f"
    r"\u202a-\u202e\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb"
    r"\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]+"
)


def or_blank(text: str) -> str:
    """The text, or "" if none of it can be seen. Emoji and Persian need their joiners kept."""
    return "" if _INVISIBLE.fullmatch(text) else text


def as_seen(text: str) -> str:
    """A pasted phone number or address, without its unseen marks and with plain spaces."""
    spaced = _INVISIBLE.sub(lambda run: " " * any(map(str.isspace, run[0])), text)
    return unicodedata.normalize("NFKC", spaced).strip()


def fold_case(text: str) -> str:
    """What is equal for texts that differ only in case. It keeps accents, and is not for showing.

    I is the capital of both i and the Turkish dotless i, so these and İ are one letter here.
    """
    folded = unicodedata.normalize("NFKC", text).casefold()
    return unicodedata.normalize("NFKC", folded.replace("ı", "i").replace(_DOTTED_I, "i"))


def fold_text(text: str) -> str:
    """What is equal for texts that differ only in case and accents."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", fold_case(text)))
    return unicodedata.normalize("NFC", bare.translate(_PLAIN_LETTERS))


def split_words(text: str) -> list[str]:
    """A word starts with a letter or digit, and goes on through letters, digits and their marks."""
    runs = (run for is_word, run in groupby(text, _continues_word) if is_word)
    return [word for run in runs if (word := "".join(dropwhile(_is_mark, run)))]


def _continues_word(character: str) -> bool:
    if _is_mark(character):
        return "VARIATION SELECTOR" not in unicodedata.name(character)
    return unicodedata.category(character)[0] in "LN"


def _is_mark(character: str) -> bool:
    return unicodedata.category(character) in ("Mn", "Mc")


def lower_case(text: str) -> str:
    """Lower case as it is written, with ß and the Greek final ς."""
    text = unicodedata.normalize("NFC", text)
    if "İ" in text or "ı" in text:
        text = text.replace("I", "ı")
    return unicodedata.normalize("NFC", text.lower().replace(_DOTTED_I, "i"))

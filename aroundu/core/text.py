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
# Letters that people type for one another, as their keyboard or the place in the word has it.
_SAME_LETTERS = str.maketrans("ґکیىةەٱךםןףץ", "гكييههاכמנפצ")
_SAME_LETTERS |= {katakana: katakana - 0x60 for katakana in range(ord("ァ"), ord("ヶ") + 1)}
_SAME_LETTERS |= {ord(zero) + n: ord("0") + n for zero in "٠۰०০๐" for n in range(10)}
_TWO_KEY_VOWELS = {"WA": "O-A", "WAE": "O-AE", "OE": "O-I", "WEO": "U-EO", "WE": "U-E"}
_TWO_KEY_VOWELS |= {"WI": "U-I", "YI": "EU-I"}


def _korean_keys(jamo: int) -> str:
    """The keys that type it. While a word is typed, its letters move between syllables."""
    name = unicodedata.name(chr(jamo)).split()[-1]
    keys = _TWO_KEY_VOWELS.get(name, name).split("-")
    return "".join(unicodedata.lookup(f"HANGUL LETTER {key}") for key in keys)


_JAMO = [*range(0x1100, 0x1113), *range(0x1161, 0x1176), *range(0x11A8, 0x11C3)]
_KEYS_OF_JAMO = {jamo: _korean_keys(jamo) for jamo in _JAMO}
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


def fold_accents(text: str) -> str:
    """What is equal for texts that differ only in case and accents."""
    return unicodedata.normalize("NFC", _bare(text))


def fold_text(text: str) -> str:
    """What is equal for texts that differ only in case, accents and the way a letter is typed."""
    bare = _bare(text).translate(_SAME_LETTERS).translate(_KEYS_OF_JAMO)
    return unicodedata.normalize("NFC", bare)


def _bare(text: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFD", fold_case(text))).translate(_PLAIN_LETTERS)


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

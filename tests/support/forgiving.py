"""The rule of `search`, worked out the slow way. It shares no code with the product."""

import unicodedata
from functools import cache

PLAIN = {"ə": "e", "ı": "i", "đ": "d", "ł": "l", "ø": "o"}
UNSPACED = ("CJK", "HIRAGANA", "KATAKANA", "THAI")


def finds(search, text, *, slips=True):
    typed = words(search)
    return bool(typed) and all(
        any(_fits(each, word, slips) for word in words(text)) for each in typed
    )


@cache
def words(text):
    kept = "".join(map(_kept, unicodedata.normalize("NFKD", text.casefold())))
    return unicodedata.normalize("NFC", kept).split()


def _kept(character):
    if unicodedata.category(character) == "Mn":
        return character if _is_unspaced(character) or "KANA" in unicodedata.name(character) else ""
    return PLAIN.get(character, character) if character.isalnum() else " "


@cache
def _is_unspaced(word):
    return any(unicodedata.name(character).startswith(UNSPACED) for character in word)


@cache
def _fits(typed, word, slips):
    if _is_unspaced(typed) != _is_unspaced(word):
        pieces = "".join(" " if _is_unspaced(each) else each for each in word).split()
        return not _is_unspaced(typed) and any(_fits(typed, piece, slips) for piece in pieces)
    if len(typed) < 4 and not _is_unspaced(typed):
        return word.startswith(typed)
    if typed in word:
        return True
    if not slips or len(typed) < 5 or (_is_unspaced(typed) and len(typed) > 8):
        return False
    sizes = (len(typed) - 1, len(typed), len(typed) + 1)
    starts = range(len(word)) if _is_unspaced(typed) else [0]
    parts = {word[start : start + size] for start in starts for size in sizes}
    return any(_within_a_slip(typed, part) for part in parts)


def _within_a_slip(a, b):
    while a and b and a[0] == b[0]:
        a, b = a[1:], b[1:]
    return a[1:] in (b, b[1:]) or a == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:])


def with_a_slip(chance, word, alphabet):
    """A letter missing, added or changed, or two swapped."""
    place, letter = chance.randrange(len(word)), chance.choice(alphabet)
    before, after = word[:place], word[place:]
    slips = [after[1:], letter + after, letter + after[1:], after[1::-1] + after[2:]]
    return before + chance.choice(slips)

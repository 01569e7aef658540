"""Nobody takes the site's name, as they could then pass for its staff."""

import re
import unicodedata
from itertools import accumulate

from anyascii import anyascii
from confusable_homoglyphs.confusables import is_confusable

from aroundu.core import brand
from aroundu.core.errors import Invalid
from aroundu.core.languages import t
from aroundu.core.text import as_seen

# A shorter name is too often a part of someone's own, as Ali is of Alison.
LETTERS_TO_COUNT_INSIDE_A_WORD = 6
_RIGHT_TO_LEFT_OVERRIDE = "\u202e"
_READ_ALIKE = str.maketrans("01i|34@5$7", "ollleaasst")
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])")


def require_not_the_sites(name: str) -> None:
    if _holds(name, brand.current().name):
        detail = t("Your name cannot include {site}, as people could take you for its staff.")
        raise Invalid("reserved_name", detail, "name")


def _holds(name: str, site_name: str) -> bool:
    spellings = (site_name, site_name.lower(), site_name.upper())
    reserved = {"".join(words) for each in spellings for words in _readings(each)} - {""}
    shown = [name, name[::-1]] if _RIGHT_TO_LEFT_OVERRIDE in name else [name]
    readings = [words for each in shown for words in _readings(each)]
    return any(_spells(words, letters) for words in readings for letters in reserved)


def _spells(words: list[str], letters: str) -> bool:
    if len(letters) >= LETTERS_TO_COUNT_INSIDE_A_WORD and any(letters in word for word in words):
        return True
    return any(letters in accumulate(words[start:]) for start in range(len(words)))


def _readings(text: str) -> list[list[str]]:
    """Its words in plain Latin letters, as they sound and as they look."""
    plain = [
        each
        for each in unicodedata.normalize("NFD", as_seen(text))
        if not unicodedata.combining(each)
    ]
    latin = [anyascii("".join(letters)) for letters in (plain, map(_latin_twin, plain))]
    # A symbol such as @ may stand for a letter, or only stand beside one.
    return [_words(each) for text in latin for each in (text, re.sub(r"\W", " ", text))]


def _latin_twin(character: str) -> str:
    found = [] if character.isascii() else is_confusable(character) or []
    twins = (twin["c"] for each in found for twin in each["homoglyphs"])
    return next(filter(str.isascii, twins), character)


def _words(text: str) -> list[str]:
    alike = _WORD_START.sub(" ", text).lower().translate(_READ_ALIKE)
    return re.findall("[a-z0-9]+", alike.replace("rn", "m").replace("vv", "w"))

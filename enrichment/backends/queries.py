"""Wording a web search so that a place's name stays words and never becomes query syntax."""

import re

from enrichment.matching import Place

_SYNTAX = re.compile(r"""["“”„‟«»＂:!<>|*()\\\x00-\x1f\x7f]""")
_OPERATORS = {"AND", "OR", "NOT"}


def exact(place: Place, site: str) -> str:
    """`"name" "city" site:…`, within the strictest limits: 400 characters and 50 words."""
    return " ".join([*(f'"{phrase}"' for phrase in _phrases(place)), f"site:{site}"])


def plain(place: Place, site: str) -> str:
    return " ".join([*_phrases(place), site])


def _phrases(place: Place) -> list[str]:
    phrases = (_words(place.name, 30)[:200], _words(place.city, 10)[:100])
    return [phrase for phrase in phrases if phrase]


def _words(text: str, most: int) -> str:
    words = (word.lstrip("-+?~") for word in _SYNTAX.sub(" ", text).split())
    return " ".join([word.lower() if word in _OPERATORS else word for word in words if word][:most])

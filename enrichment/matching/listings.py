"""A search result as the matcher sees it, once the site's provider has read it."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from aroundu.core.geometry import Point
from enrichment.matching.gazetteer import Atlas, Towns
from enrichment.matching.types import Page, SearchResult
from enrichment.matching.words import Words, words_of

_PARTS = re.compile(r"[|｜()（）\[\]【】,·•–—]|\s[-/@]|[-/:]\s")


@dataclass(frozen=True)
class Listing:
    page: Page
    # The name first, then labels such as a street, mall or town.
    parts: tuple[Words, ...]
    slug: Words
    snippet: str
    position: Point | None
    in_directory: bool
    # The delivery area, as the URL and then the title give it.
    area: Words
    area_label: Words
    area_towns: Towns


@dataclass(frozen=True)
class Site:
    host: str
    parse_url: Callable[[str], Page | None]
    read: Callable[[Page, SearchResult, Atlas], Listing]


def parts_of(name: str) -> tuple[Words, ...]:
    return tuple(words for part in _PARTS.split(name) if (words := words_of(part)))


def towns_in(words: Words, atlas: Atlas) -> Towns:
    """Of towns that share a name, an area is named after the largest."""
    mentioned = (towns for _, _, towns in atlas.mentions(words))
    return frozenset(max(towns, key=lambda t: (t.population, t.position)) for towns in mentioned)

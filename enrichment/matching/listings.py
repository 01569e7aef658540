"""Reading a search result: the venue's name, the labels of its branch, and Wolt's area."""

import re
from dataclasses import dataclass

from enrichment.matching.alignment import missing_words, shared_words
from enrichment.matching.gazetteer import Atlas, Towns
from enrichment.matching.text import fold
from enrichment.matching.urls import VenuePage
from enrichment.matching.vocabulary import REGION_WORDS
from enrichment.matching.words import Words, words_of

_SEGMENTS = re.compile(r"[|｜]|\s[-–—]\s(?=wolt\b)|(?<=\bwolt)\s[-–—]\s", re.IGNORECASE)
_PARTS = re.compile(r"[|｜()（）\[\]【】,·•–—]|\s[-/@]|[-/:]\s")
_SITE_NAME = re.compile(r"wolt(?: \w+)?|ウォルト|וולט")
# What Wolt adds to a slug that is already taken.
_SLUG_SUFFIX = re.compile(r"(?:-new|-\d)?-*$")


@dataclass(frozen=True)
class Listing:
    page: VenuePage
    # The name first, then labels such as a street, mall or town.
    parts: tuple[Words, ...]
    slug: Words
    snippet: str
    # Wolt's delivery area, as the URL and then the title give it.
    area: Words
    area_label: Words
    area_towns: Towns


def parts_of(name: str) -> tuple[Words, ...]:
    return tuple(words for part in _PARTS.split(name) if (words := words_of(part)))


def read_listing(page: VenuePage, title: str, snippet: str, atlas: Atlas) -> Listing:
    area = words_of(page.area)
    area_towns = towns_in(area, atlas)
    segments = _without_site_name(title)
    area_label: Words = ()
    if len(segments) > 1 and _is_area(words_of(segments[-1]), area, area_towns, atlas):
        area_label = words_of(segments.pop())
    slug = words_of(_SLUG_SUFFIX.sub("", page.slug, count=1))
    parts = parts_of("|".join(segments))
    if page.shows_an_item:
        # Such a title may start with a dish, so only what the slug repeats names the venue.
        parts = tuple(part for part in parts if not missing_words(part, slug))
    area_towns |= towns_in(area_label, atlas)
    return Listing(page, parts or (slug,), slug, snippet, area, area_label, area_towns)


def towns_in(words: Words, atlas: Atlas) -> Towns:
    """Of towns that share a name, an area is named after the largest."""
    mentioned = (towns for _, _, towns in atlas.mentions(words))
    return frozenset(max(towns, key=lambda t: (t.population, t.position)) for towns in mentioned)


def _without_site_name(title: str) -> list[str]:
    segments = [segment for segment in _SEGMENTS.split(title) if fold(segment)]
    for index, segment in enumerate(segments):
        if index and _SITE_NAME.fullmatch(fold(segment)):
            # What follows is "Delivery" in the page's language, and then the city.
            return segments[:index] + segments[index + 2 :][-1:]
    return [segment for segment in segments if fold(segment) != "wolt"]


def _is_area(label: Words, area: Words, area_towns: Towns, atlas: Atlas) -> bool:
    if any(word.text in REGION_WORDS for word in label):
        return True
    if towns := towns_in(label, atlas):
        return not towns.isdisjoint(area_towns)
    return bool(shared_words(label, area)[0])

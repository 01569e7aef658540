"""Reading the title of a page on wolt.com: the venue's name, its branch, and Wolt's area."""

import re

from enrichment.matching import SearchResult, fold
from enrichment.matching.alignment import missing_words, shared_words
from enrichment.matching.gazetteer import Atlas, Towns
from enrichment.matching.listings import Listing, parts_of, towns_in
from enrichment.matching.types import Page, position_of
from enrichment.matching.words import Words, words_of

_SEGMENTS = re.compile(r"[|｜]|\s[-–—]\s(?=wolt\b)|(?<=\bwolt)\s[-–—]\s", re.IGNORECASE)
_SITE_NAME = re.compile(r"wolt(?: \w+)?|ウォルト|וולט")
# What Wolt adds to a slug that is already taken.
_SLUG_SUFFIX = re.compile(r"(?:-new|-\d)?-*$")
_REGION_WORDS = fold("area region district alue seutu område אזור איזור регион エリア").split()


def title_of(name: str, city: str) -> str:
    return " | ".join(filter(None, [name, city, "Wolt"]))


def read_listing(page: Page, result: SearchResult, atlas: Atlas) -> Listing:
    area = words_of(page.area)
    area_towns = towns_in(area, atlas)
    segments = _without_site_name(result.title)
    area_label: Words = ()
    if len(segments) > 1 and _is_area(words_of(segments[-1]), area, area_towns, atlas):
        area_label = words_of(segments.pop())
    slug = words_of(_SLUG_SUFFIX.sub("", page.slug, count=1))
    parts = parts_of("|".join(segments))
    if page.shows_an_item:
        # Such a title may start with a dish, so only what the slug repeats names the venue.
        parts = tuple(part for part in parts if not missing_words(part, slug))
    return Listing(
        page=page,
        parts=parts or (slug,),
        slug=slug,
        snippet=result.snippet,
        position=position_of(result),
        in_directory=result.in_directory,
        area=area,
        area_label=area_label,
        area_towns=area_towns | towns_in(area_label, atlas),
    )


def _without_site_name(title: str) -> list[str]:
    segments = [segment for segment in _SEGMENTS.split(title) if fold(segment)]
    for index, segment in enumerate(segments):
        if index and _SITE_NAME.fullmatch(fold(segment)):
            # What follows is "Delivery" in the page's language, and then the city.
            return segments[:index] + segments[index + 2 :][-1:]
    return [segment for segment in segments if fold(segment) != "wolt"]


def _is_area(label: Words, area: Words, area_towns: Towns, atlas: Atlas) -> bool:
    if any(word.text in _REGION_WORDS for word in label):
        return True
    if towns := towns_in(label, atlas):
        return not towns.isdisjoint(area_towns)
    return bool(shared_words(label, area)[0])

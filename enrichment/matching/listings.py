"""A search result as the matcher sees it: the venue's name, its branch, and the site's area."""

import re
from dataclasses import dataclass, replace

from aroundu.core.geometry import Point
from aroundu.towns import by_name, by_position
from enrichment.matching.alignment import missing_words, shared_words
from enrichment.matching.atlas import Atlas, Towns
from enrichment.matching.text import fold
from enrichment.matching.types import Page, Place, SearchResult, Site, position_of
from enrichment.matching.words import Words, words_of

_PARTS = re.compile(r"[|｜()（）\[\]【】,·•–—]|\s[-/@]|[-/:]\s")
# What a site adds to a slug that is already taken.
_SLUG_SUFFIX = re.compile(r"(?:-new|-\d)?-*$")
_REGION_WORDS = fold("area region district alue seutu område אזור איזור регион エリア").split()


@dataclass(frozen=True)
class Listing:
    page: Page
    # The name first, then labels such as a street, mall or town.
    parts: tuple[Words, ...]
    slug: Words
    snippet: str
    position: Point | None
    in_directory: bool
    town: Words
    # The delivery area, as the URL and then the title give it.
    area: Words
    area_label: Words
    area_towns: Towns


def located(page: Page, venue: Place | SearchResult) -> Page:
    """With the area and the country that its URL leaves out, where the venue's record has them."""
    area, position, country = page.area or venue.city, position_of(venue), page.country
    if not country and (position or area):
        towns = [by_position.nearest(position)] if position else by_name.called(area)
        country = towns[0].country.alpha3.lower() if towns else ""
    return replace(page, area=area, country=country)


def read_listing(page: Page, result: SearchResult, atlas: Atlas, site: Site) -> Listing:
    area = words_of(page.area)
    area_towns = towns_in(area, atlas)
    segments = _without_site_name(result.title, site)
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
        town=words_of(result.city),
        area=area,
        area_label=area_label,
        area_towns=area_towns | towns_in(area_label, atlas),
    )


def parts_of(name: str) -> tuple[Words, ...]:
    return tuple(words for part in _PARTS.split(name) if (words := words_of(part)))


def towns_in(words: Words, atlas: Atlas) -> Towns:
    """Of towns that share a name, an area is named after the largest."""
    mentioned = (towns for _, _, towns in atlas.mentions(words))
    return frozenset(max(towns, key=lambda t: (t.population, t.position)) for towns in mentioned)


def _without_site_name(title: str, site: Site) -> list[str]:
    label = re.escape(site.label)
    dividers = rf"(?i)[|｜]|\s[-–—]\s(?={label}\b)|(?<=\b{label})\s[-–—]\s"
    segments = [segment for segment in re.split(dividers, title) if fold(segment)]
    names = "|".join(map(fold, (site.label, *site.other_labels)))
    for index, segment in enumerate(segments):
        if index and re.fullmatch(rf"(?:{names})(?: \w+)?", fold(segment)):
            # What follows is "Delivery" in the page's language, and then the city.
            return segments[:index] + segments[index + 2 :][-1:]
    return [segment for segment in segments if fold(segment) != fold(site.label)]


def _is_area(label: Words, area: Words, area_towns: Towns, atlas: Atlas) -> bool:
    if any(word.text in _REGION_WORDS for word in label):
        return True
    if towns := towns_in(label, atlas):
        return not towns.isdisjoint(area_towns)
    return bool(shared_words(label, area)[0])

"""What a catalog venue is found by. Regions narrow a search to a neighbourhood; terms rank it.

Venues store these, so a change here needs a migration that indexes them again.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import floor

from aroundu.core.geometry import Point, bounding_box
from enrichment import providers
from enrichment.matching import Place, fold
from enrichment.matching.atlas import atlas_of
from enrichment.matching.listings import located, towns_in
from enrichment.matching.locality import Locality
from enrichment.matching.types import Page, position_of
from enrichment.matching.words import consonants_of, words_of
from enrichment.models import CatalogVenue
from enrichment.places import searchable
from enrichment.providers.wolt import WOLT

INDEXED_FIELDS = ("site", "country", "regions", "terms")

# Both are grids in degrees: of about 20 km, and of about 200 m.
REGION_DEGREES = 0.2
BLOCK_DEGREES = 0.002
REGION_REACH_KM = 20
BLOCK_REACH_KM = 0.15
# The grid's cells are slivers near a pole.
MAX_LATITUDE = 80
# Sounds are cut to this many consonants, so that endings and later slips do not count.
SOUND_LENGTH = 4
MAX_WORDS = 24

_NUMBER_OR_WORD = re.compile(r"\d+|[a-z]+")
# Letters that Latin spells in a second way, which sounds unlike their usual romanisation.
_SECOND_WAYS = "קה=ka ב=b כ=k ח=ch צ=ch ץ=ch ס=c μπ=b ντ=d γκ=g χ=ch ц=c"
_ALSO_SPELT = dict(pair.split("=") for pair in _SECOND_WAYS.split())
_TWO_WAYS = re.compile(f"({'|'.join(_ALSO_SPELT)})")
MAX_TWO_WAYS = 3


@dataclass(frozen=True)
class Wanted:
    regions: list[str]
    # A venue needs one of these: the words of the name, and the blocks around the position.
    terms: list[str]
    # These only rank: the address and the town.
    hints: list[str]
    # Where the place cannot be put on the map, some venues are read from all towns: for each of
    # these, a few that have all its terms, which spaces separate.
    anywhere: list[str]


def index_venue(venue: CatalogVenue) -> None:
    provider, page = providers.of_url(venue.url) or (WOLT, Page(venue.url, slug=""))
    venue.site, venue.key = provider.site, provider.key(page)
    record = Place(venue.name, venue.city, latitude=venue.latitude, longitude=venue.longitude)
    page, position = located(page, record), position_of(record)
    country, area, slug = page.country, page.area, page.slug
    own = [position] if position else []
    towns = _town_positions(country, venue.city)
    points = [*own, *towns, *(t.position for t in towns_in(words_of(area), atlas_of(country)))]
    venue.country = country
    venue.regions = sorted(
        (_cells(points, REGION_DEGREES) or {country}) | _spelt(venue.city) | _spelt(area)
    )
    # The slug often has the Latin spelling of a name in another script.
    venue.terms = sorted(
        {*_name_terms(venue.name), *_name_terms(slug), *_address_terms(venue.address)}
        | _cells(own, BLOCK_DEGREES)
        | _town_terms(venue.city, towns)
    )


def wanted_for(place: Place, countries: Iterable[str]) -> Wanted:
    """`countries` are the catalog's. A town of the place's name may be in any of them."""
    position = position_of(place)
    own = [position] if position else []
    towns = {c: [t.position for t in Locality(place, atlas_of(c)).towns] for c in countries}
    centres = [centre for found in towns.values() for centre in found]
    regions = _cells(own or centres, REGION_DEGREES, REGION_REACH_KM) | _spelt(place.city)
    # A venue that cannot be put on the map has its country for a region, or else "".
    regions |= {country for country, found in towns.items() if found or not country}
    return Wanted(
        regions=sorted(regions),
        terms=sorted({*_name_terms(place.name), *_cells(own, BLOCK_DEGREES, BLOCK_REACH_KM)}),
        hints=sorted({*_address_terms(place.address), *_town_terms(place.city, centres)}),
        anywhere=[] if centres else _terms_for_anywhere(place),
    )


def _name_terms(name: str) -> list[str]:
    """Each word's spelling and sound, and the sound from it on: "Meat Bar" is "MeatBar"."""
    words = _words(name)
    runs = ["".join(words[start:]) for start in range(len(words))]
    others = [other for word in fold(name).split()[:MAX_WORDS] for other in _other_spellings(word)]
    sounds = (_consonants(text) for text in (*runs, *words, *others))
    return [*(f"~{sound}" for sound in sounds if sound), *words]


def _other_spellings(word: str) -> list[str]:
    pieces = _TWO_WAYS.split(word, MAX_TWO_WAYS)
    ways = product(*({piece, _ALSO_SPELT.get(piece, piece)} for piece in pieces))
    return ["".join(_words("".join(way))) for way in ways] if len(pieces) > 1 else []


def _terms_for_anywhere(place: Place) -> list[str]:
    """The name as spelt and as it sounds, and its most telling word, alone and at the address."""
    own = " ".join(word.text for word in words_of(place.name) if not word.is_generic)
    words = _words(own) or _words(place.name)
    if not words:
        return []
    by_telling = sorted(words, key=lambda word: -len(_consonants(word)))
    sounds = [_name_terms(word)[0] for word in by_telling]
    hints = _address_terms(place.address) | _spelt(place.city)
    wanted = [_words(place.name), words, sounds, sounds[:1], *([sounds[0], each] for each in hints)]
    return sorted({" ".join(sorted(terms)) for terms in wanted} - {""})


def _address_terms(address: str) -> set[str]:
    return {f"#{_consonants(word)}" for word in _words(address)} - {"#"}


def _town_terms(city: str, centres: Iterable[Point]) -> set[str]:
    return {f"={centre.latitude},{centre.longitude}" for centre in centres} or _spelt(city)


def _consonants(word: str) -> str:
    return consonants_of(word)[:SOUND_LENGTH]


def _words(text: str) -> list[str]:
    return _NUMBER_OR_WORD.findall(searchable(text))[:MAX_WORDS]


def _spelt(town: str) -> set[str]:
    return {f"={''.join(_words(town))}"} - {"="}


@lru_cache(maxsize=1024)
def _town_positions(country: str, city: str) -> tuple[Point, ...]:
    return tuple(town.position for town in Locality(Place("", city), atlas_of(country)).towns)


def _cells(points: Iterable[Point], degrees: float, reach_km: float = 0) -> set[str]:
    boxes = (bounding_box(p, reach_km) for p in points if abs(p.latitude) <= MAX_LATITUDE)
    return {
        f"@{row},{column}"
        for box in boxes
        for row in range(floor(box.south / degrees), floor(box.north / degrees) + 1)
        for column in range(floor(box.west / degrees), floor(box.east / degrees) + 1)
    }

"""Whether a venue is in the place's town. Delivery areas span several towns, so both are read."""

from collections.abc import Iterable, Iterator
from enum import IntEnum

from aroundu.towns.gazetteer import Town, country_code
from enrichment.matching.alignment import missing_words, same_phrase
from enrichment.matching.atlas import Atlas, Towns, large_cities, us_towns_with_state
from enrichment.matching.listings import Listing, towns_in
from enrichment.matching.streets import clauses_of, closing_town
from enrichment.matching.text import fold
from enrichment.matching.types import Place, position_of
from enrichment.matching.vocabulary import LANDMARK_WORDS, STREET_WORDS
from enrichment.matching.words import DIGITS, Words, phrase, words_of

# How far a delivery area reaches from its main town.
AREA_REACH_KM = 45
# A position this far from every town of a country is not in it.
COUNTRY_REACH_KM = 200
# Among this many people, a short name or a chain's is seldom one business's alone.
CITY_POPULATION = 500_000


class TownFit(IntEnum):
    OTHER = 0
    # The area may reach the place's town, but the venue does not say where it is.
    WITHIN_REACH = 1
    # As above, and the place's town adjoins the area's main town or is in the area's name.
    SUBURB = 2
    # The place gives no town or position.
    UNKNOWN = 3
    SAME = 4


class Locality:
    """Where a place is, in terms of one country's towns."""

    def __init__(self, place: Place, atlas: Atlas) -> None:
        self.atlas = atlas
        self._name = words_of(place.name)
        first_clause = next(iter(clauses_of(place.city)), "")
        self._city = tuple(word for word in words_of(first_clause) if word.script != DIGITS)
        self.position = position_of(place)
        self.towns = self._find_towns(place)
        self.is_a_city = any(town.population >= CITY_POPULATION for town in self.towns)
        self._is_placed = bool(self.towns or self.position or country_of(place))
        self._is_abroad = self._seems_abroad(place)

    def compare(self, listing: Listing) -> TownFit:
        if self._is_abroad or self._is_out_of_reach(listing.area_towns):
            return TownFit.OTHER
        if not (self._city or self.towns or self.position):
            return TownFit.UNKNOWN
        in_address = frozenset(self._address_towns(listing.snippet))
        if stated := in_address or self._labelled_towns(listing):
            if self._is_one_of(stated) or (not self.towns and self._is_spelt_out(listing)):
                return TownFit.SAME
            # Under the place's own town, a label may be a large district. The address decides.
            is_listed_here = self.towns & self.atlas.named(phrase(listing.area_label))
            return TownFit.WITHIN_REACH if is_listed_here and not in_address else TownFit.OTHER
        main_towns = towns_in(listing.area, self.atlas) or listing.area_towns
        if self._is_one_of(main_towns) or self._is_spelt_out(listing):
            return TownFit.SAME
        if self._is_placed and country_code(listing.page.area) == listing.page.country.upper():
            return TownFit.SAME  # A small country is a single area.
        if self._is_one_of(listing.area_towns) or self._is_suburb(listing, main_towns):
            return TownFit.SUBURB
        return TownFit.WITHIN_REACH if self.towns or self.position else TownFit.OTHER

    def without_town(self, name: Words) -> Words:
        """A name without the place's own town at its end. In "Mall of Espoo" it is a label."""
        for start in range(len(name)):
            if start and name[start - 1].text in {"of", *LANDMARK_WORDS}:
                continue
            ending = name[start:]
            if self.towns & self.atlas.named(phrase(ending)) or same_phrase(ending, self._city):
                return name[:start]
        return name

    def without_inner_town(self, name: Words) -> Words:
        """A chain may put the town before the branch: "Otter Espoo Sello"."""
        for start, end, towns in self.atlas.mentions(name):
            follows_a_name = not all(word.is_generic for word in name[:start])
            has_a_branch = any(word.text not in LANDMARK_WORDS for word in name[end:])
            if follows_a_name and has_a_branch and towns & self.towns:
                return name[:start] + name[end:]
        return name

    def without_district(self, name: Words) -> Words:
        """A name without a district of the place's town at its end."""
        for start, end, towns in self.atlas.mentions(name):
            if end == len(name) and self._is_one_of(towns):
                return name[:start]
        return name

    def _seems_abroad(self, place: Place) -> bool:
        if self.position and self.atlas.towns:
            return not self._near(self.atlas.towns, COUNTRY_REACH_KM)
        if self._is_placed:
            return False
        names = [phrase(self._city)] if self._city else clauses_of(place.address)
        return any(fold(name) in large_cities() for name in names)

    def _find_towns(self, place: Place) -> Towns:
        named = (towns for start, _, towns in self.atlas.mentions(self._city) if start == 0)
        towns = self.atlas.named(place.city) or next(named, frozenset())
        towns |= frozenset(self._address_towns(place.address))
        if self.position is None:
            return towns
        position = self.position
        return self._near(towns, AREA_REACH_KM) or frozenset(
            town for town in self.atlas.towns if town.km_from(position) <= town.radius_km
        )

    def _near(self, towns: Iterable[Town], km: float) -> Towns:
        points = [self.position] if self.position else [town.position for town in self.towns]
        return frozenset(t for t in towns if any(t.km_from(point) <= km for point in points))

    def _is_out_of_reach(self, area_towns: Towns) -> bool:
        is_known = bool(area_towns and (self.position or self.towns))
        return is_known and not self._near(area_towns, AREA_REACH_KM)

    def _labelled_towns(self, listing: Listing) -> Towns:
        """The town in the venue's title or, failing that, in its slug."""
        name, *labels = listing.parts
        in_title = [t for part in (name[1:], *labels) for t in self._label_towns(part, listing)]
        return frozenset(in_title or self._label_towns(listing.slug[1:], listing))

    def _address_towns(self, text: str) -> Iterator[Town]:
        for clause in clauses_of(text):
            yield from closing_town(words_of(clause), self.atlas)[1]

    def _label_towns(self, words: Words, listing: Listing) -> Iterator[Town]:
        for start, end, towns in self.atlas.mentions(words):
            beside = words[max(0, start - 1) : start] + words[end : end + 1]
            if any(word.text in STREET_WORDS for word in beside):
                continue
            if towns & self.towns or missing_words(words[start:end], self._name):
                yield from (town for town in towns if _is_in_area(town, listing.area_towns))

    def _is_one_of(self, towns: Towns) -> bool:
        return any(
            ours is theirs
            or self.atlas.is_district(ours, theirs)
            or self.atlas.is_district(theirs, ours)
            for ours in self.towns
            for theirs in towns
        )

    def _is_spelt_out(self, listing: Listing) -> bool:
        """Covers villages and islands, which the gazetteer lacks."""
        lines = (*map(words_of, clauses_of(listing.snippet)), *listing.parts[1:], listing.slug)
        size = len(self._city)
        is_unlisted = not self.atlas.named(phrase(self._city))
        if is_unlisted and any(same_phrase(line[-size:], self._city) for line in lines):
            return True
        for area in (listing.area, listing.area_label):
            # Half of a known town's name is not that town.
            known = {w for start, end, _ in self.atlas.mentions(area) for w in area[start:end]}
            rest = tuple(word for word in area if word not in known)
            if same_phrase(area, self._city) or (size and not missing_words(self._city, rest)):
                return True
        return False

    def _is_suburb(self, listing: Listing, main_towns: Towns) -> bool:
        # A title that gives one town, and not a wider area, is taken at its word.
        if self.atlas.named(phrase(listing.area_label)):
            return False
        return any(ours.lies_within(main) for ours in self.towns for main in main_towns)


def country_of(place: Place) -> str | None:
    """The place's alpha-3 country: as given, or as its address or city ends."""
    endings = [text.rpartition(",")[2] for text in (place.address, place.city) if "," in text]
    # Two letters there are more often a state: "Springfield, IL".
    names = [place.country, *(ending for ending in endings if len(ending.strip()) > 2)]
    if country := next(filter(None, map(country_code, names)), None):
        return country
    return "USA" if "," in place.city and fold(place.city) in us_towns_with_state() else None


def _is_in_area(town: Town, area_towns: Towns) -> bool:
    return not area_towns or any(town.km_from(t.position) <= AREA_REACH_KM for t in area_towns)

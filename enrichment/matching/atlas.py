"""One country's towns as the matcher reads them. Its names are indexed when it is first met."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from threading import Lock

from aroundu.towns import gazetteer
from aroundu.towns.gazetteer import Town, country_code
from enrichment.matching.text import fold
from enrichment.matching.words import Words, spelling_key

MAX_WORDS_IN_A_NAME = 5
LARGE_CITY_POPULATION = 200_000
# GeoNames lists districts as towns. One inside a town this much larger, or inside a metropolis,
# is taken to be part of it.
DISTRICT_POPULATION_RATIO = 10
METROPOLIS_POPULATION = 1_000_000

_loading = Lock()


Towns = frozenset[Town]


class Atlas:
    """One country's towns, by any of their names."""

    def __init__(self, towns: list[Town]) -> None:
        self.towns = towns
        by_name = defaultdict(set)
        for town in towns:
            for name in (town.name, *town.other_names.splitlines()):
                by_name[_key(fold(name))].add(town)
        self._by_name = {key: frozenset(found) for key, found in by_name.items() if key}

    def named(self, name: str) -> Towns:
        return self._by_name.get(_key(fold(name)), frozenset())

    def is_district(self, small: Town, large: Town) -> bool:
        if large in self.named(f"{large.name} {small.name}"):
            return True
        threshold = min(small.population * DISTRICT_POPULATION_RATIO, METROPOLIS_POPULATION)
        return large.population >= threshold and small.lies_within(large)

    def mentions(self, words: Words) -> Iterator[tuple[int, int, Towns]]:
        """The start, end and towns of each name in `words`. The longest name wins."""
        start = 0
        while start < len(words):
            for end in range(min(start + MAX_WORDS_IN_A_NAME, len(words)), start, -1):
                if towns := self._by_name.get(_key("".join(w.text for w in words[start:end]))):
                    yield start, end, towns
                    start = end - 1
                    break
            start += 1


def atlas_of(country: str) -> Atlas:
    # Without the lock, every thread of a fresh worker would index the names at once.
    with _loading:
        return _atlas(country_code(country))


def _key(folded: str) -> str:
    return spelling_key(folded.replace(" ", ""))


@cache
def large_cities() -> frozenset[str]:
    """Their usual English names, folded."""
    return frozenset(
        fold(t.name) for t in gazetteer.towns() if t.population >= LARGE_CITY_POPULATION
    )


@cache
def us_towns_with_state() -> frozenset[str]:
    """As in "athens ga". Two letters alone may as well be a country, or another's region."""
    return frozenset(fold(f"{town.name} {town.state}") for town in atlas_of("USA").towns)


@cache
def _atlas(code: str | None) -> Atlas:
    return Atlas(gazetteer.towns_of(code))

"""Precision and recall on labelled cases."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain
from typing import TypeVar

from enrichment import providers
from enrichment.evaluation.cases import BadCases, Case, Part
from enrichment.evaluation.trial_catalog import trial_catalog
from enrichment.matching import Place, SearchResult, Verdict
from enrichment.models import CatalogVenue
from enrichment.providers import Provider
from enrichment.providers.wolt import WOLT

Located = TypeVar("Located", Place, SearchResult)


class Withheld(StrEnum):
    COORDINATES = "coordinates"
    PLACE_COORDINATES = "place-coordinates"
    VENUE_COORDINATES = "venue-coordinates"
    PLACE_ADDRESS = "place-address"


@dataclass(frozen=True)
class Outcome:
    case: Case
    verdict: Verdict
    provider: Provider

    @property
    def is_right(self) -> bool:
        """The expected venue in any locale, or no link where none is expected."""
        urls = (self.verdict.url, self.case.expected)
        found, expected = (self.provider.page(url) if url else None for url in urls)
        return (found and found.identity) == (expected and expected.identity)


@dataclass(frozen=True)
class Score:
    cases: int
    expected_links: int
    given_links: int
    right_links: int
    errors: tuple[Outcome, ...]

    @property
    def precision(self) -> float | None:
        return self.right_links / self.given_links if self.given_links else None

    @property
    def recall(self) -> float | None:
        return self.right_links / self.expected_links if self.expected_links else None


def evaluate(
    *,
    cases: Iterable[Case],
    part: Part = Part.ALL,
    venues: list[CatalogVenue] | None = None,
    withheld: Collection[Withheld] = (),
) -> Score:
    """With `venues`, the cases have no results: each place is searched for among them."""
    cases = [_withhold(case, withheld) for case in cases if part in (Part.ALL, case.part)]
    if not cases:
        raise BadCases("It has no cases." if part is Part.ALL else f"It has no {part} cases.")
    provider = _provider_of(cases, venues or [])
    if venues is not None:
        if _hides_venues(withheld):
            for venue in venues:
                venue.latitude = venue.longitude = None
        with trial_catalog(venues, provider.site) as search:
            cases = [replace(case, results=tuple(search(case.place))) for case in cases]
    return score(cases, provider)


def score(cases: Iterable[Case], provider: Provider = WOLT) -> Score:
    outcomes = [Outcome(c, provider.match(c.place, c.results), provider) for c in cases]
    linked = [outcome for outcome in outcomes if outcome.verdict.url]
    return Score(
        cases=len(outcomes),
        expected_links=sum(outcome.case.expected is not None for outcome in outcomes),
        given_links=len(linked),
        right_links=sum(outcome.is_right for outcome in linked),
        errors=tuple(outcome for outcome in outcomes if not outcome.is_right),
    )


def _provider_of(cases: list[Case], venues: list[CatalogVenue]) -> Provider:
    """That of the expected links or, if none is expected, of the first venue on offer."""
    expected = {found[0] for case in cases if (found := providers.of_url(case.expected or ""))}
    if len(expected) > 1:
        labels = " and ".join(sorted(provider.label for provider in expected))
        raise BadCases(f"It expects links on {labels}. Score one site at a time.")
    urls = chain((v.url for v in venues), (r.url for case in cases for r in case.results))
    offered = (found[0] for url in urls if (found := providers.of_url(url)))
    return next(chain(expected, offered), WOLT)


def _withhold(case: Case, withheld: Collection[Withheld]) -> Case:
    place, results = case.place, case.results
    if Withheld.PLACE_ADDRESS in withheld:
        place = replace(place, address="")
    if Withheld.COORDINATES in withheld or Withheld.PLACE_COORDINATES in withheld:
        place = _without_position(place)
    if _hides_venues(withheld):
        results = tuple(map(_without_position, results))
    return replace(case, place=place, results=results)


def _hides_venues(withheld: Collection[Withheld]) -> bool:
    return Withheld.COORDINATES in withheld or Withheld.VENUE_COORDINATES in withheld


def _without_position(located: Located) -> Located:
    return replace(located, latitude=None, longitude=None)

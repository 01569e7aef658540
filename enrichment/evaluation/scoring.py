"""Precision and recall on labelled cases."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TypeVar

from enrichment.evaluation.cases import BadCases, Case, Part
from enrichment.evaluation.trial_catalog import trial_catalog
from enrichment.matching import Place, SearchResult, Verdict, match
from enrichment.models import CatalogVenue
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

    @property
    def is_right(self) -> bool:
        """The expected venue in any locale, or no link where none is expected."""
        found, expected = WOLT.page(self.verdict.url or ""), WOLT.page(self.case.expected or "")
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
    if venues is not None:
        if _hides_venues(withheld):
            for venue in venues:
                venue.latitude = venue.longitude = None
        with trial_catalog(venues) as search:
            cases = [replace(case, results=tuple(search(case.place))) for case in cases]
    return score(cases)


def score(cases: Iterable[Case]) -> Score:
    outcomes = [Outcome(case, match(case.place, case.results)) for case in cases]
    linked = [outcome for outcome in outcomes if outcome.verdict.url]
    return Score(
        cases=len(outcomes),
        expected_links=sum(outcome.case.expected is not None for outcome in outcomes),
        given_links=len(linked),
        right_links=sum(outcome.is_right for outcome in linked),
        errors=tuple(outcome for outcome in outcomes if not outcome.is_right),
    )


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

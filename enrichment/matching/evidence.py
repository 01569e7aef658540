"""Weighing what the search results say for and against one venue."""

from dataclasses import dataclass
from typing import NamedTuple

from aroundu.core.geometry import distance_km
from enrichment.matching.addresses import AddressFit, compare_address
from enrichment.matching.listings import Listing
from enrichment.matching.locality import Locality, TownFit
from enrichment.matching.names import NameFit, NameMatch, compare_name
from enrichment.matching.readings import Readings
from enrichment.matching.streets import streets_in
from enrichment.matching.types import Place

POINTS_TO_LINK = 50
NEAR_METRES = 150


class Weight(NamedTuple):
    points: int
    reason: str


_NAME = {
    NameFit.SAME: Weight(60, "the name agrees"),
    NameFit.CLOSE: Weight(55, "the name nearly agrees"),
    NameFit.PARTIAL: Weight(25, "only part of the name agrees"),
    NameFit.FAINT: Weight(0, "the names have little in common"),
}
_TOWN = {
    TownFit.SAME: Weight(0, "the town agrees"),
    TownFit.UNKNOWN: Weight(-10, "the place gives no town"),
    TownFit.SUBURB: Weight(-10, "the town is in the venue's area"),
    TownFit.WITHIN_REACH: Weight(-35, "nothing shows that it is in the place's town"),
}
_ADDRESS = {
    AddressFit.SAME: Weight(45, "the address agrees"),
    AddressFit.SAME_STREET: Weight(20, "the street agrees"),
    AddressFit.HALF: Weight(-20, "it is at another address"),
    AddressFit.OTHER: Weight(-30, "it is at another address"),
}
# Points up to each distance in metres.
_DISTANCE = {30: 55, 75: 45, NEAR_METRES: 30, 300: 10, 600: -20, float("inf"): -50}
_RESPELT = Weight(-25, "it is spelt differently")
_DIVERGES = Weight(-15, "each name has words of its own")
_NAMED_BRANCH = Weight(35, "the branch agrees")
_UNKNOWN_BRANCH = Weight(-15, "nothing ties this branch to the place")
_ONLY_ONE = Weight(15, "no other venue there has the name")
_CHAIN = Weight(10, "it is named like a branch of a chain")
_NAMESAKES = Weight(-10, "other venues have the name too")
RIVALS = Weight(-25, "nothing singles it out from other branches")


@dataclass(frozen=True)
class Evidence:
    name: NameMatch
    town: TownFit
    address: AddressFit
    metres: float | None
    place_has_address: bool
    in_directory: bool

    @property
    def refusal(self) -> str | None:
        """What no other evidence makes up for."""
        if self.name.fit is NameFit.OTHER:
            return "The name differs."
        return "It is in another town." if self.town is TownFit.OTHER else None

    @property
    def is_near(self) -> bool:
        return self.metres is not None and self.metres <= NEAR_METRES


def gather(place: Place, ours: Readings, listings: list[Listing], locality: Locality) -> Evidence:
    """Pool one venue's pages. Any may give the name, and any may show that it is elsewhere."""
    names = (compare_name(place, ours, listing, locality) for listing in listings)
    name = max(names, key=lambda each: each.strength)
    if name.fit is NameFit.OTHER:
        return Evidence(name, TownFit.UNKNOWN, AddressFit.UNKNOWN, None, False, False)
    here, spots = locality.position, [each.position for each in listings if each.position]
    metres = 1000 * distance_km(here, spots[0]) if here and spots else None
    is_near = metres is not None and metres <= NEAR_METRES
    towns = {TownFit.SAME} if is_near else set(map(locality.compare, listings))
    addresses = {compare_address(place.address, listing, locality.atlas) for listing in listings}
    return Evidence(
        name=name,
        town=TownFit.OTHER if TownFit.OTHER in towns else max(towns),
        address=max(addresses - {AddressFit.UNKNOWN}, default=AddressFit.UNKNOWN),
        metres=metres,
        place_has_address=bool(streets_in(place.address, locality.atlas)),
        in_directory=any(listing.in_directory for listing in listings),
    )


def weigh(venue: Evidence, others: list[Evidence]) -> list[Weight]:
    """All that counts for and against a venue that is not refused, given the others found."""
    name = venue.name
    in_town = [other.name for other in others if other.town is TownFit.SAME]
    branches = [
        each for each in in_town if each.holds_our_name and each.strength[0] > NameFit.FAINT
    ]
    has_namesakes = any(other.name.fit >= NameFit.PARTIAL for other in others)
    is_pinpointed = venue.is_near or venue.address >= AddressFit.SAME_STREET
    is_adrift = not (is_pinpointed or name.names_the_branch)
    may_be_another = is_adrift and name.has_unknown_branch
    applies = {
        _NAME[name.fit]: True,
        _RESPELT: name.is_respelt,
        _DIVERGES: name.has_unknown_branch and not name.holds_our_name,
        _NAMED_BRANCH: name.names_the_branch,
        _CHAIN: venue.in_directory and _is_named_like_a_branch(venue, in_town, is_pinpointed),
        _TOWN[venue.town]: True,
        _NAMESAKES: is_adrift and venue.town is not TownFit.SAME and has_namesakes,
    }
    # Where the distance is known, it tells branches apart better than these can.
    if venue.metres is None:
        is_open = is_adrift and venue.address is AddressFit.UNKNOWN
        applies[RIVALS] = is_open and any(_is_rival(venue, other) for other in branches)
        applies[_UNKNOWN_BRANCH] = may_be_another and (
            venue.place_has_address or venue.in_directory
        )
        # A web search shows a few venues. A directory would have shown the other branches.
        is_whole = name.holds_our_name or venue.address is AddressFit.SAME
        applies[_ONLY_ONE] = venue.in_directory and is_whole and not (branches or may_be_another)
    weights = [weight for weight, does_apply in applies.items() if does_apply]
    # A corner has two addresses, so a position close by overrules one that differs.
    if venue.address in _ADDRESS and (venue.address > AddressFit.UNKNOWN or not venue.is_near):
        weights.append(_ADDRESS[venue.address])
    if venue.metres is not None:
        points = next(points for reach, points in _DISTANCE.items() if venue.metres <= reach)
        weights.append(Weight(points, f"it is {venue.metres:,.0f} m away"))
    return weights


def _is_named_like_a_branch(venue: Evidence, others: list[NameMatch], is_pinpointed: bool) -> bool:
    """Beside "Otter Pasila" and "Otter Sello", the Kamppi of "Otter Kamppi" is a branch."""
    name = venue.name
    has_siblings = any(other.has_unknown_branch and not other.is_respelt for other in others)
    if name.has_unknown_branch:
        return has_siblings and is_pinpointed
    return venue.metres is None and name.holds_our_name and name.words >= (2 if has_siblings else 3)


def _is_rival(venue: Evidence, other: NameMatch) -> bool:
    """Ruling other branches out proves nothing: the right one may not be among the results."""
    if venue.name.has_unknown_branch or other.strength >= venue.name.strength:
        return True
    # A search engine may have cut the label from the title that looks plain.
    return not venue.in_directory and other.has_unknown_branch and other.fit is NameFit.CLOSE

"""What the search results say about one venue, and whether that is enough."""

from dataclasses import dataclass

from enrichment.matching.addresses import AddressFit, compare_address
from enrichment.matching.listings import Listing
from enrichment.matching.locality import Locality, TownFit
from enrichment.matching.names import NameFit, NameMatch, Readings, compare_name
from enrichment.matching.streets import streets_in
from enrichment.matching.types import Place

# Points order the venues that are kept; they never decide whether one is. The address weighs most.
_NAME_POINTS = {NameFit.PARTIAL: 25, NameFit.CLOSE: 30, NameFit.SAME: 35}
_ADDRESS_POINTS = {AddressFit.SAME_STREET: 15, AddressFit.SAME: 45}
_BRANCH_POINTS = 20


@dataclass(frozen=True)
class Evidence:
    name: NameMatch
    town: TownFit
    address: AddressFit
    place_has_address: bool

    @property
    def score(self) -> float:
        points = _NAME_POINTS.get(self.name.fit, 0) + _ADDRESS_POINTS.get(self.address, 0)
        return (points + _BRANCH_POINTS * self.name.names_the_branch) / 100

    @property
    def is_namesake(self) -> bool:
        return self.name.fit is not NameFit.OTHER

    @property
    def is_pinpointed(self) -> bool:
        """Something singles out this branch."""
        return self.address >= AddressFit.SAME_STREET or self.name.names_the_branch

    @property
    def support(self) -> str:
        name = "The name agrees" if self.name.fit is NameFit.SAME else "The name nearly agrees"
        town = {
            TownFit.SAME: "the town agrees",
            TownFit.UNKNOWN: "the place gives no town",
        }.get(self.town, "the town is in the venue's area")
        address = {
            AddressFit.SAME: " and the address agrees",
            AddressFit.SAME_STREET: " and the street agrees",
        }.get(self.address, "")
        return f"{name}, {town}{address}." if address else f"{name} and {town}."


def gather(place: Place, ours: Readings, listings: list[Listing], locality: Locality) -> Evidence:
    """Pool one venue's pages. Any may give the name, and any may show that it is elsewhere."""
    name = max(compare_name(place, ours, listing, locality) for listing in listings)
    # Most results are other businesses, whose town does not matter.
    is_namesake = name.fit is not NameFit.OTHER
    towns = set(map(locality.compare, listings)) if is_namesake else {TownFit.UNKNOWN}
    addresses = {compare_address(place.address, listing, locality.atlas) for listing in listings}
    return Evidence(
        name=name,
        town=TownFit.OTHER if TownFit.OTHER in towns else max(towns),
        address=max(addresses - {AddressFit.UNKNOWN}, default=AddressFit.UNKNOWN),
        place_has_address=bool(streets_in(place.address, locality.atlas)),
    )


def objection(venue: Evidence, others: list[Evidence]) -> str | None:
    """Why the venue is refused, given the other venues that were found, or None."""
    if venue.name.fit is NameFit.OTHER:
        return "The name differs."
    if venue.town is TownFit.OTHER:
        return "It is in another town."
    if venue.address is AddressFit.OTHER:
        return "It is at another address."
    if venue.address is AddressFit.SAME:
        return None
    if venue.name.fit is NameFit.PARTIAL:
        return "Only part of the name agrees, and no address confirms it."
    if venue.town is TownFit.WITHIN_REACH:
        return "Nothing shows that it is in the place's town."
    namesakes = [other for other in others if other.is_namesake]
    if venue.town is not TownFit.SAME and (namesakes or venue.name.fit is not NameFit.SAME):
        return "Without a town in common, the name has to be exact and unique."
    if venue.is_pinpointed:
        return None
    if venue.place_has_address and venue.name.has_unknown_branch:
        return "It is a branch, and nothing ties it to the place's address."
    if any(_is_other_branch(venue, other) for other in namesakes):
        return "The town has several branches, and nothing singles this one out."
    return None


def _is_other_branch(venue: Evidence, other: Evidence) -> bool:
    """Ruling other branches out proves nothing: the right one may not be among the results."""
    if other.town is not TownFit.SAME:
        return False
    if other.address is AddressFit.OTHER:
        return other.name.fit >= venue.name.fit or venue.name.has_unknown_branch
    if {venue.name.fit, other.name.fit} == {NameFit.CLOSE, NameFit.SAME}:
        return venue.name.has_unknown_branch or other.name.has_unknown_branch
    return venue.name.has_unknown_branch and other.name.fit is NameFit.PARTIAL

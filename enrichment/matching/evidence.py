"""Weighing what the search results say for and against one venue."""

from dataclasses import dataclass
from typing import NamedTuple

from aroundu.core.geometry import distance_km
from enrichment.matching.addresses import AddressFit, compare_address
from enrichment.matching.listings import Listing
from enrichment.matching.locality import Locality, TownFit
from enrichment.matching.names import NameFit, NameMatch, compare_name
from enrichment.matching.readings import Reading
from enrichment.matching.streets import streets_in
from enrichment.matching.types import Place
from enrichment.matching.words import phrase, words_of

POINTS_TO_LINK = 50
DOOR_METRES = 30
NEAR_METRES = 150


class Weight(NamedTuple):
    points: int
    reason: str


# Each weight, with something true if it counts.
_Applies = dict[Weight, object]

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
_DISTANCE = {DOOR_METRES: 55, 75: 45, NEAR_METRES: 30, 300: 10, 600: -20, float("inf"): -50}
# Where the address agrees, a position further off is a misplaced pin.
_FURTHEST_AT_ONE_ADDRESS = 600
_RESPELT = Weight(-25, "it is spelt differently")
_DIVERGES = Weight(-15, "each name has words of its own")
_NAMED_BRANCH = Weight(35, "the branch agrees")
_UNKNOWN_BRANCH = Weight(-15, "nothing ties this branch to the place")
_ONLY_ONE = Weight(15, "no other venue there has the name")
_DESCRIBED = Weight(25, "the rest of the place's name describes it")
_CHAIN = Weight(10, "it is named like a branch of a chain")
_NAMESAKES = Weight(-10, "other venues have the name too")
_DOUBTFUL = Weight(-30, "it may be another business of that name")
_OUTDONE = Weight(-30, "another venue has the very name at the very spot")
RIVALS = Weight(-25, "nothing singles it out from other branches")


@dataclass(frozen=True)
class Evidence:
    name: NameMatch
    town: TownFit
    address: AddressFit
    metres: float | None
    place_has_address: bool = False
    in_directory: bool = False
    in_a_city: bool = False
    # By name alone, it could as well be another business.
    is_doubtful: bool = False
    # The place's name is the venue's, and then words with no capital, which name no branch.
    lacks_a_description: bool = False

    @property
    def refusal(self) -> str | None:
        """What no other evidence makes up for."""
        if self.name.fit is NameFit.OTHER:
            return "The name differs."
        return "It is in another town." if self.town is TownFit.OTHER else None

    @property
    def is_near(self) -> bool:
        return self.metres is not None and self.metres <= NEAR_METRES

    @property
    def is_exact(self) -> bool:
        """It has the place's name as it is spelt, and the place's door."""
        if self.refusal or self.name.fit < NameFit.PARTIAL or self.name.is_respelt:
            return False
        return (
            self.address is AddressFit.SAME if self.metres is None else self.metres <= DOOR_METRES
        )


def gather(
    place: Place, ours: list[Reading], listings: list[Listing], locality: Locality
) -> Evidence:
    """Pool one venue's pages. Any may give the name, and any may show that it is elsewhere."""
    names = (compare_name(place, ours, listing, locality) for listing in listings)
    name = max(names, key=lambda each: each.strength)
    if name.fit is NameFit.OTHER:
        return Evidence(name, TownFit.UNKNOWN, AddressFit.UNKNOWN, None)
    here, spots = locality.position, [each.position for each in listings if each.position]
    metres = 1000 * distance_km(here, spots[0]) if here and spots else None
    is_near = metres is not None and metres <= NEAR_METRES
    towns = {TownFit.SAME} if is_near else set(map(locality.compare, listings))
    addresses = {compare_address(place.address, listing, locality.atlas) for listing in listings}
    if name.has_label_in_address and AddressFit.HALF not in addresses:
        addresses.add(AddressFit.SAME_STREET)
    in_directory = any(listing.in_directory for listing in listings)
    is_everyday = not name.words and len(words_of(place.name)) <= 2
    is_common = is_everyday and in_directory and locality.is_a_city
    lacks_a_district = locality.atlas.named(phrase(name.our_unknown))
    in_a_village = name.unknown_branch.intersection(listings[0].town)
    is_lower_case = all(word.text in place.name for word in name.our_unknown)
    return Evidence(
        name=name,
        town=TownFit.OTHER if TownFit.OTHER in towns else max(towns),
        address=max(addresses - {AddressFit.UNKNOWN}, default=AddressFit.UNKNOWN),
        metres=metres,
        place_has_address=bool(streets_in(place.address, locality.atlas)),
        in_directory=in_directory,
        in_a_city=locality.is_a_city,
        is_doubtful=bool(name.is_doubtful or is_common or lacks_a_district or in_a_village),
        lacks_a_description=name.is_our_start and is_lower_case and not place.name.islower(),
    )


def weigh(venue: Evidence, others: list[Evidence]) -> list[Weight]:
    """All that counts for and against a venue that is not refused, given the others found."""
    name = venue.name
    in_town = [other.name for other in others if other.town is TownFit.SAME]
    has_namesakes = any(other.name.fit >= NameFit.PARTIAL for other in others)
    is_pinpointed = venue.is_near or venue.address >= AddressFit.SAME_STREET
    is_named = name.names_the_branch or any(_shows_the_branch(name, other) for other in in_town)
    is_adrift = not (is_pinpointed or is_named)
    is_vague = name.is_respelt or (venue.address is AddressFit.UNKNOWN and not venue.is_near)
    applies: _Applies = {
        _NAME[name.fit]: True,
        _RESPELT: name.is_respelt,
        _DIVERGES: name.unknown_branch and name.our_unknown,
        _NAMED_BRANCH: is_named,
        _OUTDONE: is_vague and any(o.is_exact for o in others),
        _CHAIN: venue.in_directory and _is_named_like_a_branch(venue, in_town, is_pinpointed),
        _TOWN[venue.town]: True,
        _NAMESAKES: is_adrift and venue.town is not TownFit.SAME and has_namesakes,
    }
    # Where the distance is known, it tells branches apart better than these can.
    if venue.metres is None:
        applies |= _without_a_distance(venue, in_town, is_adrift)
    weights = [weight for weight, does_apply in applies.items() if does_apply]
    # A corner has two addresses, so a position close by overrules one that differs.
    if venue.address in _ADDRESS and (venue.address > AddressFit.UNKNOWN or not venue.is_near):
        weights.append(_ADDRESS[venue.address])
    if venue.metres is not None:
        most = _FURTHEST_AT_ONE_ADDRESS if venue.address is AddressFit.SAME else venue.metres
        points = next(p for reach, p in _DISTANCE.items() if min(venue.metres, most) <= reach)
        weights.append(Weight(points, f"it is {venue.metres:,.0f} m away"))
    return weights


def _without_a_distance(venue: Evidence, others: list[NameMatch], is_adrift: bool) -> _Applies:
    name = venue.name
    branches = [o for o in others if not o.our_unknown and o.strength[0] > NameFit.FAINT]
    # A web search shows a few venues. A directory would have shown the other branches.
    is_only_one = venue.in_directory and not branches
    is_telling = not venue.in_a_city or (name.fit is NameFit.SAME and name.words > 1)
    is_only_branch = is_only_one and is_telling and not name.our_unknown
    may_be_another = is_adrift and name.unknown_branch
    could_be_tied = venue.place_has_address or venue.in_directory
    is_open = is_adrift and venue.address is AddressFit.UNKNOWN
    is_whole = not name.our_unknown or venue.address is AddressFit.SAME
    return {
        RIVALS: is_open and any(_is_rival(venue, o) for o in branches),
        _UNKNOWN_BRANCH: may_be_another and could_be_tied and not is_only_branch,
        _DOUBTFUL: is_adrift and venue.is_doubtful,
        _DESCRIBED: is_adrift and is_only_one and venue.lacks_a_description,
        _ONLY_ONE: is_only_one and is_whole and not may_be_another,
    }


def _shows_the_branch(name: NameMatch, sibling: NameMatch) -> bool:
    """What two venues share is their brand, so a further word that the place has is the branch."""
    shares_a_brand = sibling.fit >= NameFit.PARTIAL or bool(name.unknown_branch)
    differs_in_branch = sibling.words < name.words and sibling.unknown_branch > name.unknown_branch
    is_plain = not (name.is_respelt or sibling.is_respelt)
    return name.fit is NameFit.PARTIAL and is_plain and shares_a_brand and differs_in_branch


def _is_named_like_a_branch(venue: Evidence, others: list[NameMatch], is_pinpointed: bool) -> bool:
    """Beside "Otter Pasila" and "Otter Sello", the Kamppi of "Otter Kamppi" is a branch."""
    name = venue.name
    has_siblings = any(other.unknown_branch and not other.is_respelt for other in others)
    if name.unknown_branch:
        return has_siblings and is_pinpointed
    least = 2 if has_siblings else 3
    return venue.metres is None and not name.our_unknown and name.words >= least


def _is_rival(venue: Evidence, other: NameMatch) -> bool:
    """Ruling other branches out proves nothing: the right one may not be among the results."""
    if venue.name.unknown_branch or other.strength >= venue.name.strength:
        return True
    # A search engine may have cut the label from the title that looks plain.
    return not venue.in_directory and bool(other.unknown_branch) and other.fit is NameFit.CLOSE

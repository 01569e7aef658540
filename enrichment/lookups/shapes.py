"""Places and their links, as the API shows them."""

from typing import Annotated, NotRequired, TypedDict

from aroundu.core.shapes import Double, Latitude, Longitude, Time, about, growing, one_of
from enrichment.models import Miss, Status

PlaceId = Annotated[str, about("Your own id for the place.", example="p_81")]
PlaceName = Annotated[str, about(example="Olive Oven")]


class PlaceJson(TypedDict):
    """As it was sent."""

    placeId: PlaceId
    name: PlaceName
    city: NotRequired[str | None]
    country: NotRequired[Annotated[str | None, about("An ISO code or an English name.")]]
    address: NotRequired[Annotated[str | None, about("Tells a chain's branches apart.")]]
    latitude: NotRequired[Latitude | None]
    longitude: NotRequired[Longitude | None]


class DeprecatedLinkJson(TypedDict):
    status: Annotated[str, one_of("LinkStatus", Status.values)]
    url: Annotated[str | None, about(format="uri")]


class LinkJson(DeprecatedLinkJson):
    updatedAt: NotRequired[Annotated[Time, about("Absent while PENDING.")]]
    reason: NotRequired[Annotated[str, growing(Miss.values), about("Only with NOT_FOUND.")]]


ProvidersJson = TypedDict(
    "ProvidersJson",
    {"wolt": LinkJson, "ubereats": LinkJson, "bolt": LinkJson, "10bis": LinkJson},
    total=False,
)
ProvidersJson.__doc__ = "A link for each site that is switched on. Empty if there is no place."


class PlaceResultJson(TypedDict):
    placeId: PlaceId
    name: PlaceName
    city: NotRequired[Annotated[str, about("With the address and position: in searches only.")]]
    address: NotRequired[str]
    latitude: NotRequired[Double | None]
    longitude: NotRequired[Double | None]
    distanceKm: NotRequired[Double | None]
    providers: ProvidersJson
    wolt: NotRequired[Annotated[DeprecatedLinkJson, about("Deprecated: use `providers.wolt`.")]]


class FoundPlaceJson(TypedDict):
    placeId: PlaceId
    name: PlaceName
    city: str
    address: str
    latitude: Double | None
    longitude: Double | None
    distanceKm: Double | None


class FoundPlacesJson(TypedDict):
    results: list[FoundPlaceJson]


class LinkRequestJson(TypedDict):
    requestId: Annotated[str, about(example="req_5f0c2a9be1d34c7780a61b2e")]
    results: list[PlaceResultJson]

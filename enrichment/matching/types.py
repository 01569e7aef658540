"""What the matcher is given, and what it answers."""

from dataclasses import dataclass

from aroundu.core.geometry import Point


@dataclass(frozen=True)
class Place:
    """A place to find. `country` is an ISO alpha-2 or alpha-3 code, or an English name."""

    name: str
    city: str = ""
    country: str = ""
    address: str = ""
    latitude: float | None = None
    longitude: float | None = None


@dataclass(frozen=True)
class SearchResult:
    title: str
    url: str
    snippet: str = ""
    latitude: float | None = None
    longitude: float | None = None
    #: It comes from a list of the town's venues, whose search also returns any namesakes.
    in_directory: bool = False


@dataclass(frozen=True)
class Page:
    """What a venue's URL says. `url` is canonical, and `country` an alpha-3 code."""

    url: str
    locale: str
    country: str
    area: str
    slug: str
    shows_an_item: bool

    @property
    def identity(self) -> tuple[str, str, str]:
        """What all of one venue's pages share."""
        return self.country, self.area, self.slug.lower()


@dataclass(frozen=True)
class Candidate:
    """One venue, or one page that is no venue, and why it was kept or refused."""

    url: str
    title: str
    score: float
    kept: bool
    reason: str


@dataclass(frozen=True)
class Verdict:
    """The link or None, a sentence for staff, and the candidates, best first."""

    url: str | None
    reason: str
    candidates: tuple[Candidate, ...] = ()
    #: There is no link because several venues could be the place, and not because none could.
    is_ambiguous: bool = False


def position_of(spot: Place | SearchResult) -> Point | None:
    latitude, longitude = spot.latitude, spot.longitude
    # Many exports write 0, 0 for "not known".
    if latitude is None or longitude is None or latitude == longitude == 0:
        return None
    return Point(latitude, longitude) if abs(latitude) <= 90 and abs(longitude) <= 180 else None

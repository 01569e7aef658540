"""What the matcher is given, and what it answers."""

from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from aroundu.core.geometry import Point

MAX_URL_LENGTH = 2000
# Longer than any real venue's URL; the link is stored and sent to every client.
MAX_VENUE_URL_LENGTH = 500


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
    #: The venue's town in such a list, for sites whose URLs name none.
    city: str = ""


@dataclass(frozen=True)
class Page:
    """What a venue's URL says. `url` is canonical, and `country` a lower-case alpha-3 code."""

    url: str
    slug: str
    #: Where the site has ids, the venue keeps this one though the rest of its URL changes.
    venue_id: str = ""
    locale: str = ""
    country: str = ""
    area: str = ""
    shows_an_item: bool = False

    @property
    def identity(self) -> tuple[str, ...]:
        """What all of one venue's pages share. Its last part outlasts the renaming of an area."""
        return (self.venue_id,) if self.venue_id else (self.country, self.area, self.slug.lower())


@dataclass(frozen=True)
class Site:
    """How a delivery site calls itself in titles, and which of its paths show a venue."""

    label: str
    host: str
    #: The form of a venue's URL, for error messages.
    example: str
    read_path: Callable[[str], Page | None]
    other_labels: tuple[str, ...] = ()

    def page(self, url: object) -> Page | None:
        if not isinstance(url, str) or len(url) > MAX_URL_LENGTH:
            return None
        try:
            parts = urlsplit(url.strip())
            path = unquote(parts.path)
            # Comparing the whole netloc also refuses ports and "wolt.com@elsewhere".
            is_ours = parts.netloc.lower().removeprefix("www.") == self.host
            is_plain = parts.scheme in ("http", "https") and ".." not in path.split("/")
            page = self.read_path(path) if is_ours and is_plain else None
        except ValueError:
            return None
        return page if page and len(page.url) <= MAX_VENUE_URL_LENGTH else None

    def venue_url(self, url: object) -> str | None:
        """The canonical URL of the venue that `url` shows, or None. Never raises."""
        page = self.page(url)
        return page.url if page else None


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

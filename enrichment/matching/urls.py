"""Which URLs are venue pages on wolt.com."""

import re
from dataclasses import dataclass
from urllib.parse import quote, unquote, urlsplit

MAX_URL_LENGTH = 2000
# Longer than any real venue's URL; the link is stored and sent to every client.
MAX_VENUE_URL_LENGTH = 500

_HOSTS = frozenset({"wolt.com", "www.wolt.com"})
_SLUG = r"\w[\w.~-]*"
_VENUE_PATH = re.compile(
    r"/(?P<locale>[a-z]{2}(?:-[a-z]{2,4})?)"
    r"/(?P<country>[a-z]{3})"
    rf"/(?P<area>(?u:{_SLUG}))"
    r"/(?P<kind>restaurant|venue)"
    rf"/(?P<slug>(?u:{_SLUG}))"
    r"(?P<item>/items(?:/.*)?|/(?:[^/]*-)?itemid-[0-9a-f]+)?/?",
    re.IGNORECASE | re.ASCII,
)


@dataclass(frozen=True)
class VenuePage:
    locale: str
    country: str
    area: str
    kind: str
    slug: str
    shows_an_item: bool

    @property
    def url(self) -> str:
        path = "/".join((self.locale, self.country, self.area, self.kind, self.slug))
        return f"https://wolt.com/{quote(path)}"

    @property
    def identity(self) -> tuple[str, str, str]:
        """What stays the same across locales and the two kinds of path."""
        return self.country, self.area, self.slug.lower()


def parse_venue_page(url: object) -> VenuePage | None:
    if not isinstance(url, str) or len(url) > MAX_URL_LENGTH:
        return None
    try:
        parts = urlsplit(url.strip())
    except ValueError:
        return None
    # Comparing the whole netloc also refuses ports and "wolt.com@elsewhere".
    if parts.scheme not in ("http", "https") or parts.netloc.lower() not in _HOSTS:
        return None
    path = unquote(parts.path)
    found = _VENUE_PATH.fullmatch(path)
    if found is None or ".." in path.split("/"):
        return None
    page = VenuePage(
        locale=found["locale"],
        country=found["country"].lower(),
        area=found["area"].lower(),
        kind=found["kind"].lower(),
        slug=found["slug"],
        shows_an_item=bool(found["item"]),
    )
    return page if len(page.url) <= MAX_VENUE_URL_LENGTH else None


def venue_url(url: object) -> str | None:
    """The canonical URL of the venue that `url` shows, or None. Never raises."""
    page = parse_venue_page(url)
    return page.url if page else None

"""Which URLs are venue pages on wolt.com."""

import re
from urllib.parse import quote, unquote, urlsplit

from enrichment.matching.types import Page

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
    rf"/(?P<slug>-*(?u:{_SLUG}))"
    r"(?P<item>/items(?:/.*)?|/(?:[^/]*-)?itemid-[0-9a-f]+)?/?",
    re.IGNORECASE | re.ASCII,
)


def parse_venue_page(url: object) -> Page | None:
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
    country, area, kind = (found[part].lower() for part in ("country", "area", "kind"))
    locale, slug = found["locale"], found["slug"]
    canonical = "https://wolt.com/" + quote(f"{locale}/{country}/{area}/{kind}/{slug}")
    page = Page(canonical, locale, country, area, slug, shows_an_item=bool(found["item"]))
    return page if len(page.url) <= MAX_VENUE_URL_LENGTH else None


def venue_url(url: object) -> str | None:
    """The canonical URL of the venue that `url` shows, or None. Never raises."""
    page = parse_venue_page(url)
    return page.url if page else None

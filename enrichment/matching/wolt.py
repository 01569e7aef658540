"""Which URLs are venue pages on wolt.com, the site that the matcher reads unless told another."""

import re
from urllib.parse import quote

from enrichment.matching.types import Page, Site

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


def _read_path(path: str) -> Page | None:
    if (found := _VENUE_PATH.fullmatch(path)) is None:
        return None
    country, area, kind = (found[part].lower() for part in ("country", "area", "kind"))
    locale, slug = found["locale"], found["slug"]
    url = "https://wolt.com/" + quote(f"{locale}/{country}/{area}/{kind}/{slug}")
    return Page(url, slug, "", locale, country, area, shows_an_item=bool(found["item"]))


SITE = Site(
    label="Wolt",
    host="wolt.com",
    example="https://wolt.com/en/isr/tel-aviv/restaurant/NAME",
    read_path=_read_path,
    other_labels=("ウォルト", "וולט"),
)
venue_url = SITE.venue_url

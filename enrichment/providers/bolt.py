import re
from urllib.parse import quote

from enrichment.matching.types import Page, Site
from enrichment.providers.base import Provider

# The locale is the reader's, and says nothing of the venue's country.
_VENUE = re.compile(
    r"/(?P<locale>[A-Za-z]{2}(?:-[A-Za-z]{2,4})?)/(?P<city>[0-9]+(?:-(?P<area>[^/]+))?)"
    r"/p/(?P<venue>(?P<id>[0-9]+)(?:-(?P<slug>[^/]*))?)(?:/.*)?"
)


def _read_path(path: str) -> Page | None:
    if (found := _VENUE.fullmatch(path)) is None:
        return None
    locale = found["locale"].lower()
    url = "https://food.bolt.eu/" + quote(f"{locale}/{found['city']}/p/{found['venue']}")
    return Page(url, found["slug"] or "", found["id"], locale[:2], area=found["area"] or "")


BOLT = Provider.of(
    "bolt",
    Site("Bolt Food", "food.bolt.eu", "https://food.bolt.eu/en-us/1-tallinn/p/ID-NAME", _read_path),
)

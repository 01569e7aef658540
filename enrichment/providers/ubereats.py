import re
from urllib.parse import quote

from aroundu.towns.gazetteer import country_code
from enrichment.matching.types import Page, Site
from enrichment.providers.base import Provider

# The locale is a country, perhaps with a language: "gb", "ca-fr". The id's case counts.
_STORE = re.compile(
    r"(?:/(?P<locale>(?i:[a-z]{2}(?:-[a-z]{2})?)))?"
    r"/store/(?P<slug>[^/]+)/(?P<id>[A-Za-z0-9_-]{4,40})(?:/(?P<item>.+)?)?"
)


def _read_path(path: str) -> Page | None:
    if (found := _STORE.fullmatch(path)) is None:
        return None
    locale, slug, store = (found["locale"] or "").lower(), found["slug"], found["id"]
    url = "https://www.ubereats.com/" + quote(f"{locale}/store/{slug}/{store}".lstrip("/"))
    # Only the pages of the United States have no locale.
    country = country_code(locale[:2] or "us") or ""
    return Page(url, slug, store, locale, country.lower(), shows_an_item=bool(found["item"]))


UBER_EATS = Provider.of(
    "ubereats",
    Site("Uber Eats", "ubereats.com", "https://www.ubereats.com/gb/store/NAME/ID", _read_path),
)

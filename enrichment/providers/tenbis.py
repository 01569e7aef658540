import re
from urllib.parse import quote

from enrichment.matching.types import Page, Site
from enrichment.providers.base import Provider

_MENU = re.compile(
    r"/next/(?P<english>en/)?restaurants/menu/(?:delivery|pickup)"
    r"/(?P<id>[0-9]+)(?:/(?P<slug>[^/]*)(?:/(?P<item>.+)?)?)?",
    re.IGNORECASE,
)


def _read_path(path: str) -> Page | None:
    if (found := _MENU.fullmatch(path)) is None:
        return None
    locale, start = ("en", "next/en") if found["english"] else ("he", "next")
    venue, slug = found["id"], found["slug"] or ""
    menu = quote(f"{start}/restaurants/menu/delivery/{venue}/{slug}".rstrip("/"))
    url = f"https://www.10bis.co.il/{menu}"
    return Page(url, slug, venue, locale, "isr", shows_an_item=bool(found["item"]))


_EXAMPLE = "https://www.10bis.co.il/next/restaurants/menu/delivery/ID/NAME"
TENBIS = Provider.of(
    "10bis", Site("10bis", "10bis.co.il", _EXAMPLE, _read_path, other_labels=("תן ביס",))
)

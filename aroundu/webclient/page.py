"""The page at `/`. Beyond these settings, all that it shows comes from the public API."""

from collections.abc import Callable
from typing import Any

from babel.core import get_global
from babel.numbers import get_territory_currencies
from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from aroundu.webclient import catalog


def _currencies_in_use() -> list[str]:
    """A browser's own list also has those that were withdrawn long ago."""
    territories = get_global("territory_currencies")
    return sorted({code for each in territories for code in get_territory_currencies(each)})


@require_safe
@never_cache
def map_page(
    request: HttpRequest,
    demo_settings: Callable[[], dict[str, Any]],
    link_sites: Callable[[], dict[str, str]],
    preview: dict[str, str] | None = None,
) -> HttpResponse:
    try:
        demo = demo_settings()
    except DatabaseError:
        # The page itself can say that the service is away, and carry on when it is back.
        demo = {}
    config = {
        **catalog.page_settings(),
        "tileUrl": settings.MAP_TILE_URL,
        "tileAttribution": settings.MAP_TILE_ATTRIBUTION,
        "sampleLogins": demo.get("logins", []),
        "startView": settings.MAP_START_VIEW or demo.get("view"),
        "currency": demo.get("currency", ""),
        "linkSites": link_sites(),
        "publicBrowsing": settings.PUBLIC_BROWSING,
        "takesCards": settings.PAYMENTS != "off",
        "commission": float(settings.COMMISSION_PERCENT),
        "hoursToConfirm": settings.HANDSHAKE_TIMEOUT_HOURS,
        "currencies": settings.CURRENCIES or _currencies_in_use(),
    }
    return render(request, "map/index.html", {"config": config, "preview": preview})

"""The page at `/`. Beyond these settings, all that it shows comes from the public API."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from aroundu.core import brand
from aroundu.site import texts
from aroundu.site.shapes import site_json
from aroundu.webclient import catalog


@require_safe
@never_cache
def map_page(
    request: HttpRequest,
    demo_settings: Callable[[], dict[str, Any]],
    link_sites: Callable[[], dict[str, str]],
    preview: dict[str, str] | None = None,
) -> HttpResponse:
    try:
        published, demo = texts.published(brand.refreshed()), demo_settings()
    except DatabaseError:
        # The page itself can say that the service is away, and carry on when it is back.
        published, demo = texts.last_seen(), {}
    site = brand.current()
    config = {
        **catalog.page_settings(),
        "tileUrl": settings.MAP_TILE_URL,
        "tileAttribution": settings.MAP_TILE_ATTRIBUTION,
        "sampleLogins": demo.get("logins", []),
        "startView": settings.MAP_START_VIEW or demo.get("view"),
        "currency": demo.get("currency", ""),
        "linkSites": link_sites(),
        "publicBrowsing": settings.PUBLIC_BROWSING,
        "needsVerifiedEmail": settings.REQUIRE_VERIFIED_EMAIL,
        "takesCards": settings.PAYMENTS != "off",
        "commission": float(settings.COMMISSION_PERCENT),
        "hoursToConfirm": settings.HANDSHAKE_TIMEOUT_HOURS,
        "site": site_json(site, published, request.build_absolute_uri),
        "hasAbout": "about" in published.kinds,
    }
    context = {"config": config, "preview": preview, "brand": site, "texts": published}
    return render(request, "map/index.html", context)

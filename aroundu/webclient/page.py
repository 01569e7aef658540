"""The page at `/`. Beyond these settings, all that it shows comes from the public API."""

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from jobs.demo import city, sample_logins


@require_safe
@never_cache
def map_page(request: HttpRequest) -> HttpResponse:
    try:
        logins = sample_logins()
    except DatabaseError:
        # The page itself can say that the service is away, and carry on when it is back.
        logins = []
    config = {
        "tileUrl": settings.MAP_TILE_URL,
        "tileAttribution": settings.MAP_TILE_ATTRIBUTION,
        "sampleLogins": logins,
        "centre": city.CENTRE if logins else None,
        "currency": "ILS" if logins else "",
    }
    return render(request, "map/index.html", {"config": config})

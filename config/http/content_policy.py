"""The content security policy of the admin, the API browser and the map."""

import re
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

Handler = Callable[[HttpRequest], HttpResponseBase]


def content_policy(get_response: Handler) -> Handler:
    policy = "; ".join(
        [
            "default-src 'self'",
            f"img-src 'self' data: {tile_origin(settings.MAP_TILE_URL)}".strip(),
            # Swagger UI styles its elements inline. Scripts get no such leave.
            "style-src 'self' 'unsafe-inline'",
            "object-src 'none'",
            "base-uri 'none'",
            "form-action 'self'",
            "frame-ancestors 'none'",
        ]
    )

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if response.get("Content-Type", "").startswith("text/html"):
            response.headers.setdefault("Content-Security-Policy", policy)
        return response

    return middleware


def tile_origin(url: str) -> str:
    """Where a Leaflet URL template loads from. A `{s}` in the host stands for any subdomain."""
    found = re.match(r"(https?://|//)([\w.:{}-]+)", url)
    if not found:
        return ""
    return found[1].removeprefix("//") + re.sub(r"^.*\}[^.]*", "*", found[2])

"""What a browser needs to install the page as an app, and to show pushes while it is closed."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from aroundu.core import brand

ICON_SIDES = (192, 512)


@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    site = brand.current()
    app = {
        "id": "/",
        "name": site.name,
        "short_name": site.name,
        "start_url": "/",
        "display": "standalone",
        "theme_color": site.shades.strong,
        "background_color": "#ffffff",
        "icons": [
            {"src": site.icon_path(side), "sizes": f"{side}x{side}", "type": "image/png"}
            for side in ICON_SIDES
        ],
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Not a static file, as it can only serve the pages at or below its own path."""
    return render(request, "map/service-worker.js", content_type="text/javascript")

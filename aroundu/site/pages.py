"""What is served outside the API, with no login."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from aroundu.core import brand
from aroundu.site import images

YEAR = 365 * 24 * 3600


@require_safe
def image(request: HttpRequest, side: int | None = None) -> HttpResponse:
    wanted = request.GET.get("v")
    if wanted not in (None, str(brand.current().version)):
        brand.expire()  # Another process may have named a newer one.
    site = brand.current()
    lifetime = f"max-age={YEAR}, immutable" if wanted == str(site.version) else "max-age=300"
    headers = {"Cache-Control": f"public, {lifetime}"}
    return HttpResponse(images.png(site, side), content_type="image/png", headers=headers)

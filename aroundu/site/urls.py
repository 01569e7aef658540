from django.urls import path

from aroundu.site import pages
from aroundu.site.images import ICON_SIDES

urlpatterns = [
    *[path(kind, pages.text, {"kind": kind}) for kind in pages.TITLES],
    path("terms/<int:version>", pages.text, {"kind": "terms"}),
    path("site/logo.png", pages.image),
    *[path(f"site/icon-{side}.png", pages.image, {"side": side}) for side in ICON_SIDES],
    path("favicon.ico", pages.image, {"side": 48}),
]

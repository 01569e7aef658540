from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.core import brand, rate_limits
from aroundu.core.api.client_address import client_address
from aroundu.core.api.shape_schema import Shape
from aroundu.site import texts
from aroundu.site.shapes import SiteJson, site_json


class SiteView(APIView):
    authentication_classes = ()
    permission_classes = ()

    def check_throttles(self, request: Request) -> None:
        rate_limits.spend("browsing", client_address(request))

    @extend_schema(
        operation_id="site_retrieve",
        summary="Read the site's name, look and terms",
        responses=Shape(SiteJson),
    )
    def get(self, request: Request) -> Response:
        site = brand.refreshed()
        return Response(site_json(site, texts.published(site), request.build_absolute_uri))


urlpatterns = [path("site", SiteView.as_view())]

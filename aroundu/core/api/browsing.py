"""What PUBLIC_BROWSING opens to visitors, who are callers with no login."""

from django.conf import settings
from django.http import HttpRequest
from django.urls import Resolver404, resolve
from rest_framework.request import Request
from rest_framework.views import APIView

from aroundu.core import rate_limits
from aroundu.core.api.client_address import client_address


def is_visitor(request: HttpRequest) -> bool:
    """Whoever sends a token is judged by it, so that a bad one never passes for none."""
    return (
        settings.PUBLIC_BROWSING
        and not request.META.get("HTTP_AUTHORIZATION")
        and request.method in ("GET", "HEAD")
    )


def is_browsing(request: HttpRequest) -> bool:
    """For middleware, which runs before the view is known."""
    if not is_visitor(request):
        return False
    try:
        view = resolve(request.path_info).func
    except Resolver404:
        return False
    return issubclass(getattr(view, "view_class", object), Browsable)


class Browsable:
    """Marks a view whose GET serves visitors, who have a share of the server apart."""


class BrowsableView(Browsable, APIView):
    """Its permissions and rate limits are for users. A visitor has one limit, by address."""

    def check_permissions(self, request: Request) -> None:
        if not is_visitor(request):
            super().check_permissions(request)

    def check_throttles(self, request: Request) -> None:
        if is_visitor(request):
            rate_limits.spend("browsing", client_address(request))
        else:
            super().check_throttles(request)

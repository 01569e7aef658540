"""The host and scheme that a request may use. Only a trusted proxy can vouch for HTTPS."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.http.request import split_domain_port

from aroundu.core.api.client_address import comes_from_proxy

SCHEME_HEADER = "HTTP_X_FORWARDED_PROTO"
LOOPBACK_NAMES = {"localhost", "127.0.0.1", "[::1]"}


class Https:
    """Sends to HTTPS whatever a trusted proxy received over plain HTTP.

    Django's own redirect would also catch health checks, and would loop for ever behind a proxy
    that reports nothing. This machine's own names have no certificate, and stay usable as they are.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        # Refuses a name outside ALLOWED_HOSTS. Django's own check stands aside for the API.
        host = request.get_host()
        if SCHEME_HEADER in request.META and not comes_from_proxy(request):
            del request.META[SCHEME_HEADER]
        reported_plain = SCHEME_HEADER in request.META and not request.is_secure()
        if settings.HTTPS_ONLY and reported_plain and not _names_this_machine(host):
            target = f"https://{host}{request.get_full_path()}"
            return HttpResponseRedirect(target, status=308)

        response = self.get_response(request)
        if response.cookies and not request.is_secure() and _names_this_machine(host):
            for cookie in response.cookies.values():
                cookie["secure"] = ""
        return response


def _names_this_machine(host: str) -> bool:
    return split_domain_port(host)[0] in LOOPBACK_NAMES

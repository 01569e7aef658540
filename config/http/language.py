"""Makes the caller's language the active one, everywhere but in the admin."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import patch_vary_headers

from aroundu.core import languages

Handler = Callable[[HttpRequest], HttpResponseBase]


def language(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path_info.startswith("/admin/"):
            return get_response(request)
        with languages.using(request.META.get("HTTP_ACCEPT_LANGUAGE", "")):
            response = get_response(request)
        if response.status_code >= 400:
            patch_vary_headers(response, ["Accept-Language"])
        return response

    return middleware

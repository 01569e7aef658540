import os
from collections.abc import Iterable
from typing import Any

from django.core.wsgi import get_wsgi_application
from django.http import HttpResponse

from config.http import bodies

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

_django = get_wsgi_application()


def application(environ: Any, start_response: Any) -> Iterable[bytes]:
    """Granian sends a list in one write, and streams anything else in chunks."""
    response: Any
    if bodies.is_wsgi_upload(environ):
        with bodies.wsgi_upload(environ):
            response = _django(environ, start_response)
    else:
        bodies.read_wsgi(environ)
        response = _django(environ, start_response)
    if not isinstance(response, HttpResponse):
        return response
    response.close()
    return [response.content]

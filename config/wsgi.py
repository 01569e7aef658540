import os
from collections.abc import Iterable
from typing import Any

from django.conf import settings
from django.core.cache import close_caches
from django.core.signals import request_finished, request_started
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections, reset_queries
from django.http import HttpResponse

from config import bodies

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

_django = get_wsgi_application()

# These have nothing to do here: each request ends by giving up its connection, django-redis closes
# nothing, and queries are logged only under DEBUG.
request_started.disconnect(close_old_connections)
request_finished.disconnect(close_caches)
if not settings.DEBUG:
    request_started.disconnect(reset_queries)


def application(environ: Any, start_response: Any) -> Iterable[bytes]:
    """Granian sends a list in one write, and streams anything else in chunks."""
    bodies.read_wsgi(environ)
    response: Any = _django(environ, start_response)
    if not isinstance(response, HttpResponse):
        return response
    response.close()
    return [response.content]

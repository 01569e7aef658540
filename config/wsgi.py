import os
from collections.abc import Iterable
from typing import Any

from django.core.wsgi import get_wsgi_application
from django.http import HttpResponse

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
# Requests get a backstop; migrations, imports and tasks may take as long as they need.
os.environ.setdefault("DATABASE_STATEMENT_TIMEOUT", "10")

_django = get_wsgi_application()


def application(environ: Any, start_response: Any) -> Iterable[bytes]:
    """Granian sends a list in one write, and streams anything else in chunks."""
    response: Any = _django(environ, start_response)
    if not isinstance(response, HttpResponse):
        return response
    response.close()
    return [response.content]

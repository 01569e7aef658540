from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core import checks
from django.core.exceptions import ImproperlyConfigured

from enrichment import backends, providers
from enrichment.backends.stub import StubBackend

HINT = "See docs/wolt-links.md, or set ENABLE_WOLT_ENRICHMENT=false."


def check_backend(**kwargs: Any) -> list[checks.CheckMessage]:
    try:
        problems = backends.current().problems() if providers.enabled() else []
    except ImproperlyConfigured as error:
        return [checks.Error(str(error), hint=HINT, id="enrichment.E001")]
    return [checks.Warning(problem, hint=HINT, id="enrichment.W001") for problem in problems]


def check_no_stub(**kwargs: Any) -> list[checks.CheckMessage]:
    with suppress(ImproperlyConfigured):  # `check_backend` reports it.
        if settings.ENABLE_WOLT_ENRICHMENT and isinstance(backends.current(), StubBackend):
            problem = "WOLT_SEARCH_BACKEND is stub, which invents its links."
            return [checks.Error(problem, hint=HINT, id="enrichment.E002")]
    return []

from typing import Any

from django.conf import settings
from django.core import checks
from django.core.exceptions import ImproperlyConfigured

from enrichment import backends

HINT = "See docs/wolt-links.md, or set ENABLE_WOLT_ENRICHMENT=false."


def check_backend(**kwargs: Any) -> list[checks.CheckMessage]:
    if not settings.ENABLE_WOLT_ENRICHMENT:
        return []
    try:
        problems = backends.current().problems()
    except ImproperlyConfigured as error:
        return [checks.Error(str(error), hint=HINT, id="enrichment.E001")]
    return [checks.Warning(problem, hint=HINT, id="enrichment.W001") for problem in problems]

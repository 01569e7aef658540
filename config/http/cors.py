from typing import Any

from corsheaders.middleware import CorsMiddleware
from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed


def cors(get_response: Any) -> Any:
    """Left out of every request unless some origin is allowed."""
    if not settings.CORS_ALLOWED_ORIGINS:
        raise MiddlewareNotUsed
    return CorsMiddleware(get_response)

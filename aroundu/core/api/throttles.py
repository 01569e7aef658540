from typing import Any

from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from aroundu.core import rate_limits
from aroundu.core.api.client_address import client_address


class UserThrottle(BaseThrottle):
    """Limits a signed-in user. A view's `rate_scopes` maps a method to a key of RATE_LIMITS."""

    def allow_request(self, request: Request, view: Any) -> bool:
        scope = getattr(view, "rate_scopes", {}).get(request.method, "other")
        # An API key is counted apart, so that a runaway program does not lock its owner out.
        rate_limits.spend(scope, getattr(request.auth, "counted_as", request.user.pk))
        return True


class AddressThrottle(BaseThrottle):
    """Limits the routes that need no token."""

    def allow_request(self, request: Request, view: Any) -> bool:
        rate_limits.spend("address", client_address(request))
        return True

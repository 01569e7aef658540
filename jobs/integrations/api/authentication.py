import re
from dataclasses import dataclass
from typing import Any

from django.utils import timezone
from rest_framework.authentication import BaseAuthentication
from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from aroundu.accounts.api.authentication import bearer_token
from aroundu.accounts.models import User
from aroundu.core.errors import Forbidden
from aroundu.core.languages import t, t_lazy
from jobs.integrations.keys import issuing, routes
from jobs.integrations.models import ApiKey


@dataclass(frozen=True)
class Operator:
    """`request.user` for an operator's key, which has no account."""

    key: ApiKey
    is_authenticated = True
    pk = None


class KeyAuthentication(BaseAuthentication):
    """It also refuses the routes that are closed to the key, as a view may replace permissions."""

    def authenticate(self, request: Request) -> tuple[User | Operator, ApiKey] | None:
        secret = bearer_token(request)
        if not (secret and secret.startswith(issuing.PREFIX)):
            return None
        assert request.resolver_match
        route = routes.label(str(request.method), request.resolver_match.route)
        named = route in routes.FOR_CLIENTS and re.search("/(job|bid)s/{id}", route)
        about = (named[1], request.resolver_match.kwargs["id"]) if named else None
        key = issuing.check(secret, now=timezone.now(), about=about)
        if key.client is None:
            if route not in routes.FOR_OPERATORS:
                raise _closed(t("An operator's key is only for events and webhooks."))
            return Operator(key), key
        if route not in routes.FOR_CLIENTS:
            raise _closed(t("An API key cannot call {route}.", route=route))
        return key.client, key

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


def _closed(detail: str) -> Forbidden:
    return Forbidden("not_for_keys", detail)


class IsClientOrOperator(BasePermission):
    message = t_lazy("Only a client, or an operator's key, can do this.")

    def has_permission(self, request: Request, view: Any) -> bool:
        return isinstance(request.user, Operator) or getattr(request.user, "is_client", False)


def describe_keys(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """A hook of the OpenAPI file, which says where an API key will do."""
    for path, operations in result["paths"].items():
        for method, operation in operations.items():
            if routes.label(method.upper(), path) in routes.FOR_CLIENTS:
                description = f"{operation.get('description', '')}\n\nAn API key may call this."
                operation["description"] = description.strip()
    return result

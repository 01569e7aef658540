from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from django.conf import settings
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.permissions import BasePermission
from rest_framework.request import Request
from rest_framework.response import Response

from aroundu.accounts import suspended_links, tokens
from aroundu.accounts.models import User
from aroundu.core.errors import Forbidden, Unauthenticated
from aroundu.core.languages import t, t_lazy
from aroundu.trades import vocabulary


def bearer_token(request: Request) -> str | None:
    scheme, _, token = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


class BearerAuthentication(BaseAuthentication):
    """`request.auth` is the id of the token's login."""

    def authenticate(self, request: Request) -> tuple[User, str] | None:
        if (token := bearer_token(request)) is None:
            return None
        if token.startswith(suspended_links.PREFIX):
            view = (request.parser_context or {})["view"]
            if request.method not in getattr(view, "open_to_suspended", ()):
                raise Unauthenticated("suspended", t("This account is suspended."))
            return suspended_links.holder(token), ""
        return tokens.authenticate(token), tokens.login_id_of(token)

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class BearerScheme(OpenApiAuthenticationExtension):
    target_class = BearerAuthentication
    name = "bearer"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        meaning = "An access token, or an API key (`au_…`)."
        return {"type": "http", "scheme": "bearer", "description": meaning}


class IsWorker(BasePermission):
    message = t_lazy("Only a worker can do this.")

    def has_permission(self, request: Request, view: Any) -> bool:
        return getattr(request.user, "is_worker", False)


def actor(request: Request) -> User:
    """The signed-in user, on a route that requires one."""
    return cast(User, request.user)


def viewer_of(request: Request) -> User | None:
    """On a `BrowsableView`: the user, or None for a visitor. Call it once.

    Authentication has refreshed the vocabulary for a user, so this does that for a visitor.
    """
    if request.auth is not None:
        return actor(request)
    vocabulary.refreshed()
    return None


def needs_verified_email(handler: Callable[..., Response]) -> Callable[..., Response]:
    """For a route that puts the caller's words before another user."""

    @wraps(handler)
    def checked(view: Any, request: Request, *args: Any, **kwargs: Any) -> Response:
        if settings.REQUIRE_VERIFIED_EMAIL and not actor(request).email_verified:
            detail = t("Verify your email address first, with the link that was mailed to it.")
            raise Forbidden("email_unverified", detail)
        return handler(view, request, *args, **kwargs)

    return checked

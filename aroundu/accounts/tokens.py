"""Access and refresh tokens. Each names the user's token version, and dies when that is raised."""

import time
from datetime import timedelta
from functools import lru_cache
from typing import Any

from rest_framework_simplejwt.exceptions import ExpiredTokenError, TokenError
from rest_framework_simplejwt.token_blacklist.models import OutstandingToken
from rest_framework_simplejwt.tokens import AccessToken, RefreshToken, Token

from aroundu.accounts.models import User
from aroundu.core import sql
from aroundu.core.errors import Unauthenticated

# In the model's order, as from_db needs. Any other field is loaded when it is first read.
_FIELDS = ["id", "role", "is_active", "token_version", "profile_version", "skills_version"]
_COLUMNS = ", ".join(_FIELDS)


def issue_pair(user: User) -> dict[str, str]:
    refresh = RefreshToken.for_user(user)
    refresh["version"] = user.token_version
    return {"access": issue_access(user), "refresh": str(refresh)}


def issue_access(user: User, lifetime: timedelta | None = None) -> str:
    access = AccessToken.for_user(user)
    access["version"] = user.token_version
    access.set_exp(lifetime=lifetime)
    return str(access)


def renew(refresh: str) -> dict[str, str]:
    claims = _decode(RefreshToken, refresh).payload
    user = _holder(claims)
    # A restore lost this login, and with it any record of its end.
    if not OutstandingToken.objects.filter(jti=claims["jti"]).exists():
        raise _revoked()
    return {"access": issue_access(user), "refresh": refresh}


def revoke(refresh: str) -> None:
    _decode(RefreshToken, refresh).blacklist()


def authenticate(access: str) -> User:
    claims = _verified_claims(access)
    if time.time() >= claims["exp"]:
        raise _expired()
    return _holder(claims)


@lru_cache(maxsize=10_000)
def _verified_claims(access: str) -> dict[str, Any]:
    """Remembered, as a token comes many times and costs a fifth of a request to verify."""
    return _decode(AccessToken, access).payload


def _expired() -> Unauthenticated:
    return Unauthenticated("token_not_valid", "The token has expired.")


def _revoked() -> Unauthenticated:
    return Unauthenticated("token_not_valid", "The token has been revoked. Log in again.")


def _decode(kind: type[Token], text: Any) -> Any:
    try:
        return kind(text)
    except ExpiredTokenError:
        raise _expired() from None
    except TokenError as error:
        raise Unauthenticated("token_not_valid", f"{error}.") from None


def _holder(claims: dict[str, Any]) -> User:
    """Read from PostgreSQL every time, so that a suspension or a new password acts at once."""
    rows = sql.prepared(f"SELECT {_COLUMNS} FROM users WHERE id = %s::bigint", [claims["user_id"]])
    user = User.from_db("default", _FIELDS, rows[0]) if rows else None
    if user is None or not user.is_active:
        raise Unauthenticated("user_inactive", "This account is suspended or deleted.")
    if user.token_version != claims.get("version"):
        raise _revoked()
    return user

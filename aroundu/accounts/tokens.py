"""Access and refresh tokens.

Each names the user's token version, and dies when that is raised. An access token also names its
login, by the id of the refresh token, and dies when that is blacklisted.
"""

import time
from collections.abc import Callable
from datetime import timedelta
from functools import lru_cache
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from rest_framework_simplejwt.exceptions import ExpiredTokenError, TokenError
from rest_framework_simplejwt.token_blacklist.models import OutstandingToken
from rest_framework_simplejwt.tokens import AccessToken, RefreshToken, Token

from aroundu.accounts.models import User
from aroundu.accounts.shapes import TokenPairJson
from aroundu.core import brand
from aroundu.core.errors import Unauthenticated
from aroundu.core.languages import t
from aroundu.core.postgres import sql
from aroundu.trades import vocabulary

Claims = dict[str, Any]

# What higher layers must end with a login. Each is called with `user_id` and `login_id`.
on_logout: list[Callable[..., None]] = []

# In the model's order, as from_db needs. Any other field is loaded when it is first read.
_FIELDS = [
    "id",
    "email_verified_at",
    "role",
    "chosen_roles",
    "is_active",
    "token_version",
    "profile_version",
    "skills_version",
    "has_blocks",
]
_HOLDER = f"""
    SELECT {", ".join(_FIELDS)}, {vocabulary.VERSION}, {brand.VERSION}, EXISTS (
        SELECT FROM token_blacklist_outstandingtoken AS login
        JOIN token_blacklist_blacklistedtoken AS logout ON logout.token_id = login.id
        WHERE login.jti = %s::text
    )
    FROM users WHERE id = %s::bigint
"""


def issue_pair(user: User) -> TokenPairJson:
    refresh = RefreshToken.for_user(user)
    refresh["version"] = user.token_version
    refresh["login"] = refresh["jti"]
    return {"access": issue_access(user, login_id=refresh["jti"]), "refresh": str(refresh)}


def issue_access(
    user: User,
    lifetime: timedelta | None = None,
    *,
    login_id: str = "",
    login_time: int | None = None,
) -> str:
    access = AccessToken.for_user(user)
    access["version"] = user.token_version
    access["login"] = login_id
    access["auth_time"] = login_time or access["iat"]
    access.set_exp(lifetime=lifetime)
    return str(access)


def renew(refresh: str) -> TokenPairJson:
    claims = _decode(RefreshToken, refresh).payload
    user = _holder(claims)
    # A restore lost this login, and with it any record of its end.
    if not OutstandingToken.objects.filter(jti=claims["jti"]).exists():
        raise _revoked()
    access = issue_access(user, login_id=claims["jti"], login_time=claims["iat"])
    return {"access": access, "refresh": refresh}


def revoke(refresh: str) -> None:
    token = _decode(RefreshToken, refresh)
    token.blacklist()
    for end in on_logout:
        end(user_id=token["user_id"], login_id=token["jti"])


def authenticate(access: str) -> User:
    return _holder(_verified_claims(access))


def user_id_of(access: str) -> int:
    """Whom it was issued to. It may since have been revoked."""
    return int(_verified_claims(access)["user_id"])


def login_id_of(access: str) -> str:
    return _verified_claims(access)["login"]


def logged_in_at(access: str) -> int:
    """When the password was given, in Unix time. A token that does not say counts as old."""
    return _verified_claims(access).get("auth_time", 0)


def live_logins() -> QuerySet[OutstandingToken]:
    return OutstandingToken.objects.filter(expires_at__gt=timezone.now(), blacklistedtoken=None)


def logged_out(login_ids: set[str]) -> set[str]:
    ended = OutstandingToken.objects.filter(jti__in=login_ids, blacklistedtoken__isnull=False)
    return set(ended.values_list("jti", flat=True))


def prune() -> None:
    """A logout is remembered for as long as the login's last access token could live."""
    OutstandingToken.objects.filter(expires_at__lt=timezone.now() - AccessToken.lifetime).delete()


@lru_cache(maxsize=10_000)
def _verified_claims(access: str) -> Claims:
    """Remembered, as a token comes many times and costs a fifth of a request to verify."""
    return _decode(AccessToken, access).payload


def _expired() -> Unauthenticated:
    return Unauthenticated("token_not_valid", t("The token has expired."))


def _revoked() -> Unauthenticated:
    return Unauthenticated("token_not_valid", t("The token has been revoked. Log in again."))


def _decode(kind: type[Token], text: Any) -> Any:
    try:
        return kind(text)
    except ExpiredTokenError:
        raise _expired() from None
    except TokenError as error:
        causes = {
            "Token is blacklisted": t("Token is blacklisted."),
            "Token has wrong type": t("Token has wrong type."),
        }
        detail = causes.get(str(error), t("Token is invalid."))
        raise Unauthenticated("token_not_valid", detail) from None


def _holder(claims: Claims) -> User:
    """Read from PostgreSQL every time, so that whatever ends a login acts at once."""
    # Decoding may be remembered, and its leeway for clocks would also put off the expiry.
    if time.time() >= claims["exp"]:
        raise _expired()
    rows = sql.prepared(_HOLDER, [claims.get("login"), claims["user_id"]])
    user = User.from_db("default", _FIELDS, rows[0][:-3]) if rows else None
    if user is None or not user.is_active:
        raise Unauthenticated("user_inactive", t("This account is suspended or deleted."))
    vocabulary_version, brand_version, has_logged_out = rows[0][-3:]
    if has_logged_out or "login" not in claims or user.token_version != claims.get("version"):
        raise _revoked()
    vocabulary.at(vocabulary_version)
    brand.at(brand_version)
    return user

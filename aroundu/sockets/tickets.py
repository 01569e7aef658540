"""Browsers cannot send a header with a WebSocket, and a URL gets logged: hence one-use tickets."""

import hashlib
import secrets
from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from aroundu.accounts import tokens
from aroundu.accounts.models import User
from aroundu.core.postgres import sql
from aroundu.sockets.models import Ticket

LIFE = timedelta(seconds=60)

# Of two sockets that race with one ticket, only one deletes it.
_REDEEM = """
    DELETE FROM socket_tickets WHERE digest = %s AND expires_at > %s
    RETURNING user_id, token_version, login_id
"""


@dataclass(frozen=True)
class Login:
    user_id: int
    token_version: int
    id: str = ""


@transaction.atomic
def issue(*, user: User, login_id: str = "") -> str:
    now = timezone.now()
    Ticket.objects.filter(expires_at__lte=now).delete()
    ticket = secrets.token_urlsafe(32)
    Ticket.objects.create(
        digest=_digest(ticket),
        user=user,
        token_version=user.token_version,
        login_id=login_id,
        expires_at=now + LIFE,
    )
    return ticket


def redeem(ticket: str) -> Login | None:
    if not (found := sql.planned(_REDEEM, [_digest(ticket), timezone.now()])):
        return None
    login = Login(*found[0])
    return login if login in still_valid([login]) else None


def still_valid(logins: Collection[Login]) -> set[Login]:
    """Logging out, a suspension or a new password ends a login."""
    users = User.objects.filter(pk__in={login.user_id for login in logins}, is_active=True)
    token_versions = dict(users.values_list("pk", "token_version"))
    logged_out = tokens.logged_out({login.id for login in logins})
    return {
        login
        for login in logins
        if token_versions.get(login.user_id) == login.token_version and login.id not in logged_out
    }


def _digest(ticket: str) -> str:
    return hashlib.sha256(ticket.encode()).hexdigest()

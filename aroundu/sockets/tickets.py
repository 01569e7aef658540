"""Browsers cannot send a header with a WebSocket, and a URL gets logged: hence one-use tickets."""

import hashlib
import secrets
from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from aroundu.accounts.models import User
from aroundu.sockets.models import Ticket

LIFE = timedelta(seconds=60)


@dataclass(frozen=True)
class Login:
    user_id: int
    token_version: int


def issue(*, user: User) -> str:
    now = timezone.now()
    Ticket.objects.filter(expires_at__lte=now).delete()
    ticket = secrets.token_urlsafe(32)
    Ticket.objects.create(
        digest=_digest(ticket), user=user, token_version=user.token_version, expires_at=now + LIFE
    )
    return ticket


def redeem(ticket: str) -> Login | None:
    row = Ticket.objects.filter(digest=_digest(ticket), expires_at__gt=timezone.now())
    found = row.values_list("user_id", "token_version").first()
    # Of two sockets that race with one ticket, only one deletes it.
    if found is None or not row.delete()[0]:
        return None
    login = Login(*found)
    return login if login in valid_logins([login.user_id]) else None


def valid_logins(user_ids: Collection[int]) -> set[Login]:
    """A suspension or a new password ends a login."""
    users = User.objects.filter(pk__in=user_ids, is_active=True)
    return {Login(*row) for row in users.values_list("pk", "token_version")}


def _digest(ticket: str) -> str:
    return hashlib.sha256(ticket.encode()).hexdigest()

"""The stored keys that let a caller send a POST again without creating a second thing."""

from datetime import datetime, timedelta

from django.db.models import Q

from aroundu.accounts.models import User
from aroundu.core.postgres import locks
from aroundu.core.postgres.rows import Columns
from jobs.models import Decision, DecisionKind, IdempotencyKey

KEEP = timedelta(hours=24)

_KEY = Columns(IdempotencyKey, "used")
_USE = f"""
    SELECT {_KEY.names} FROM {IdempotencyKey._meta.db_table} used
    WHERE (user_id = %s OR user_id IS NULL AND %s IS NULL) AND path = %s AND key = %s
"""


def hold(*, user_id: int | None, path: str, key: str) -> IdempotencyKey | None:
    """The key's earlier use, if any. A duplicate waits here until this transaction ends."""
    rows = locks.hold_and_read(
        f"idempotency {user_id} {path} {key}", _USE, [user_id, user_id, path, key]
    )
    return _KEY.take(iter(rows[0])) if rows else None


def forget_registration(*, user: User, now: datetime) -> None:
    """Drops the stored answers that name the user, under keys that are not theirs."""
    registration = Q(user=None, path__endswith="/auth/register", answer__body__id=user.pk)
    IdempotencyKey.objects.filter(registration | _naming(user.pk)).delete()


def forget_profile(*, decision: Decision) -> None:
    """Others' stored answers would still give the name. Neither POST creates anything twice."""
    if decision.kind == DecisionKind.PROFILE:
        IdempotencyKey.objects.filter(_naming(decision.subject_id)).delete()


def _naming(user_id: int) -> Q:
    blocks = Q(path__endswith="/me/blocks", answer__body__userId=user_id)
    return blocks | Q(path__endswith="/invitations", answer__body__workerId=user_id)


def prune(*, now: datetime) -> None:
    IdempotencyKey.objects.filter(created_at__lt=now - KEEP).delete()

"""The stored keys that let a caller send a POST again without creating a second thing."""

from datetime import datetime, timedelta

from aroundu.accounts.models import User
from aroundu.core.postgres import locks
from jobs.models import IdempotencyKey

KEEP = timedelta(hours=24)


def hold(*, user_id: int | None, path: str, key: str) -> IdempotencyKey | None:
    """The key's earlier use, if any. A duplicate waits here until this transaction ends."""
    locks.hold(f"idempotency {user_id} {path} {key}")
    return IdempotencyKey.objects.filter(user=user_id, path=path, key=key).first()


def forget_registration(*, user: User, now: datetime) -> None:
    """That key was stored before there was an account to own it."""
    ownerless = IdempotencyKey.objects.filter(user=None, path__endswith="/auth/register")
    ownerless.filter(answer__body__id=user.pk).delete()


def prune(*, now: datetime) -> None:
    IdempotencyKey.objects.filter(created_at__lt=now - KEEP).delete()

"""Lets a client send a posting again without making a second job."""

import hashlib
import json
from datetime import datetime, timedelta
from typing import Any

from aroundu.accounts.models import User
from aroundu.core.errors import Conflict
from jobs.models import IdempotencyKey

KEEP = timedelta(hours=24)


def claim(*, user: User, key: str, body: dict[str, Any], now: datetime) -> IdempotencyKey:
    """The key's row, which has a job if the key was used before. Call it in the posting's
    transaction: a concurrent duplicate then waits on the unique index for the first one's outcome.
    """
    fingerprint = hashlib.sha256(json.dumps(body, sort_keys=True, default=str).encode()).hexdigest()
    row, is_new = IdempotencyKey.objects.get_or_create(
        user=user, key=key, defaults={"fingerprint": fingerprint, "created_at": now}
    )
    if row.fingerprint != fingerprint:
        detail = "This Idempotency-Key was used with another body."
        raise Conflict("idempotency_key_reused", detail, "Idempotency-Key")
    if not is_new and row.job_id is None:
        detail = "The job that this Idempotency-Key posted has since been deleted."
        raise Conflict("job_deleted", detail, "Idempotency-Key")
    return row


def prune(*, now: datetime) -> None:
    IdempotencyKey.objects.filter(created_at__lt=now - KEEP).delete()

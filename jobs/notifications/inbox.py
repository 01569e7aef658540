"""Notifications are rows first. Pushing them only makes them arrive sooner."""

from collections.abc import Collection, Iterator
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings

from aroundu.accounts.models import User
from aroundu.core import clock, push
from aroundu.core.background import after_commit
from aroundu.core.postgres import sql
from jobs.models import Notification

PUSH_BATCH = 500
PRUNE_BATCH = 10_000

_INSERT = """
    INSERT INTO notifications (user_id, job_id, kind, created_at)
    SELECT user_id, job_id, kind, %s
    FROM unnest(%s::bigint[], %s::bigint[], %s::text[]) AS wanted (user_id, job_id, kind)
    WHERE (SELECT is_active FROM users WHERE id = user_id)
    RETURNING id, user_id, job_id, kind
"""


def send(wanted: Collection[tuple[int, int, str]]) -> None:
    """Each is a user's id, a job's and a kind. Closed accounts get none.

    They are stored in the caller's transaction, and pushed once it commits.
    """
    if not wanted:
        return
    now = clock.now_in_milliseconds()
    rows = sql.planned(_INSERT, [now, *map(list, zip(*wanted, strict=True))])
    stored = [
        Notification(pk=pk, user_id=user_id, job_id=job_id, kind=kind, created_at=now)
        for pk, user_id, job_id, kind in rows
    ]
    after_commit(_push, stored)


def mark_read(*, user: User, ids: Collection[int]) -> None:
    """Ids that are not this user's are ignored, like those already pruned."""
    user.notifications.filter(pk__in=ids, read=False).update(read=True)


def describe(notification: Notification) -> dict[str, Any]:
    """As both the API and the socket show it."""
    return {
        "id": notification.pk,
        "kind": notification.kind,
        "jobId": notification.job_id,
        "createdAt": clock.iso(notification.created_at),
        "read": notification.read,
    }


def catch_up(
    user_ids: Collection[int], since: datetime
) -> Iterator[tuple[int, datetime, push.Message]]:
    """What sockets read back from PostgreSQL, in case a push was lost."""
    recent = Notification.objects.filter(user_id__in=user_ids, created_at__gte=since, read=False)
    for notification in recent.order_by("pk"):
        yield notification.user_id, notification.created_at, _message(notification)


def prune(*, now: datetime) -> None:
    old = Notification.objects.filter(
        created_at__lt=now - timedelta(days=settings.NOTIFICATION_KEEP_DAYS)
    )
    while Notification.objects.filter(pk__in=old.values("pk")[:PRUNE_BATCH]).delete()[0]:
        pass


def _message(notification: Notification) -> push.Message:
    return {"type": "NOTIFICATION", "notification": describe(notification)}


def _push(notifications: list[Notification]) -> None:
    for start in range(0, len(notifications), PUSH_BATCH):
        batch = notifications[start : start + PUSH_BATCH]
        if not push.to_groups((push.user_group(each.user_id), _message(each)) for each in batch):
            return

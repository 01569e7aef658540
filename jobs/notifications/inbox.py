"""Notifications are rows first. Pushing them only makes them arrive sooner."""

from collections.abc import Callable, Collection, Iterator
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.conf import settings

from aroundu.accounts.models import User
from aroundu.core import clock, push
from aroundu.core.background import after_commit
from aroundu.core.postgres import sql
from jobs.models import Notification, NotificationKind
from jobs.notifications import muting
from jobs.notifications.shapes import NotificationJson

PUSH_BATCH = 500
PRUNE_BATCH = 10_000
# One user can cause these again and again, so a repeat is merged into an unread one this recent.
MERGED_KINDS = {
    NotificationKind.JOB_CHANGED,
    NotificationKind.JOB_REOPENED,
    NotificationKind.BID_UPDATED,
}
MERGED_WITHIN = timedelta(hours=1)

# What higher layers must do with the ids of new notifications, in the same transaction.
on_send: list[Callable[[list[int]], None]] = []

_IS_MUTED = muting.IS_MUTED.format(
    reader="wanted.user_id", author="wanted.client_id", job="wanted.job_id"
)
_INSERT = f"""
    INSERT INTO notifications (user_id, job_id, kind, bid_id, job_title, title_author_id,
                               created_at)
    SELECT user_id, job_id, kind, bid_id,
           CASE WHEN {_IS_MUTED} THEN '' ELSE coalesce(title, '') END, client_id, %s
    FROM unnest(%s::bigint[], %s::bigint[], %s::text[], %s::bigint[], %s::text[], %s::bigint[])
        AS wanted (user_id, job_id, kind, bid_id, title, client_id)
    WHERE (SELECT is_active FROM users WHERE id = user_id)
    RETURNING id, user_id, job_id, kind, bid_id, job_title
"""
# The lock holds back only a change of the client's email, and so their deletion. Its erasure then
# finds every copy of the title.
_TITLES = """
    SELECT id, title, client_id
    FROM jobs, LATERAL (
        SELECT FROM users WHERE id = client_id AND deleted_at IS NULL FOR KEY SHARE
    ) client
    WHERE id = ANY (%s::bigint[])
"""


class Notice(NamedTuple):
    user_id: int
    job_id: int
    kind: str
    bid_id: int | None = None  # Never one that the user may not read.


def send(wanted: Collection[tuple[Any, ...]]) -> None:
    """Each is a `Notice`, or a plain tuple of its fields. Closed accounts get none.

    They are stored in the caller's transaction, and pushed once it commits.
    """
    if not (notices := _without_repeats([Notice(*each) for each in wanted])):
        return
    job_ids = list({notice.job_id for notice in notices})
    titles = {job_id: rest for job_id, *rest in sql.planned(_TITLES, [job_ids])}
    rows = [(*notice, *titles.get(notice.job_id, (None, None))) for notice in notices]
    now = clock.now_in_milliseconds()
    inserted = sql.planned(_INSERT, [now, *map(list, zip(*rows, strict=True))])
    stored = [
        Notification(
            pk=pk,
            user_id=user_id,
            job_id=job_id,
            kind=kind,
            bid_id=bid_id,
            job_title=title,
            created_at=now,
        )
        for pk, user_id, job_id, kind, bid_id, title in inserted
    ]
    for listener in on_send:
        listener([notification.pk for notification in stored])
    after_commit(_push, stored)


def mark_read(*, user: User, ids: Collection[int]) -> None:
    """Ids that are not this user's are ignored, like those already pruned."""
    user.notifications.filter(pk__in=ids, read=False).update(read=True)


def mark_all_read(*, user: User) -> None:
    user.notifications.filter(read=False).update(read=True)


def erase_titles(*, client: User, most: int) -> int:
    """Take the titles of their jobs out of others' notifications. Gives how many."""
    some = Notification.objects.filter(title_author_id=client.pk).values("pk")[:most]
    return Notification.objects.filter(pk__in=some).update(job_title="", title_author_id=None)


def describe(notification: Notification) -> NotificationJson:
    """As both the API and the socket show it."""
    return {
        "id": notification.pk,
        "kind": notification.kind,
        "jobId": notification.job_id,
        "jobTitle": notification.job_title or None,
        "bidId": notification.bid_id,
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


def _without_repeats(notices: list[Notice]) -> list[Notice]:
    """A repeat says the same as the last thing that its user has yet to read about its job."""
    mergeable = [notice for notice in notices if notice.kind in MERGED_KINDS]
    unread = Notification.objects.filter(
        user__in={notice.user_id for notice in mergeable},
        job_id__in={notice.job_id for notice in mergeable},
        read=False,
        created_at__gt=clock.now_in_milliseconds() - MERGED_WITHIN,
    )
    latest = unread.order_by("user_id", "job_id", "-pk").distinct("user_id", "job_id")
    told = set(latest.values_list("user", "job_id", "kind", "bid_id"))
    repeats = told & {(each.user_id, each.job_id, each.kind, each.bid_id) for each in mergeable}
    return [notice for notice in notices if notice[:4] not in repeats]


def _message(notification: Notification) -> push.Message:
    return {"type": "NOTIFICATION", "notification": describe(notification)}


def _push(notifications: list[Notification]) -> None:
    for start in range(0, len(notifications), PUSH_BATCH):
        batch = notifications[start : start + PUSH_BATCH]
        if not push.to_groups((push.user_group(each.user_id), _message(each)) for each in batch):
            return

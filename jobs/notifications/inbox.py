"""Notifications are rows first. Pushing them only makes them arrive sooner."""

from collections.abc import Collection, Iterator, Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.conf import settings

from aroundu.accounts.models import User
from aroundu.core import clock, push
from aroundu.core.background import after_commit
from aroundu.core.postgres import sql
from jobs.models import Notification, NotificationKind
from jobs.notifications import muting, news
from jobs.notifications.shapes import NotificationJson
from jobs.notifications.webpush import sending

PUSH_BATCH = 500
PRUNE_BATCH = 10_000
MOST_UNREAD_COUNTED = 1000
# One user can cause these again and again, so a repeat is merged into an unread one this recent.
MERGED_KINDS = {
    NotificationKind.JOB_INVITATION,
    NotificationKind.JOB_CHANGED,
    NotificationKind.JOB_REOPENED,
    NotificationKind.BID_UPDATED,
}
MERGED_WITHIN = timedelta(hours=1)

# The action by which other systems know a new notification.
CREATED = "NOTIFICATION_CREATED"

_IS_MUTED = muting.IS_MUTED.format(
    reader="notice.user_id", author="job.client_id", job="notice.job_id"
)
# A repeat says the same as the last thing that its user has yet to read about its job.
_IS_A_REPEAT = f"""notice.kind IN {tuple(sorted(map(str, MERGED_KINDS)))} AND coalesce((
    SELECT kind = notice.kind AND bid_id IS NOT DISTINCT FROM notice.bid_id FROM (
        SELECT id, kind, bid_id FROM notifications
        WHERE user_id = notice.user_id AND job_id = notice.job_id AND NOT read
          AND created_at > %(merged_since)s OFFSET 0
    ) unread ORDER BY id DESC LIMIT 1), false)"""
# Only a reopening is told to those whose bid has ended, whom a private job may since have shut out.
_MAY_READ_TITLE = """client_id = notice.user_id OR moderation = '' AND (
    visibility = 'PUBLIC' OR notice.kind <> 'JOB_REOPENED'
    OR EXISTS (SELECT FROM invitations WHERE job_id = jobs.id AND worker_id = notice.user_id)
    OR (SELECT status IN ('PENDING', 'SELECTED') FROM bids WHERE id = notice.bid_id))"""
# The locks hold back only a change of a user's email, and so their deletion. Its erasure then
# finds all of their notifications, and every copy of their titles.
_NOTIFICATIONS = news.Part(
    f"""
    notification AS (
        INSERT INTO notifications (user_id, job_id, kind, bid_id, job_title, title_author_id,
                                   created_at)
        SELECT user_id, job_id, kind, bid_id,
               CASE WHEN {_IS_MUTED} THEN '' ELSE coalesce(title, '') END, client_id, %(sent_at)s
        FROM json_to_recordset(%(notices)s::json)
            AS notice (user_id bigint, job_id bigint, kind text, bid_id bigint)
        LEFT JOIN LATERAL (
            SELECT CASE WHEN {_MAY_READ_TITLE} THEN title END AS title, client_id
            FROM jobs WHERE id = notice.job_id
               AND (SELECT deleted_at IS NULL FROM users WHERE id = client_id FOR KEY SHARE)
            LIMIT 1
        ) job ON true
        WHERE (SELECT is_active FROM users WHERE id = user_id FOR KEY SHARE)
          AND NOT ({_IS_A_REPEAT})
        RETURNING id, user_id, job_id, kind, bid_id, job_title
    )
    """,
    news=f"SELECT '{CREATED}'::text, NULL::bigint, id FROM notification",
    answer="TABLE notification",
)
_WEB_PUSHES = sending.queueing("notification", "SELECT user_id, id FROM notification")


class Notice(NamedTuple):
    user_id: int
    job_id: int | None
    kind: str
    bid_id: int | None = None  # Never one that the user may not read.


def send(wanted: Collection[tuple[Any, ...]]) -> None:
    """Each is a `Notice`, or a plain tuple of its fields. Closed accounts get none.

    They are stored in the caller's transaction, and pushed once it commits.
    """
    if wanted:
        send_with([], {}, [Notice(*each) for each in wanted])


def send_with(parts: Sequence[news.Part], values: dict[str, Any], notices: list[Notice]) -> None:
    """`send`, in one statement with other news."""
    if not notices:
        news.store(parts, values)
        return
    now = clock.now_in_milliseconds()
    own = {"notices": sql.records(notices), "sent_at": now, "merged_since": now - MERGED_WITHIN}
    inserted = news.store([*parts, _NOTIFICATIONS, _WEB_PUSHES], values | own)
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
    after_commit(_push, stored)


def count_unread(user: User) -> int:
    # The order holds the plan to the index of unread ones, which also has the column.
    unread = user.notifications.filter(read=False).order_by("user_id", "created_at")
    return unread.values("created_at")[:MOST_UNREAD_COUNTED].count()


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
        "jobId": notification.job_id or 0,  # Never null: generated clients insist on a number.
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


def _message(notification: Notification) -> push.Message:
    return {"type": "NOTIFICATION", "notification": describe(notification)}


def _push(notifications: list[Notification]) -> None:
    for start in range(0, len(notifications), PUSH_BATCH):
        batch = notifications[start : start + PUSH_BATCH]
        if not push.to_groups((push.user_group(each.user_id), _message(each)) for each in batch):
            return

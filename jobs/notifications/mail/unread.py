"""Mailing what stays unread.

A scan moves through time, a few minutes behind the clock, and puts one item in the outbox for each
user whom it finds. So a write costs nothing more, and the scan reads no row twice.
"""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from aroundu.accounts.services import unsubscribing
from aroundu.core import mail, outbox
from aroundu.core.postgres import locks
from aroundu.core.postgres.batches import BATCH_SIZE
from jobs.models import MailPace, Message, Notification, UnreadScan
from jobs.notifications.mail import digest

# After an outage, nothing older is mailed.
STALE_AFTER = timedelta(days=1)


@transaction.atomic
def scan(*, now: datetime) -> None:
    if not locks.try_to_hold("unread scan"):
        return
    stale, until = now - STALE_AFTER, now - _delay()
    last, _ = UnreadScan.objects.get_or_create(pk=1, defaults={"through": stale})
    since = max(last.through, stale)
    if until <= since:
        return
    user_ids = _with_unread(since, until)
    for start in range(0, len(user_ids), BATCH_SIZE):
        _queue(user_ids[start : start + BATCH_SIZE], since, now)
    UnreadScan.objects.update(through=until)
    rested = Q(mailed_through=None) | Q(mailed_through__lt=until - _gap())
    MailPace.objects.filter(rested, owed_since=None).delete()


def _with_unread(since: datetime, until: datetime) -> list[int]:
    found: set[int] = set()
    for rows, to in ((Notification.objects, "user"), (Message.objects, "recipient")):
        unread = rows.filter(read=False, created_at__gt=since, created_at__lte=until)
        wanted = {f"{to}__email_notifications": True, f"{to}__email_verified_at__isnull": False}
        found.update(unread.filter(**wanted).values_list(to, flat=True).distinct())
    return sorted(found)


def _queue(user_ids: list[int], since: datetime, now: datetime) -> None:
    MailPace.objects.bulk_create([MailPace(pk=pk) for pk in user_ids], ignore_conflicts=True)
    paces = MailPace.objects.filter(pk__in=user_ids).select_for_update()
    idle = [pace for pace in paces if pace.owed_since is None]
    MailPace.objects.filter(pk__in=[pace.pk for pace in idle]).update(owed_since=since)
    UNREAD_MAILS.add_all(_next_mail(pace, now) for pace in idle)


def _next_mail(pace: MailPace, now: datetime) -> outbox.NewItem:
    due_at = max(now, pace.mailed_through + _delay() + _gap()) if pace.mailed_through else now
    return outbox.NewItem({"user_id": pace.pk}, owner=pace.pk, due_at=due_at)


def _send(payload: outbox.Payload) -> None:
    pace = MailPace.objects.select_related("user").filter(pk=payload["user_id"]).first()
    if pace is None or pace.owed_since is None:
        return
    now, user = timezone.now(), pace.user
    until = now - _delay()
    is_wanted = user.is_active and user.email_notifications
    # Else a mail that always fails would be tried for as long as anything new came.
    is_given_up = pace.owed_since < now - 2 * STALE_AFTER
    if is_wanted and user.email_verified_at and not is_given_up:
        starts = (pace.owed_since, pace.mailed_through, user.email_verified_at, now - STALE_AFTER)
        if values := digest.values_for(user, since=max(filter(None, starts)), until=until):
            headers = unsubscribing.headers_for(user)
            mail.send("unread", to=user, headers=headers, **values)
            pace.mailed_through = until
    _settle(pace, until)


@transaction.atomic
def _settle(pace: MailPace, until: datetime) -> None:
    row = MailPace.objects.filter(pk=pace.pk)
    row.update(owed_since=None, mailed_through=pace.mailed_through)
    # While the mail was being sent, scans passed over this user as one who was owed a mail already.
    now = timezone.now()
    if digest.unread(pace.user, until, now - _delay()):
        row.update(owed_since=until)
        UNREAD_MAILS.add_all([_next_mail(pace, now)])


UNREAD_MAILS = mail.MailKind("unread mail", _send)


def _delay() -> timedelta:
    return timedelta(minutes=settings.UNREAD_MAIL_MINUTES)


def _gap() -> timedelta:
    return timedelta(minutes=settings.UNREAD_MAIL_GAP_MINUTES)

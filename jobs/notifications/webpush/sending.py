"""Queueing a push for each of a user's browsers, and handing it to that browser's service.

An item names its news and holds none of it. The words are read when it is sent, so what has been
read, taken down or erased meanwhile is not pushed.
"""

from datetime import datetime, timedelta
from http import HTTPStatus
from typing import NamedTuple

import orjson
from django.conf import settings
from django.utils import timezone

from aroundu.core import brand, http, languages, mail, outbox, rate_limits
from jobs.models import Message, Notification, PushSubscription
from jobs.notifications import muting, news, wording
from jobs.notifications.message_titles import TITLE_FOR_RECIPIENT
from jobs.notifications.webpush import protocol, subscriptions

THREADS = 32
DEADLINE_SECONDS = 15
# Later than this it is no news, and mail has told of it.
STALE_AFTER = timedelta(hours=1)

_MAY_WORK_LATER = {HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS}


class Unread(NamedTuple):
    kind: str
    job_id: int | None
    job_title: str
    bid_id: int | None
    at: datetime


def queueing(name: str, readers: str) -> news.Part:
    """`readers` is a query for `user_id` and `id`. `name` says what that is the id of."""
    items = f"""
        SELECT reader.user_id AS owner, browser.id AS lane,
               jsonb_build_object('subscription_id', browser.id, '{name}_id', reader.id)
        FROM ({readers}) reader, LATERAL (
            SELECT id FROM push_subscriptions WHERE user_id = reader.user_id OFFSET 0
        ) browser
    """
    queued = f"{name}_push"
    return news.Part(f"{queued} AS ({PUSHES.insert_sql(items)} RETURNING kind)", queued=queued)


def _send(payload: outbox.Payload) -> None:
    row = PushSubscription.objects.filter(pk=payload["subscription_id"])
    live = subscriptions.live().filter(pk=payload["subscription_id"])
    if (subscription := live.select_related("user").first()) is None:
        # Unless its browser has subscribed again just now.
        row.exclude(pk__in=live).delete()
        return
    user, now = subscription.user, timezone.now()
    unread = _unread(payload, user.pk)
    if not unread or unread.at < now - STALE_AFTER:
        return
    # The endpoint is any URL that a user gave, so it must not be made a way to flood one.
    if not rate_limits.try_to_spend("pushes", user.pk):
        return
    with languages.using(user.language):
        request = protocol.request(subscription, _content(unread, user.pk), now=now)
    with outbox.outside_call():
        client = http.Client(allowed=settings.WEBHOOK_ALLOWED_NETWORKS)
        try:
            status = client.send(request, seconds=DEADLINE_SECONDS).status
        finally:
            client.close()
    if status >= 500 or status in _MAY_WORK_LATER:
        raise http.Failure(f"The push service answered {status}.")
    if status >= 300:
        # It has expired, or is for another key. The page subscribes anew when it is next opened.
        row.filter(subscribed_at=subscription.subscribed_at).delete()


PUSHES = outbox.OutsideKind("web push", _send, threads=THREADS)


def _unread(payload: outbox.Payload, user_id: int) -> Unread | None:
    if "bid_id" in payload:
        messages = Message.objects.filter(bid=payload["bid_id"], recipient=user_id, read=False)
        newest = messages.order_by("-pk").values_list("job_id", TITLE_FOR_RECIPIENT, "created_at")
        if not (message := newest.first()):
            return None
        job_id, title, at = message
        return Unread(wording.MESSAGE, job_id, title, payload["bid_id"], at)
    notifications = Notification.objects.filter(
        pk=payload["notification_id"], user=user_id, read=False
    )
    found = notifications.values_list("kind", "job_id", "job_title", "bid_id", "created_at").first()
    return Unread(*found) if found else None


def _content(unread: Unread, user_id: int) -> bytes:
    is_muted = unread.job_id and muting.muted_jobs(user_id, [unread.job_id])
    job_title = "" if is_muted else unread.job_title
    title, detail, link = wording.describe(unread.kind, unread.job_id, job_title)
    if unread.kind == wording.MESSAGE:
        detail, link = job_title, mail.page_link(f"bids/{unread.bid_id}")
    shown = {"title": title, "body": detail, "url": link, "lang": languages.current()}
    return orjson.dumps(shown | {"icon": brand.current().icon_path(192)})

"""What follows from a receiver's replies: retries, giving up, and switching the webhook off."""

import random
from datetime import datetime, timedelta

import structlog

from aroundu.accounts.models import User
from aroundu.accounts.services import notices
from aroundu.core.models import OutboxItem
from aroundu.integrations.models import Delivery, DeliveryStatus, OffBecause, Webhook
from aroundu.integrations.webhooks.transport import Reply
from jobs.models import NotificationKind
from jobs.notifications import inbox

log = structlog.get_logger(__name__)

FIRST_WAIT_SECONDS = 4
LONGEST_WAIT_SECONDS = 4 * 3600
RETRY_FOR = timedelta(days=3)

_MAIL = """\
Webhook {id} has been switched off. {why}.

It gets no events until it is switched on again, with
PATCH /api/v1/webhooks/{id} and {{"active": true}}.
GET /api/v1/events has the events that it missed.
"""


def note_attempt(item: OutboxItem, delivery: Delivery, reply: Reply, *, now: datetime) -> None:
    """Change the delivery, for the caller to save. Its item is postponed if it stays pending."""
    delivery.attempts += 1
    delivery.first_attempt_at = delivery.first_attempt_at or now
    delivery.last_attempt_at, delivery.outcome = now, reply.outcome
    if reply.is_success:
        delivery.status = DeliveryStatus.DELIVERED
    elif reply.status == 410 or now >= delivery.first_attempt_at + RETRY_FOR:
        delivery.status = DeliveryStatus.FAILED
    else:
        # Uneven, so that what failed together is not all retried together.
        backoff = FIRST_WAIT_SECONDS * 3**item.failures * random.uniform(0.8, 1)
        wait = timedelta(seconds=min(max(backoff, reply.retry_after), LONGEST_WAIT_SECONDS))
        OutboxItem.objects.filter(pk=item.pk).update(
            failures=item.failures + 1, last_error=reply.outcome, due_at=now + wait
        )


def note_health(webhook: Webhook, replies: list[Reply], *, job_id: int, now: datetime) -> None:
    """`webhook` is as it was before the calls. They say nothing of a URL that it has got since."""
    row = Webhook.objects.filter(pk=webhook.pk, url=webhook.url)
    if any(reply.is_success for reply in replies):
        if webhook.failing_since:
            row.update(failing_since=None)
    elif any(reply.status == 410 for reply in replies):
        switch_off(webhook, OffBecause.GONE, job_id=job_id)
    elif webhook.failing_since is None:
        row.update(failing_since=now)
    elif now >= webhook.failing_since + RETRY_FOR:
        switch_off(webhook, OffBecause.FAILING, job_id=job_id)


def switch_off(webhook: Webhook, because: OffBecause, *, job_id: int | None = None) -> None:
    """Call it in a transaction. `job_id` is that of the event which could not be delivered."""
    # Before the webhook's row, which is the order in which deleting the account takes them.
    owners = User.objects.select_for_update(no_key=True).filter(pk=webhook.client_id or 0)
    client = owners.first()
    if not Webhook.objects.filter(pk=webhook.pk, url=webhook.url, off_because="").update(
        off_because=because
    ):
        return
    log.warning("webhook_switched_off", webhook=webhook.pk, because=because.value)
    subject = f"AroundU: webhook {webhook.pk} was switched off"
    text = _MAIL.format(id=webhook.pk, why=because.label)
    if client is None:
        for operator in User.objects.filter(is_superuser=True, is_active=True):
            notices.tell_at(operator.email, user=operator, subject=subject, text=text)
        return
    notices.tell(user=client, subject=subject, text=text)
    if job_id:
        inbox.send([(client.pk, job_id, NotificationKind.WEBHOOK_DISABLED)])

"""What follows from a receiver's replies: retries, giving up, and switching the webhook off."""

from datetime import datetime, timedelta

import structlog
from django.db.models import F

from aroundu.accounts.models import User
from aroundu.accounts.services import notices
from aroundu.core.models import OutboxItem
from jobs.integrations.models import Delivery, DeliveryStatus, OffBecause, Webhook
from jobs.integrations.webhooks import pacing
from jobs.integrations.webhooks.calls import Attempt
from jobs.models import NotificationKind
from jobs.notifications import inbox

log = structlog.get_logger(__name__)

RETRY_FOR = timedelta(days=3)


def note_attempt(
    item: OutboxItem, delivery: Delivery, attempt: Attempt, *, event_id: str, now: datetime
) -> None:
    began, status = delivery.first_attempt_at or now, DeliveryStatus.PENDING
    row = Delivery.objects.filter(pk=delivery.pk)
    if attempt.is_success:
        status = DeliveryStatus.DELIVERED
    else:
        # Another worker may have ended it meanwhile.
        row = row.filter(status=DeliveryStatus.PENDING)
        if attempt.status == 410 or now >= began + RETRY_FOR:
            status = DeliveryStatus.FAILED
    row.update(
        event_id=event_id,
        status=status,
        attempts=F("attempts") + 1,
        first_attempt_at=began,
        last_attempt_at=now,
        outcome=attempt.outcome,
    )
    queued = OutboxItem.objects.filter(pk=item.pk)
    if status == DeliveryStatus.PENDING:
        due_at = now + pacing.retry_wait(item.failures)
        queued.update(failures=item.failures + 1, last_error=attempt.outcome, due_at=due_at)
    else:
        queued.delete()


def note_health(
    webhook: Webhook, attempts: list[Attempt], *, job_id: int | None, now: datetime
) -> None:
    """`webhook` is as it was before the calls. They say nothing of a URL that it has got since."""
    row = Webhook.objects.filter(pk=webhook.pk, url=webhook.url)
    if any(attempt.is_success for attempt in attempts):
        if webhook.failing_since or not webhook.is_proven:
            row.update(failing_since=None, is_proven=True)
        return
    if not webhook.is_proven:
        row.update(unproven_calls=F("unproven_calls") + len(attempts))
    if any(attempt.status == 410 for attempt in attempts):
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
    values = {"id": webhook.pk, "because": because.value}
    if client is None:
        for operator in User.objects.filter(is_superuser=True, is_active=True):
            notices.tell_at(operator.email, "webhook_off", user=operator, **values)
        return
    notices.tell("webhook_off", user=client, **values)
    if job_id:
        inbox.send([(client.pk, job_id, NotificationKind.WEBHOOK_DISABLED)])

"""What the layers below call back."""

from functools import partial
from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from aroundu.accounts import personal_data
from aroundu.accounts.services import passwords, users
from jobs.integrations.events import publishing, types
from jobs.integrations.keys import issuing
from jobs.integrations.models import ApiKey, Delivery, OffBecause, Webhook
from jobs.integrations.webhooks import deliveries, managing
from jobs.models import Block, Decision, Report
from jobs.moderation import appeals, decisions
from jobs.notifications import news

news.followers += [publishing.BATCHES, deliveries.QUEUEING]
issuing.on_revoke += [managing.end_those_of]
passwords.on_reset += [managing.end_after_reset, issuing.revoke_after_reset]
passwords.on_change += [partial(managing.end_those_of_logins, OffBecause.PASSWORD_CHANGED)]
passwords.on_sign_out += [partial(managing.end_those_of_logins, OffBecause.SIGNED_OUT)]
users.on_delete += [managing.forget_user, issuing.forget_user]
personal_data.add_part(
    "apiKeys",
    lambda user: personal_data.rows(user.api_keys.all(), without=["digest", "form_id"]),
    holds=[ApiKey],
)
personal_data.add_part(
    "webhooks",
    lambda user: personal_data.rows(user.webhooks.all(), without=["secret", "old_secret"]),
    holds=[Webhook],
)
personal_data.add_part(
    "webhookDeliveries",
    lambda user: personal_data.rows(
        Delivery.objects.filter(webhook__client=user), without=["batch_id", "row_id"]
    ),
    holds=[Delivery],
)


@receiver(post_save, sender=Report)
@receiver(post_save, sender=Block)
def _tell_operators(instance: Report | Block, created: bool, **details: Any) -> None:
    if created:
        action = types.REPORT_CREATED if isinstance(instance, Report) else types.BLOCK_CREATED
        publishing.add_for_operators(action, instance.pk)


def _publish(action: str, *, decision: Decision) -> None:
    publishing.add_for_operators(action, decision.pk)


decisions.on_decided += [partial(_publish, types.DECISION_MADE)]
decisions.on_undone += [partial(_publish, types.DECISION_UNDONE)]
appeals.on_appealed += [partial(_publish, types.DECISION_APPEALED)]
appeals.on_rejected += [partial(_publish, types.APPEAL_REJECTED)]

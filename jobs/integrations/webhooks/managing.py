"""What owners and staff do with webhooks."""

import base64
import secrets
from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet

from aroundu.accounts.models import User
from aroundu.accounts.services.users import lock_open_account
from aroundu.core.errors import Conflict, Forbidden, NotFound, Unauthenticated
from aroundu.core.http import addresses
from aroundu.core.languages import t, tn
from jobs.integrations.events.types import actions_of
from jobs.integrations.models import ApiKey, OffBecause, Webhook
from jobs.integrations.webhooks import deliveries, outcomes

MOST_WEBHOOKS = 10
OLD_SECRET_LASTS = timedelta(hours=24)


class Owner(NamedTuple):
    client: User | None  # None for an operator.
    key: ApiKey | None  # None for a client who has logged in.

    @property
    def webhooks(self) -> QuerySet[Webhook]:
        theirs = {"client": self.client} if self.client else {"key": self.key}
        return Webhook.objects.filter(**theirs)

    def webhook(self, webhook_id: int) -> Webhook:
        if webhook := self.webhooks.filter(pk=webhook_id).first():
            return webhook
        raise NotFound("not_found", t("No such webhook."))


@transaction.atomic
def create(*, owner: Owner, url: str, types: Collection[str] = (), active: bool = True) -> Webhook:
    _lock(owner)
    addresses.check_url(url, allowed=settings.WEBHOOK_ALLOWED_NETWORKS)
    actions = actions_of(types, for_operator=owner.client is None, attr="types")
    if owner.webhooks.count() >= MOST_WEBHOOKS:
        raise Conflict(
            "too_many_webhooks",
            tn(
                "You can have {count} webhook. Delete one.",
                "You can have {count} webhooks. Delete one.",
                MOST_WEBHOOKS,
            ),
        )
    return Webhook.objects.create(
        client=owner.client,
        key=owner.key,
        url=url,
        actions=actions,
        secret=_new_secret(),
        off_because="" if active else OffBecause.OWNER,
    )


@transaction.atomic
def edit(*, owner: Owner, webhook_id: int, changes: dict[str, Any], now: datetime) -> Webhook:
    _lock(owner)
    webhook, new = owner.webhook(webhook_id), dict[str, Any]()
    if "url" in changes:
        addresses.check_url(changes["url"], allowed=settings.WEBHOOK_ALLOWED_NETWORKS)
        new["url"] = changes["url"]
    if "types" in changes:
        new["actions"] = actions_of(changes["types"], for_operator=not owner.client, attr="types")
    if "active" in changes:
        new["off_because"] = "" if changes["active"] else webhook.off_because or OffBecause.OWNER
    if has_moved := changes.get("url", webhook.url) != webhook.url:
        new |= {"is_proven": False, "unproven_calls": 0}
    if starts_afresh := changes.get("active") or has_moved:
        new |= {"failing_since": None, "key": owner.key}
    owner.webhooks.filter(pk=webhook.pk).update(**new)
    if starts_afresh:
        deliveries.hurry(webhook, now=now)
    return owner.webhook(webhook_id)


@transaction.atomic
def rotate_secret(*, owner: Owner, webhook_id: int, now: datetime) -> Webhook:
    _lock(owner)
    webhook = owner.webhook(webhook_id)
    if webhook.key_id and not owner.key:
        # It outlives every login, so a stolen token's change to it would too.
        detail = t("An API key set this webhook up. Rotate its secret with a key.")
        raise Forbidden("api_key_required", detail)
    webhook.old_secret, webhook.secret = webhook.secret, _new_secret()
    webhook.old_secret_until = now + OLD_SECRET_LASTS
    webhook.save(update_fields=["secret", "old_secret", "old_secret_until"])
    return webhook


@transaction.atomic
def delete(*, owner: Owner, webhook_id: int) -> None:
    """Its lane drops what was waiting, and its deliveries, which hold only ids, expire."""
    _lock(owner)
    owner.webhook(webhook_id).delete()


@transaction.atomic
def switch_off_for_staff(webhook: Webhook) -> None:
    outcomes.switch_off(webhook, OffBecause.STAFF)


def switch_on_for_staff(webhook: Webhook) -> None:
    row = Webhook.objects.filter(pk=webhook.pk).exclude(key__revoked_at__isnull=False)
    if not row.update(off_because="", failing_since=None):
        raise Conflict("key_revoked", t("Its API key has been revoked."))


def end_those_of(key: ApiKey) -> None:
    """Whoever held a revoked key must not go on hearing events."""
    for webhook in key.webhooks.order_by("pk"):
        outcomes.switch_off(webhook, OffBecause.KEY_REVOKED)


def end_after_reset(*, user: User) -> None:
    """Whoever had the account before may have set these up."""
    for webhook in user.webhooks.order_by("pk"):
        outcomes.switch_off(webhook, OffBecause.PASSWORD_RESET)


def end_those_of_logins(because: OffBecause, *, user: User) -> None:
    """Whoever stole a token must not go on hearing events once it has ended."""
    for webhook in user.webhooks.filter(key=None, off_because="").order_by("pk"):
        outcomes.switch_off(webhook, because)


def forget_user(*, user: User, now: datetime) -> None:
    user.webhooks.all().delete()


def _lock(owner: Owner) -> None:
    """The account, and then the key, so that no login or key ends while its webhooks change."""
    if owner.client:
        present = lock_open_account(owner.client)
        if not owner.key and present.token_version != owner.client.token_version:
            raise Unauthenticated("token_not_valid", t("The token has been revoked. Log in again."))
    keys = ApiKey.objects.select_for_update(no_key=True).filter(revoked_at=None)
    if owner.key and not keys.filter(pk=owner.key.pk).first():
        raise Unauthenticated("token_not_valid", t("This API key has been revoked."))


def _new_secret() -> str:
    return "whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()

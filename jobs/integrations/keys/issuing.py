"""A key's life: made, checked, revoked, and deleted with its account."""

import hashlib
import secrets
from collections.abc import Callable
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models.expressions import RawSQL
from django.utils import timezone

from aroundu.accounts.models import User
from aroundu.accounts.services.users import hold_account_open
from aroundu.core.errors import Conflict, Invalid, Unauthenticated
from aroundu.core.languages import for_staff, t
from aroundu.core.postgres import locks, sql
from aroundu.trades import vocabulary
from jobs.hiring import rules
from jobs.integrations.models import ApiKey
from jobs.integrations.models.key import NAME_LENGTH

PREFIX = "au_"
SHOWN_CHARACTERS = 9
# Noting every use would make each read a write.
USE_NOTED_EVERY = timedelta(minutes=1)

# A key is lent the client's side alone, though its account may also be a worker's.
_IS_FOREIGN = {
    "job": "SELECT client_id <> api_keys.client_id FROM jobs WHERE id = %s",
    # A deleted job's conversations outlive its bids, and so do its events.
    "bid": """
        SELECT coalesce(
            (SELECT client_id <> api_keys.client_id FROM bids WHERE id = asked.id),
            EXISTS (
                SELECT FROM job_events WHERE bid_id = asked.id AND worker_id = api_keys.client_id
                  AND job_id = (SELECT job_id FROM messages WHERE bid_id = asked.id LIMIT 1)))
        FROM (SELECT %s::bigint AS id) asked""",
}

# Each is called with the key, in the transaction that revokes it.
on_revoke: list[Callable[[ApiKey], None]] = []


@transaction.atomic
def create(*, name: str, client: User | None, form_id: UUID | None = None) -> tuple[ApiKey, str]:
    """The row, and the key itself, which is not stored. With no client it is an operator's."""
    name = name.strip()
    if not (0 < len(name) <= NAME_LENGTH and name.isprintable()):
        raise Invalid(
            "invalid", for_staff(f"A key's name is one line of 1 to {NAME_LENGTH} characters.")
        )
    if client:
        hold_account_open(client)
    if form_id:
        locks.hold(f"key form {form_id}")
        if made := ApiKey.objects.filter(form_id=form_id).first():
            detail = f"This form has already made the key {made}, which cannot be shown again."
            raise Conflict("key_made", for_staff(f"{detail} For another key, open a new form."))
    secret = PREFIX + secrets.token_hex(32)
    key = ApiKey.objects.create(
        name=name,
        client=client,
        digest=digest(secret),
        prefix=secret[:SHOWN_CHARACTERS],
        form_id=form_id,
    )
    return key, secret


def check(secret: str, *, now: datetime, about: tuple[str, int] | None = None) -> ApiKey:
    """Read from PostgreSQL every time, so that revoking acts at once.

    `about` is the job or bid that the request names, as in `("job", 42)`.
    """
    thing, pk = about or ("", 0)
    is_foreign = RawSQL(*((_IS_FOREIGN[thing], [sql.id_or_null(pk)]) if about else ("false", [])))
    keys = ApiKey.objects.annotate(
        vocabulary_version=RawSQL(vocabulary.VERSION, []), is_foreign=is_foreign
    )
    key = keys.select_related("client").filter(digest=digest(secret)).first()
    if key is None:
        raise Unauthenticated("token_not_valid", t("There is no such API key."))
    if key.revoked_at:
        raise Unauthenticated("token_not_valid", t("This API key has been revoked."))
    if key.client and not (key.client.is_active and key.client.is_client):
        raise Unauthenticated("user_inactive", t("This key's account is not an active client's."))
    if key.is_foreign and key.client and key.client.chosen_roles:
        raise rules.no_such(thing)
    if key.last_used_at is None or key.last_used_at < now - USE_NOTED_EVERY:
        ApiKey.objects.filter(pk=key.pk).update(last_used_at=now)
    vocabulary.at(key.vocabulary_version)
    return key


@transaction.atomic
def revoke(*, key: ApiKey, now: datetime) -> None:
    # The account first, as whatever else changes its webhooks does.
    User.objects.select_for_update(no_key=True).filter(pk=key.client_id or 0).first()
    ApiKey.objects.filter(pk=key.pk, revoked_at=None).update(revoked_at=now)
    for consequence in on_revoke:
        consequence(key)


def revoke_after_reset(*, user: User) -> None:
    for key in user.api_keys.filter(revoked_at=None):
        revoke(key=key, now=timezone.now())


def forget_user(*, user: User, now: datetime) -> None:
    user.api_keys.all().delete()


def digest(secret: str) -> str:
    """A key is 256 random bits, so a slow hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()

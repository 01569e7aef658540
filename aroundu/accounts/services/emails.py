"""Verifying and changing an account's address.

Whoever types an address may not own it. So these mails quote nobody, and each inbox gets few.
"""

from collections.abc import Callable
from datetime import datetime

from django.db import IntegrityError, transaction
from django.db.models import F
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from aroundu.accounts.models import LINK_LIFE, PendingEmail, User
from aroundu.accounts.services import inboxes, notices, passwords
from aroundu.accounts.services.passwords import RESET_MAILS
from aroundu.core import mail, outbox, rate_limits
from aroundu.core.errors import Invalid
from aroundu.core.languages import t

# What higher layers must do, in the same transaction, when an account is made or takes another
# address. Each is called with `user`.
on_new_address: list[Callable[..., None]] = []


def welcome(*, user: User, now: datetime) -> None:
    """Registering works even when the inbox has had its share of mail."""
    _announce_address(user)
    if rate_limits.try_to_spend("inbox", mail.inbox_of(user.email)):
        _ask(user, user.email, now)


def request_change(
    *, user: User, email: str, password: str, now: datetime, address: str = ""
) -> None:
    """Mail a link to `email`, which may be the present address. Earlier links end."""
    user = passwords.checked(user=user, password=password, address=address)
    rate_limits.spend("email", user.pk)
    if User.objects.filter(email=email).exclude(pk=user.pk).exists():
        raise email_taken("email")
    with transaction.atomic():
        holder = passwords.lock_unchanged(user)
        inboxes.require_room(email, attr="email", moving=holder)
        rate_limits.spend("inbox", mail.inbox_of(email))
        _ask(holder, email, now)


@transaction.atomic
def verify(*, token: str, now: datetime) -> None:
    user = User.objects.lock_named_in(token)
    pending = user and PendingEmail.objects.open_at(now).filter(user=user).first()
    if not (user and pending and constant_time_compare(token, token_for(pending))):
        raise Invalid("invalid_token", t("The token is wrong, used or expired."), "token")
    if pending.email != user.email:
        inboxes.require_room(pending.email, attr="token", moving=user)
        _take_leave(user)
    if pending.email != user.email or not user.email_verified:
        user.email, user.email_verified_at = pending.email, now
        try:
            user.save(update_fields=["email", "email_verified_at"])
        except IntegrityError:
            raise email_taken("token") from None
        _announce_address(user)
    pending.delete()


def token_for(pending: PendingEmail) -> str:
    """Versions are taken from the clock, so it never fits a later holder of the id."""
    claim = (pending.user_id, pending.token_version, pending.asked_at.timestamp(), pending.email)
    proof = salted_hmac("verify email", repr(claim), algorithm="sha256").hexdigest()
    return f"{pending.user_id}.{proof[:32]}"


def email_taken(attr: str) -> Invalid:
    return Invalid("unique", t("An account with this email already exists."), attr)


def forget_user(*, user: User) -> None:
    PendingEmail.objects.filter(user=user).delete()
    for kind in (VERIFY_MAILS, RESET_MAILS, notices.NOTICES):
        kind.waiting(user_id=user.pk).delete()


def prune(*, now: datetime) -> None:
    PendingEmail.objects.filter(asked_at__lte=now - LINK_LIFE).delete()


def _ask(user: User, email: str, now: datetime) -> None:
    PendingEmail.objects.bulk_create(
        [PendingEmail(user=user, email=email, token_version=user.token_version, asked_at=now)],
        update_conflicts=True,
        unique_fields=["user"],
        update_fields=["email", "token_version", "asked_at"],
    )
    # The cached profile shows the address that waits.
    User.objects.filter(pk=user.pk).update(profile_version=F("profile_version") + 1)
    VERIFY_MAILS.add(user_id=user.pk, asked_at=now.isoformat())


def _announce_address(user: User) -> None:
    for listener in on_new_address:
        listener(user=user)


def _take_leave(user: User) -> None:
    RESET_MAILS.waiting(user_id=user.pk).delete()
    # With an allowance of its own, so that asking for links cannot silence it.
    if user.email_verified or rate_limits.try_to_spend("inbox", f"OLD:{mail.inbox_of(user.email)}"):
        notices.tell_at(user.email, "address_changed", user=user, link=mail.page_link("account"))


def _send_link(payload: outbox.Payload) -> None:
    waiting = PendingEmail.objects.open_at(timezone.now()).select_related("user")
    if pending := waiting.filter(**payload).first():
        token, reader = token_for(pending), mail.Reader(pending.email, pending.user.language)
        link = mail.page_link(f"verify?token={token}")
        mail.send("verify_address", to=reader, link=link, token=token)


VERIFY_MAILS = mail.MailKind("verification mail", _send_link)

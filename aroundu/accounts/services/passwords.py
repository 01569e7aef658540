"""Checking, changing and resetting passwords. A trigger ends all tokens when one changes."""

from datetime import datetime, timedelta
from smtplib import SMTPRecipientsRefused

import structlog
from django.conf import settings
from django.contrib.auth import password_validation
from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.tokens import default_token_generator
from django.core.exceptions import ValidationError
from django.core.mail import send_mail
from django.db import transaction

from aroundu.accounts.models import User
from aroundu.core import rate_limits
from aroundu.core.background import after_commit, enqueue
from aroundu.core.errors import Invalid, Unauthenticated
from aroundu.core.postgres.locks import alone

log = structlog.get_logger(__name__)

RESET_MAIL = """Someone asked to reset the password of your AroundU account.
If it was you, use this token within an hour. If not, there is nothing to do.

{token}
"""


def check_strength(password: str, *, attr: str) -> None:
    try:
        password_validation.validate_password(password)
    except ValidationError as error:
        raise Invalid("weak_password", " ".join(error.messages), attr) from None


def log_in(*, email: str, password: str) -> User:
    rate_limits.spend("login", email.lower())
    user = ModelBackend().authenticate(None, username=email, password=password)
    # Read again: checking may upgrade the stored hash, which raises the token version.
    user = user and User.objects.filter(pk=user.pk, password=user.password).first()
    if user is None:
        raise Unauthenticated("invalid_credentials", "The email or the password is wrong.")
    return user


def change_password(*, user: User, old_password: str, new_password: str) -> None:
    user = User.objects.get(pk=user.pk)
    rate_limits.spend("login", user.email)
    if not user.check_password(old_password):
        raise Invalid("wrong_password", "The old password is wrong.", "oldPassword")
    _set_password(user, new_password)


def request_reset(*, email: str, now: datetime) -> None:
    """Takes the same steps for any address; a worker sends the mail, if there is an account."""
    rate_limits.spend("login", f"reset:{email.lower()}")
    User.objects.filter(email=email.lower(), is_active=True).update(reset_requested_at=now)
    after_commit(enqueue, "accounts.send_password_resets")


def send_reset_mail(*, now: datetime) -> None:
    """One sender at a time, holding no row, so that a slow mail server ties up nothing else."""
    waiting = User.objects.filter(reset_requested_at__isnull=False)
    too_old = now - timedelta(seconds=settings.PASSWORD_RESET_TIMEOUT)
    with alone("send password reset mail") as may_send:
        if not may_send:
            return
        waiting.filter(reset_requested_at__lt=too_old).update(reset_requested_at=None)
        while user := waiting.order_by("reset_requested_at").first():
            try:
                _mail_reset_token(user)
            except (SMTPRecipientsRefused, ValueError) as error:
                log.warning("reset_mail_refused", user_id=user.pk, error=type(error).__name__)
            except OSError as error:
                log.warning("reset_mail_failed", user_id=user.pk, error=type(error).__name__)
                return
            waiting.filter(pk=user.pk).update(reset_requested_at=None)


def _mail_reset_token(user: User) -> None:
    token = f"{user.pk}.{default_token_generator.make_token(user)}"
    send_mail("Reset your AroundU password", RESET_MAIL.format(token=token), None, [user.email])


@transaction.atomic
def confirm_reset(*, token: str, new_password: str) -> None:
    user_id, _, proof = token.partition(".")
    user = None
    if user_id.isascii() and user_id.isdecimal():
        accounts = User.objects.select_for_update(no_key=True)
        user = accounts.filter(pk=int(user_id), is_active=True).first()
    if user is None or not default_token_generator.check_token(user, proof):
        raise Invalid("invalid_token", "The token is wrong, used or expired.", "token")
    _set_password(user, new_password)


def _set_password(user: User, password: str) -> None:
    check_strength(password, attr="newPassword")
    user.set_password(password)
    user.save(update_fields=["password"])

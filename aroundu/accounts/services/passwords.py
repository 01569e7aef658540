"""Checking, changing and resetting passwords. A trigger ends all tokens when one changes."""

import time
from collections.abc import Callable
from datetime import datetime
from typing import Any

from django.conf import settings
from django.contrib.auth import password_validation
from django.contrib.auth.backends import AllowAllUsersModelBackend
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.core.exceptions import ValidationError
from django.db import transaction

from aroundu.accounts.models import PendingEmail, User
from aroundu.accounts.services import guessing
from aroundu.core import mail, outbox, rate_limits
from aroundu.core.errors import Invalid, Unauthenticated
from aroundu.core.languages import libraries, t

FRESH_LOGIN_SECONDS = 600
_NOBODY = 0

# What higher layers must switch off, in the same transaction, when a password is reset. Each is
# called with `user`.
on_reset: list[Callable[..., None]] = []
# The same for any new password, wherever it was set, and for `aroundu sign_out EMAIL`.
on_change: list[Callable[..., None]] = []
on_sign_out: list[Callable[..., None]] = []
# Each is called with a suspended `user` who has given their password, and says why they are.
on_suspended_login: list[Callable[..., str]] = []


class _ResetTokens(PasswordResetTokenGenerator):
    def _make_hash_value(self, user: Any, timestamp: int) -> str:
        return super()._make_hash_value(user, timestamp) + user.version_stamp()


class ChangeListener:
    """Django tells its password validators of each change, also in the admin and in commands."""

    def validate(self, password: str, user: User | None = None) -> None:
        """It refuses none."""

    def get_help_text(self) -> str:
        return "A new password ends all logins."

    def password_changed(self, password: str, user: User) -> None:
        with transaction.atomic(savepoint=False):
            for switch_off in on_change:
                switch_off(user=user)


def check_strength(password: str, *, attr: str) -> None:
    try:
        password_validation.validate_password(password)
    except ValidationError as error:
        detail = " ".join(map(libraries.translated, error.messages))
        raise Invalid("weak_password", detail, attr) from None


def log_in(*, email: str, password: str, address: str = "") -> User:
    guessing.spend_guess(email=email, address=address)
    user = AllowAllUsersModelBackend().authenticate(None, username=email, password=password)
    # Read again: checking may upgrade the stored hash, which raises the token version.
    user = user and User.objects.filter(pk=user.pk, password=user.password).first()
    if user is None:
        raise Unauthenticated("invalid_credentials", t("The email or the password is wrong."))
    if not user.is_active:
        reasons = [explain(user=user) for explain in on_suspended_login]
        detail = t("This account is suspended. The link in our mail to you lets you appeal.")
        raise Unauthenticated("suspended", " ".join(filter(None, [detail, *reasons])))
    guessing.remember_address(user=user, address=address)
    return user


def require_proof(*, user: User, password: str | None, login_age: float, address: str) -> None:
    """For what a stolen token must not do. A login that has just been made is proof enough."""
    if password is not None:
        checked(user=user, password=password, address=address)
    elif login_age >= FRESH_LOGIN_SECONDS:
        raise Invalid("required", t("Give your password to do this."), "password")


def checked(*, user: User, password: str, address: str, attr: str = "password") -> User:
    """The user's whole row, if this is their password. Call it outside a transaction."""
    user = User.objects.get(pk=user.pk)
    guessing.spend_guess(email=user.email, address=address)
    if not user.check_password(password):
        raise _wrong_password(attr)
    return user


def lock_unchanged(user: User, *, attr: str = "password") -> User:
    """Lock a `checked` user. A reset that came during the check must win."""
    same = User.objects.filter(pk=user.pk, password=user.password, is_active=True)
    if holder := same.select_for_update(no_key=True).first():
        return holder
    raise _wrong_password(attr)


def _wrong_password(attr: str) -> Invalid:
    return Invalid("wrong_password", t("The password is wrong."), attr)


def change_password(*, user: User, old_password: str, new_password: str, address: str = "") -> None:
    user = checked(user=user, password=old_password, address=address, attr="oldPassword")
    with transaction.atomic():
        _set_password(lock_unchanged(user, attr="oldPassword"), new_password)


def request_reset(*, email: str, now: datetime) -> None:
    """Does the same work for any address, so that its time does not tell who has an account."""
    rate_limits.spend("login", f"reset:{email.lower()}")
    holders = User.objects.filter(email=email.lower(), is_active=True)
    user_id = holders.values_list("pk", flat=True).first() or _NOBODY
    with transaction.atomic():
        RESET_MAILS.waiting(user_id=user_id).delete()
        RESET_MAILS.add(user_id=user_id, asked_at=now.timestamp())


def _send_reset_mail(payload: outbox.Payload) -> None:
    user = User.objects.filter(pk=payload["user_id"], is_active=True).first()
    if user is None or time.time() > payload["asked_at"] + settings.PASSWORD_RESET_TIMEOUT:
        return
    if rate_limits.try_to_spend("reset mail", _allowance_of(user)):
        token = reset_token_for(user)
        link = settings.PASSWORD_RESET_URL or mail.page_link("reset?token={token}")
        try:
            mail.send("reset_password", to=user, link=link.replace("{token}", token), token=token)
        except Exception:
            # Or retries would use up the allowance while the mail server is away.
            rate_limits.refund("reset mail", _allowance_of(user))
            raise


def _allowance_of(user: User) -> str:
    """Anyone can register other spellings of an inbox. Those share one, which is not its own."""
    inbox = mail.inbox_of(user.email)
    return user.email if user.email_verified or user.email == inbox else f"SPELLINGS:{inbox}"


RESET_MAILS = mail.MailKind("reset mail", _send_reset_mail)


def reset_token_for(user: User) -> str:
    return f"{user.pk}.{_ResetTokens().make_token(user)}"


@transaction.atomic
def confirm_reset(*, token: str, new_password: str, address: str = "") -> None:
    user = User.objects.lock_named_in(token)
    if user is None or not _ResetTokens().check_token(user, token.partition(".")[2]):
        raise Invalid("invalid_token", t("The token is wrong, used or expired."), "token")
    # Whoever had the account before may not be the owner of its inbox.
    user.known_addresses.all().delete()
    PendingEmail.objects.filter(user=user).delete()
    for switch_off in on_reset:
        switch_off(user=user)
    _set_password(user, new_password)
    guessing.remember_address(user=user, address=address)


def _set_password(user: User, password: str) -> None:
    check_strength(password, attr="newPassword")
    user.set_password(password)
    user.save(update_fields=["password"])

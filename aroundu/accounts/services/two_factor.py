"""The second step of staff's login: a code from an authenticator app, or a recovery code."""

import math
import re
import secrets
from collections.abc import Callable
from enum import Enum, auto

from django.db import transaction
from django.db.models import Func
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from aroundu.accounts.models import Authenticator, User
from aroundu.core.errors import Conflict, Invalid, Refusal, TooManyRequests
from aroundu.core.languages import for_staff
from aroundu.core.text import as_seen

# Higher layers add the accounts that need no code, each with the password that they made for it.
exempt_logins: dict[str, Callable[[], str]] = {}

WRONG = "That code is wrong, or has been used. Wait for the app's next one."
LOST_KEY = (
    "The site's secret key has changed, so your app's codes no longer work. Give a recovery code."
)


class Proof(Enum):
    APP = auto()
    RECOVERY_CODE = auto()


def is_exempt(user: User, password: str) -> bool:
    """Not once a person has chosen its password, as when a demo becomes a real site."""
    made = exempt_logins.get(user.email)
    return bool(made and constant_time_compare(password, made()) and not authenticator_of(user))


def authenticator_of(user: User) -> Authenticator | None:
    return Authenticator.objects.filter(user=user).first()


def new_seed() -> str:
    return secrets.token_hex(32)


@transaction.atomic
def enrol(*, user: User, seed: str, code: str, replaces: str) -> list[str]:
    """Gives the recovery codes. `replaces` is the seed of the app that they proved, if any."""
    User.objects.lock(user.pk)
    old = authenticator_of(user)
    if (old.seed if old else "") != replaces:
        raise Conflict(
            "enrolled", for_staff("An app was set up for this account meanwhile. Log in again.")
        )
    new = Authenticator.from_seed(user, seed)
    if not new.use_app_code(_as_meant(code)):
        raise Invalid(
            "wrong_code", for_staff("That code is wrong. Check the key, and the phone's clock.")
        )
    if old:
        reset(user=user)
    codes = new.renew_recovery_codes()
    new.save(force_insert=True)
    return codes


def check(*, user: User, code: str) -> Proof:
    """Use up a code. Call it outside a transaction, which would roll back a wrong guess's count."""
    with transaction.atomic():
        authenticator = Authenticator.objects.select_for_update().filter(user=user).first()
        if authenticator is None:
            raise Conflict(
                "not_enrolled", for_staff("Your two-factor login was reset. Log in again.")
            )
        outcome = _try(authenticator, _as_meant(code))
        if isinstance(outcome, Proof):
            authenticator.throttle_reset()
            return outcome
    raise outcome


@transaction.atomic
def renew_recovery_codes(*, user: User) -> list[str]:
    authenticator = Authenticator.objects.select_for_update().get(user=user)
    codes = authenticator.renew_recovery_codes()
    authenticator.save()
    return codes


@transaction.atomic
def reset(*, user: User) -> None:
    """Whoever has the old app may be logged in, so every login ends."""
    raised = Func("token_version", function="version_after")
    User.objects.filter(pk=user.pk).update(token_version=raised)
    Authenticator.objects.filter(user=user).delete()


def _try(authenticator: Authenticator, code: str) -> Proof | Refusal:
    # These cannot be guessed, and let the owner in while someone else keeps the wait long.
    if authenticator.use_recovery_code(code):
        return Proof.RECOVERY_CODE
    is_allowed, why_not = authenticator.verify_is_allowed()
    if not is_allowed:
        wait = math.ceil((why_not["locked_until"] - timezone.now()).total_seconds())
        detail = f"Too many wrong codes. Try again in {max(1, wait):,} s, or give a recovery code."
        return TooManyRequests("throttled", for_staff(detail))
    if authenticator.use_app_code(code):
        return Proof.APP
    authenticator.throttle_increment()
    return Invalid("wrong_code", for_staff(LOST_KEY if authenticator.has_lost_key else WRONG))


def _as_meant(typed: str) -> str:
    """Apps show a code with a space, and a recovery code has dashes."""
    return re.sub(r"\W", "", as_seen(typed)).upper()

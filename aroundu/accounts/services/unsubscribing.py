"""Turning off mailed notifications without logging in, as RFC 8058 describes."""

from django.conf import settings
from django.db import transaction
from django.utils.crypto import constant_time_compare, salted_hmac

from aroundu.accounts.models import User
from aroundu.core.errors import Invalid
from aroundu.core.languages import t

PATH = "mail/unsubscribe"


def link_for(user: User) -> str:
    return f"{settings.SITE_URL}/{PATH}?token={_token_for(user)}"


def headers_for(user: User) -> dict[str, str]:
    return {
        "List-Unsubscribe": f"<{link_for(user)}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }


@transaction.atomic
def unsubscribe(*, token: str) -> None:
    user = User.objects.lock_named_in(token)
    if user is None or not constant_time_compare(token, _token_for(user)):
        raise Invalid(
            "invalid_token", t("The link is wrong, or no account is mailed at its address.")
        )
    user.email_notifications = False
    user.save(update_fields=["email_notifications"])


def _token_for(user: User) -> str:
    """It outlives a password, but not the address, and fits no later holder of the id."""
    claim = (user.pk, user.created_at.timestamp(), user.email)
    proof = salted_hmac("unsubscribe", repr(claim), algorithm="sha256").hexdigest()
    return f"{user.pk}.{proof[:32]}"

"""The limit on guessing a password.

All addresses share one allowance for each email, except that each address where the owner has
logged in has its own. So a stranger who uses up the shared one does not keep the owner out.
"""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from aroundu.accounts import email_addresses
from aroundu.accounts.models import KnownAddress, User
from aroundu.core import rate_limits

MOST_ADDRESSES = 10
KNOWN_FOR = timedelta(days=90)


def spend_guess(*, email: str, address: str) -> None:
    email = email_addresses.stored(email)
    known = KnownAddress.objects.filter(user__email=email, used_at__gt=timezone.now() - KNOWN_FOR)
    own = next((row.digest for row in known if row.digest == _digest(row.user_id, address)), None)
    # In capitals, which no lowered email can match.
    rate_limits.spend("login", f"KNOWN:{own}" if own else email)


def remember_address(*, user: User, address: str) -> None:
    """Only for a caller who has given or set the password: a stolen token earns no guesses."""
    if not address:
        return
    known = KnownAddress(digest=_digest(user.pk, address), user=user, used_at=timezone.now())
    with transaction.atomic(savepoint=False):
        KnownAddress.objects.bulk_create(
            [known], update_conflicts=True, unique_fields=["digest"], update_fields=["used_at"]
        )
        surplus = user.known_addresses.order_by("-used_at")[MOST_ADDRESSES:]
        KnownAddress.objects.filter(pk__in=surplus).delete()


def forget_old_addresses() -> None:
    KnownAddress.objects.filter(used_at__lte=timezone.now() - KNOWN_FOR).delete()


def _digest(user_id: int, address: str) -> str:
    """Keyed, as there are few enough IPv4 addresses to try them all against a plain hash."""
    return salted_hmac("known address", f"{user_id}:{address}", algorithm="sha256").hexdigest()

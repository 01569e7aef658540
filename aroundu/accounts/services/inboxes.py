"""The limit on the accounts that share one inbox through its spellings, such as `sam+2@…`."""

from django.conf import settings

from aroundu.accounts import email_addresses
from aroundu.accounts.models import User
from aroundu.core import mail
from aroundu.core.errors import Invalid
from aroundu.core.languages import tn
from aroundu.core.postgres import locks

_ACCOUNTS = "SELECT count(*) FROM users WHERE inbox_digest = %s AND deleted_at IS NULL"


def require_room(email: str, *, attr: str, moving: User | None = None) -> None:
    """Call it in the transaction that gives an account this address, before it does."""
    digest = email_addresses.inbox_digest(email)
    # Anyone can register other spellings, which must not keep the inbox's owner out.
    if email == mail.inbox_of(email) or (moving and moving.inbox_digest == digest):
        return
    [(accounts,)] = locks.hold_and_read(f"inbox {digest}", _ACCOUNTS, [digest])
    if accounts >= settings.ACCOUNTS_PER_INBOX:
        detail = tn(
            "An inbox can have {count} account, however its address is spelt. Use another address.",
            "An inbox can have {count} accounts, however its address is spelt. "
            "Use another address.",
            settings.ACCOUNTS_PER_INBOX,
        )
        raise Invalid("too_many_accounts", detail, attr)

"""Mail about an account. It goes whether or not its owner wants notifications by mail."""

import time

from aroundu.accounts.models import User
from aroundu.core import mail, outbox

RETRY_FOR_SECONDS = 86_400


def tell(*, user: User, subject: str, text: str) -> None:
    """Queue a mail to the user, if their address is verified. Call it in your transaction."""
    if user.is_active and user.email_verified:
        tell_at(user.email, user=user, subject=subject, text=text)


def tell_at(address: str, *, user: User, subject: str, text: str) -> None:
    """The address may be a stranger's, so the caller limits these, and quotes no user."""
    NOTICES.add(user_id=user.pk, to=address, subject=subject, text=text, asked_at=time.time())


def _send(payload: outbox.Payload) -> None:
    if time.time() <= payload["asked_at"] + RETRY_FOR_SECONDS:
        mail.send(to=payload["to"], subject=payload["subject"], text=payload["text"])


NOTICES = mail.MailKind("account mail", _send)

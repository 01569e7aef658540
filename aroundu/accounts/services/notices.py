"""Mail about an account. It goes whether or not its owner wants notifications by mail."""

import time
from typing import Any

from aroundu.accounts.models import User
from aroundu.core import mail, outbox
from aroundu.core.letters import Letter

RETRY_FOR_SECONDS = 86_400


def tell(template: str, /, *, user: User, **values: Any) -> None:
    """Queue a mail to the user, if their address is verified. Call it in your transaction.

    The values wait in the outbox, so they must be JSON.
    """
    if user.is_active and user.email_verified:
        tell_at(user.email, template, user=user, **values)


def tell_at(address: str, template: str, /, *, user: User, **values: Any) -> None:
    """The address may be a stranger's, so the caller limits these, and quotes no user."""
    NOTICES.add(
        user_id=user.pk,
        to=address,
        template=template,
        language=user.language,
        values=values,
        asked_at=time.time(),
    )


def _send(payload: outbox.Payload) -> None:
    if time.time() > payload["asked_at"] + RETRY_FOR_SECONDS:
        return
    if "template" in payload:
        reader = mail.Reader(payload["to"], payload["language"])
        mail.send(payload["template"], to=reader, **payload["values"])
    else:
        # Release 0.2 queued the words themselves.
        mail.send_letter(Letter(payload["subject"], payload["text"], "en"), to=payload["to"])


NOTICES = mail.MailKind("account mail", _send)

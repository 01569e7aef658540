"""Sending one mail. Call `send` from the step of a `MailKind`, which retries it."""

import re
from email.utils import formataddr, parseaddr
from smtplib import SMTPRecipientsRefused
from typing import Any, NamedTuple, Protocol

import structlog
from django.conf import settings
from django.core.mail import EmailMultiAlternatives
from django.db.models import QuerySet

from aroundu.core import brand, letters, outbox, smtp
from aroundu.core.models import OutboxItem

log = structlog.get_logger(__name__)

_IGNORES_DOTS = {"gmail.com", "googlemail.com"}
# RFC 3463's codes for a mailbox that is unknown, malformed, gone or disabled, and the usual words
# of servers that give no such code.
_NO_SUCH_MAILBOX = re.compile(
    rb"5\.(1\.(1|2|3|6|10)|2\.1)\b"
    rb"|(?!\d\.\d).*(no such (user|mailbox)|unknown user|user unknown)",
    re.IGNORECASE,
)


class Addressee(Protocol):
    """A user, or a `Reader`."""

    @property
    def email(self) -> str: ...

    @property
    def language(self) -> str: ...


class Reader(NamedTuple):
    email: str
    language: str


class MailKind(outbox.OutsideKind):
    """Each payload has the `user_id` of the account that the mail is about."""

    def __init__(self, name: str, step: outbox.Step) -> None:
        super().__init__(name, step, owned_by="user_id")


def waiting_for(user_id: int) -> QuerySet[OutboxItem]:
    names = [name for name, kind in outbox.kinds.items() if isinstance(kind, MailKind)]
    return OutboxItem.objects.filter(kind__in=names, lane=user_id)


def page_link(route: str) -> str:
    """A link to one of the web page's screens, such as `jobs/7`."""
    return f"{settings.SITE_URL}/#/{route}"


def send(
    template: str, /, *, to: Addressee, headers: dict[str, str] | None = None, **values: Any
) -> None:
    """Send `mail/TEMPLATE.txt`, in its reader's language."""
    letter = letters.write(template, to.language, values)
    send_letter(letter, to=to.email, headers=headers, link=values.get("link", ""))


def send_letter(
    letter: letters.Letter, *, to: str, headers: dict[str, str] | None = None, link: str = ""
) -> None:
    """An address that can never be reached is skipped. Other failures raise."""
    # Mail software decodes `=?…?=` into another address, whose owner would get the mail.
    if "=?" in to:
        log.warning("mail_refused", error="EncodedAddress")
        return
    # A retry keeps its id, so that an inbox can drop a second copy.
    message_id = f"<{outbox.idempotency_key()}@{smtp.site_domain()}>"
    headers = {
        "Auto-Submitted": "auto-generated",
        "Message-ID": message_id,
        "Content-Language": letter.language,
        **(headers or {}),
    }
    message = EmailMultiAlternatives(letter.subject, letter.text, _sender(), [to], headers=headers)
    message.attach_alternative(letters.as_html(letter, link=link), "text/html")
    try:
        with outbox.outside_call():
            message.send()
    except SMTPRecipientsRefused as error:
        [(code, words)] = error.recipients.values()
        # A relay that wants a login, or distrusts the sender, also says so at this point.
        if code < 500 or not _NO_SUCH_MAILBOX.match(words):
            raise
        log.warning("mail_refused", error=type(error).__name__)


def _sender() -> str:
    """The site's name, unless `DEFAULT_FROM_EMAIL` has one of its own."""
    name, address = parseaddr(settings.DEFAULT_FROM_EMAIL)
    if name or not address.isascii():
        return settings.DEFAULT_FROM_EMAIL
    return formataddr((letters.one_line(brand.current().name), address))


def inbox_of(address: str) -> str:
    """What the spellings of one inbox share, such as `a+1@example.com` and `a+2@example.com`."""
    name, _, domain = address.rpartition("@")
    name = re.sub(r'["\\]', "", name).partition("+")[0]
    return f"{name.replace('.', '')}@gmail.com" if domain in _IGNORES_DOTS else f"{name}@{domain}"

"""Sending one mail. Call `send` from a step of the outbox, which retries it."""

import re
from smtplib import SMTPRecipientsRefused

import structlog
from django.conf import settings
from django.core.mail import EmailMessage

log = structlog.get_logger(__name__)

_IGNORES_DOTS = {"gmail.com", "googlemail.com"}


def page_link(route: str) -> str:
    """A link to one of the web page's screens, such as `jobs/7`."""
    return f"{settings.SITE_URL}/#/{route}"


def send(*, to: str, subject: str, text: str, headers: dict[str, str] | None = None) -> None:
    """Send plain text. An address that can never be reached is skipped; other failures raise."""
    # Mail software decodes `=?…?=` into another address, whose owner would get the mail.
    if "=?" in to:
        log.warning("mail_refused", error="EncodedAddress")
        return
    headers = {"Auto-Submitted": "auto-generated", **(headers or {})}
    try:
        EmailMessage(subject, text, to=[to], headers=headers).send()
    except SMTPRecipientsRefused as error:
        # Below 500 the server asks to be tried again, as greylisting does.
        if any(code < 500 for code, _ in error.recipients.values()):
            raise
        log.warning("mail_refused", error=type(error).__name__)


def inbox_of(address: str) -> str:
    """What the spellings of one inbox share, such as `a+1@example.com` and `a+2@example.com`."""
    name, _, domain = address.rpartition("@")
    name = re.sub(r'["\\]', "", name).partition("+")[0]
    return f"{name.replace('.', '')}@gmail.com" if domain in _IGNORES_DOTS else f"{name}@{domain}"

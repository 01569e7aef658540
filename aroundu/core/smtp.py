"""Django's mail back ends, as `EMAIL_URL` chooses them."""

import smtplib
from collections.abc import Sequence
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.mail import EmailMessage
from django.core.mail.backends import base, smtp

# RFC 5321 gives a server this long to accept a message. Giving up sooner would send it twice.
ACCEPT_SECONDS = 600


class _Session(smtplib.SMTP):
    def __init__(self, *args: Any, **options: Any) -> None:
        options["local_hostname"] = site_domain()
        super().__init__(*args, **options)

    def data(self, msg: Any) -> tuple[int, bytes]:
        assert self.sock
        self.sock.settimeout(ACCEPT_SECONDS)
        reply = super().data(msg)
        self.sock.settimeout(self.timeout)
        return reply


class _TlsSession(_Session, smtplib.SMTP_SSL):
    pass


class Relay(smtp.EmailBackend):
    @property
    def connection_class(self) -> type[smtplib.SMTP]:
        return _TlsSession if self.use_ssl else _Session


class NoRelay(base.BaseEmailBackend):
    """Mail holds tokens, so with nowhere to go it waits, and is not printed."""

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        raise ImproperlyConfigured("EMAIL_URL is not set.")


def site_domain() -> str:
    """The site's name in SMTP. A container's own means nothing outside, and relays refuse it."""
    host = urlsplit(settings.SITE_URL).hostname or "localhost"
    try:
        return f"[IPv6:{host}]" if ip_address(host).version == 6 else f"[{host}]"
    except ValueError:
        return host

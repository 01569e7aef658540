from collections.abc import Sequence
from email.utils import parseaddr
from typing import Any

from django.conf import settings
from django.core import checks

from aroundu.core.postgres import sql


def check_encoding(databases: Sequence[str] | None = None, **_: Any) -> list[checks.CheckMessage]:
    """`migrate` runs this before it changes anything."""
    if "default" not in (databases or ()):
        return []
    [(encoding,)] = sql.planned("SHOW server_encoding")
    if encoding == "UTF8":
        return []
    return [
        checks.Error(
            f"The database's encoding is {encoding}, and AroundU needs UTF8.",
            hint="Make it with: CREATE DATABASE aroundu ENCODING 'UTF8' TEMPLATE template0",
            id="core.E001",
        )
    ]


def check_mail(**_: Any) -> list[checks.CheckMessage]:
    found: list[checks.CheckMessage] = []
    if settings.EMAIL_BACKEND == "aroundu.core.smtp.NoRelay":
        problem = "EMAIL_URL is not set, so no mail is sent, and nobody can reset a password."
        hint = "Set it like smtp+tls://user:password@host:587."
        found.append(checks.Error(problem, hint=hint, id="mail.E001"))
    name, _at, domain = parseaddr(settings.DEFAULT_FROM_EMAIL)[1].rpartition("@")
    if not name or domain in ("", "localhost"):
        problem = "DEFAULT_FROM_EMAIL is not an address that mail servers accept."
        hint = "Set it like no-reply@jobs.example.com."
        found.append(checks.Error(problem, hint=hint, id="mail.E002"))
    return found

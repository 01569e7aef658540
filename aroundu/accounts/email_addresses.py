"""One spelling for each email address. A domain is stored in ASCII, as mail servers want it."""

import idna
from django.utils.crypto import salted_hmac

from aroundu.core.mail import inbox_of
from aroundu.core.text import as_seen


def stored(typed: str) -> str:
    """`Anna@Bücher.example` is `anna@xn--bcher-kva.example`. What is no address stays invalid."""
    name, at, domain = typed.strip().rpartition("@")
    try:
        domain = domain if domain.isascii() else _in_ascii(domain)
    except UnicodeError:
        return typed
    return f"{as_seen(name)}{at}{domain}".lower()


def readable(address: str) -> str:
    name, _, domain = address.rpartition("@")
    try:
        return f"{name}@{idna.decode(domain)}"
    except UnicodeError:
        return address


def inbox_digest(address: str) -> str:
    """Equal for the spellings of one inbox. Keyed, so that no list of addresses can be tried."""
    return salted_hmac("inbox", inbox_of(address), algorithm="sha256").hexdigest()[:32]


def _in_ascii(domain: str) -> str:
    return idna.encode(as_seen(domain), uts46=True).decode()

"""Reads EMAIL_URL. No error quotes it, as it may hold a password."""

from typing import NamedTuple
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

from django.core.exceptions import ImproperlyConfigured

_LOCAL_BACKENDS = {
    "consolemail": "console",
    "filemail": "filebased",
    "memorymail": "locmem",
    "dummymail": "dummy",
}
_PLAIN, _STARTTLS, _TLS = "plain", "STARTTLS", "TLS"
_SCHEMES = {"smtp": None, "smtp+tls": _STARTTLS, "smtps": _TLS, "smtp+ssl": _TLS}
_OPTIONS = {("tls", "true"): _STARTTLS, ("ssl", "true"): _TLS, ("tls", "false"): _PLAIN}
_PORTS = {_PLAIN: 25, _STARTTLS: 587, _TLS: 465}
# Providers' guides mix up the two words, but these ports speak only one way.
_ENCRYPTION_AT = {25: _STARTTLS, 587: _STARTTLS, 465: _TLS}


class MailServer(NamedTuple):
    backend: str
    host: str = "localhost"
    port: int = 25
    user: str = ""
    password: str = ""
    starttls: bool = False
    tls: bool = False
    folder: str = ""


def mail_server(text: str) -> MailServer:
    if not text:
        return MailServer("aroundu.core.smtp.NoRelay")
    try:
        url = urlsplit(text)
        port = url.port
    except ValueError:
        raise _refused("has no valid host and port. Percent-encode its password") from None
    if local := _LOCAL_BACKENDS.get(url.scheme):
        backend = f"django.core.mail.backends.{local}.EmailBackend"
        return MailServer(backend, folder=unquote(url.path[1:]))
    if url.scheme not in _SCHEMES or url.path.strip("/") or url.fragment:
        raise _refused("must be like smtp+tls://user:password@host:587, or consolemail://")
    encryption = _encryption(url, port)
    return MailServer(
        "aroundu.core.smtp.Relay",
        url.hostname or "localhost",
        port or _PORTS[encryption],
        unquote(url.username or ""),
        unquote(url.password or ""),
        starttls=encryption == _STARTTLS,
        tls=encryption == _TLS,
    )


def _encryption(url: SplitResult, port: int | None) -> str:
    options = parse_qsl(url.query.lower(), keep_blank_values=True)
    if len(options) > 1 or not set(options) <= _OPTIONS.keys():
        raise _refused("takes one option at most: tls=true, ssl=true or tls=false")
    by_scheme, by_option = _SCHEMES[url.scheme], _OPTIONS[options[0]] if options else None
    if by_scheme and by_option == _PLAIN:
        raise _refused(f"asks for encryption with {url.scheme}://, and for none with tls=false")
    asked = by_scheme or by_option or (_STARTTLS if url.password or port == 465 else _PLAIN)
    return asked if asked == _PLAIN else _ENCRYPTION_AT.get(port or 0, asked)


def _refused(why: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"EMAIL_URL {why}.")

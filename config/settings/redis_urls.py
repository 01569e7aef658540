"""Redis URLs, spelt so that redis-py and Celery read them alike."""

import re
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from django.core.exceptions import ImproperlyConfigured

from aroundu.core.redis import sentinel

VERIFICATIONS = ("required", "optional", "none")


def verifying(name: str, url: str) -> str:
    """Makes `rediss://` say whether to verify: Celery would not, unless it is told to."""
    try:
        if sentinel.service_of(url):
            return url
    except ValueError as error:
        raise ImproperlyConfigured(f"{name} {error}") from None
    parts = urlsplit(url)
    query = dict(parse_qsl(parts.query))
    if parts.scheme != "rediss":
        if any(option.startswith("ssl_") for option in query):
            raise ImproperlyConfigured(f"{name} has ssl_ options, so it must begin with rediss://.")
        return url
    # Celery's docs spell it CERT_REQUIRED, which redis-py refuses.
    given = query.get("ssl_cert_reqs", "required")
    query["ssl_cert_reqs"] = given.lower().removeprefix("cert_")
    if query["ssl_cert_reqs"] not in VERIFICATIONS:
        raise ImproperlyConfigured(
            f"{name} has ssl_cert_reqs={given}; it must be one of {', '.join(VERIFICATIONS)}."
        )
    return parts._replace(query=urlencode(query)).geturl()


def database_of(url: str) -> int:
    if service := sentinel.service_of(url):
        return service.database
    parts = urlsplit(url)
    in_path = "" if parts.scheme == "unix" else parts.path.strip("/")
    number = dict(parse_qsl(parts.query)).get("db", in_path) or "0"
    if not number.isdecimal():
        raise ImproperlyConfigured(f"REDIS_URL names the database {number!r}, not a number.")
    return int(number)


def neighbouring_database(url: str, step: int) -> str:
    """The URL of the database `step` numbers after `url`'s, on the same server."""
    number = (database_of(url) + step) % 16
    if sentinel.service_of(url):
        return sentinel.with_database(url, number)
    parts = urlsplit(url)
    query = {name: value for name, value in parse_qsl(parts.query) if name != "db"}
    if parts.scheme == "unix":
        return f"unix://{parts.netloc}{parts.path}?{urlencode({**query, 'db': number})}"
    return parts._replace(path=f"/{number}", query=urlencode(query)).geturl()


def for_celery(url: str) -> str:
    """Kombu has its own spellings of a Unix socket, and of a list of Sentinels."""
    if url.startswith("unix://"):
        return re.sub(r"(?<=[?&])db=", "virtual_host=", url.replace("unix", "redis+socket", 1))
    if not (service := sentinel.service_of(url)):
        return url
    user, password = (quote(part or "", safe="") for part in (service.username, service.password))
    hosts = [
        f"[{host}]:{port}" if ":" in host else f"{host}:{port}" for host, port in service.addresses
    ]
    return ";".join(f"sentinel://{user}:{password}@{host}/{service.database}" for host in hosts)

"""Reads the environment, falling back to the servers and key that `aroundu up` keeps."""

from urllib.parse import parse_qsl, urlencode, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from aroundu.local.discovery import local_defaults

env = environ.Env()
_local = local_defaults()


def required(name: str) -> str:
    # Env.str would treat a value that starts with "$" as the name of another variable.
    value = env.ENVIRON.get(name) or _local.get(name)
    if not value:
        raise ImproperlyConfigured(
            f"{name} is not set. Set it, or run `aroundu up`, which provides one."
        )
    return value


def neighbouring_redis_database(url: str, step: int) -> str:
    """The URL of the database `step` numbers after `url`'s, on the same server."""
    parts = urlsplit(url)
    query = dict(parse_qsl(parts.query))
    on_socket = parts.scheme == "unix"
    current = query.pop("db", "" if on_socket else parts.path.strip("/")) or "0"
    if not current.isdecimal():
        raise ImproperlyConfigured(f"REDIS_URL names the database {current!r}, not a number.")
    number = (int(current) + step) % 16
    if on_socket:
        return f"unix://{parts.netloc}{parts.path}?{urlencode({**query, 'db': number})}"
    return parts._replace(path=f"/{number}", query=urlencode(query)).geturl()

"""Redis URLs, spelt so that redis-py and Celery read them alike."""

from urllib.parse import parse_qsl, urlencode, urlsplit

from django.core.exceptions import ImproperlyConfigured

VERIFICATIONS = ("required", "optional", "none")


def verifying(name: str, url: str) -> str:
    """Makes `rediss://` say whether to verify: Celery would not, unless it is told to."""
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


def neighbouring_database(url: str, step: int) -> str:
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

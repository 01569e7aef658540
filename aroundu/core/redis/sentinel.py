"""URLs of the form sentinel://[user:password@]host:port,host:port/service/db."""

import re
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote

from redis.backoff import NoBackoff
from redis.exceptions import AuthenticationError
from redis.retry import Retry
from redis.sentinel import Sentinel

SCHEME = "sentinel://"
FORM = "sentinel://[user:password@]host:port,host:port/service/db"
DEFAULT_PORT = 26379
# With this user named, a Sentinel that has no password accepts any.
DEFAULT_USER = "default"

_HOST = r"(\[[0-9a-fA-F:.]+\]|[\w.-]+)(?::(\d{1,5}))?"
_URL = re.compile(
    rf"{SCHEME}(?:(?P<user>[^:@/]*):(?P<password>[^/]*)@)?(?P<hosts>{_HOST}(?:, ?{_HOST})*)"
    r"/(?P<name>[^/?]+)(?:/(?P<database>\d*))?(?:\?(?P<query>.*))?"
)


class Service(NamedTuple):
    """A Redis primary with its replicas, as the Sentinels at `addresses` know it."""

    addresses: tuple[tuple[str, int], ...]
    name: str
    database: int
    username: str | None
    password: str | None
    sentinel_username: str | None
    sentinel_password: str | None

    def sentinel_options(self, timeout: float) -> dict[str, Any]:
        login = {
            "username": self.sentinel_username or DEFAULT_USER,
            "password": self.sentinel_password,
            "redis_connect_func": _log_in,
        }
        return {
            "socket_timeout": timeout,
            "socket_connect_timeout": timeout,
            "retry": Retry(NoBackoff(), 0),  # The next Sentinel is the retry.
            "protocol": 2,
            **(login if self.sentinel_password else {}),
        }

    def login(self) -> dict[str, Any]:
        return {"db": self.database, "username": self.username, "password": self.password}

    def sentinels(self, timeout: float) -> Sentinel:
        return Sentinel(self.addresses, sentinel_kwargs=self.sentinel_options(timeout))


def _log_in(connection: Any) -> None:
    """Sentinels keep users of their own, and may not have the one that the nodes know."""
    user = connection.username
    try:
        connection.on_connect()
    except AuthenticationError:
        if user == DEFAULT_USER:
            raise
        connection.disconnect()
        connection.username = DEFAULT_USER
        connection.connect()
    finally:
        connection.username = user


def service_of(url: str) -> Service | None:
    """None for another kind of URL. The ValueError for a bad one does not quote its password."""
    if not url.startswith(SCHEME):
        return None
    if not (parts := _URL.fullmatch(url)):
        raise ValueError(f"must be like {FORM}.")
    options = dict(parse_qsl(parts["query"] or ""))
    username = unquote(parts["user"] or "") or None
    sentinel_username = options.pop("sentinel_username", username)
    password = unquote(parts["password"] or "") or None
    sentinel_password = options.pop("sentinel_password", password)
    if options:
        raise ValueError(
            f"has {', '.join(options)}; it may have sentinel_username and sentinel_password."
        )
    hosts = re.findall(_HOST, parts["hosts"])
    return Service(
        addresses=tuple((host.strip("[]"), int(port or DEFAULT_PORT)) for host, port in hosts),
        name=unquote(parts["name"]),
        database=int(parts["database"] or 0),
        username=username,
        password=password,
        sentinel_username=sentinel_username,
        sentinel_password=sentinel_password,
    )


def with_database(url: str, number: int) -> str:
    parts = _URL.fullmatch(url)
    assert parts is not None
    query = f"?{parts['query']}" if parts["query"] else ""
    return f"{url[: parts.end('name')]}/{number}{query}"

"""Connections that follow a failover, and make do with a Redis that has one database."""

import re
from functools import partial
from typing import Any

import redis
import redis.asyncio
from django.conf import settings
from redis.exceptions import ReadOnlyError, ResponseError
from redis.sentinel import SentinelConnectionPool

from aroundu.core.redis import sentinel

# What a primary that has become a replica says to a script's write, and to a waiting worker.
_DEMOTED = re.compile(r"READONLY|^UNBLOCKED")
_NO_SUCH_DATABASE = re.compile(r"out of range|select|database", re.IGNORECASE)


def pool(url: str, **options: Any) -> redis.ConnectionPool:
    if service := sentinel.service_of(url):
        sentinels = service.sentinels(settings.REDIS_TIMEOUT)
        return adapt(
            SentinelConnectionPool(service.name, sentinels, **service.login(), **options), url
        )
    return adapt(redis.ConnectionPool.from_url(url, **options), url)


def async_client(url: str, **options: Any) -> redis.asyncio.Redis:
    """For the node that is the primary now. Asking the Sentinels blocks."""
    if service := sentinel.service_of(url):
        with service.sentinels(settings.REDIS_TIMEOUT) as sentinels:
            host, port = sentinels.discover_master(service.name)
        options["retry"] = None  # A retry would go to the same node.
        return redis.asyncio.Redis(host=host, port=port, **service.login(), **options)
    return redis.asyncio.Redis.from_url(url, **options)


def adapt(pool: Any, url: str) -> Any:
    """Change a new pool for `url`, which may be another library's."""
    pool.connection_class = type("Connection", (_LeavesAReplica, pool.connection_class), {})
    if url in settings.REDIS_FALLBACK_DATABASES:
        options = pool.connection_kwargs
        options["redis_connect_func"] = partial(_select_if_it_exists, options["db"])
        options["db"] = settings.REDIS_FALLBACK_DATABASES[url]
    return pool


class _LeavesAReplica:
    """The next connection asks the Sentinels, or DNS, where the primary is."""

    def read_response(self: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().read_response(*args, **kwargs)  # type: ignore[misc]
        except ResponseError as error:
            if not (isinstance(error, ReadOnlyError) or _DEMOTED.search(str(error))):
                raise
            self.disconnect()
            raise redis.ConnectionError("This Redis has become a replica.") from error


def _select_if_it_exists(database: int, connection: Any) -> None:
    """Decided for each connection, so that processes agree even if they start with Redis away."""
    connection.on_connect()
    connection.send_command("SELECT", database, check_health=False)
    try:
        connection.read_response()
    except ResponseError as error:
        if not _NO_SUCH_DATABASE.search(str(error)):
            raise

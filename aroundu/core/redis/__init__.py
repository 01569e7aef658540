"""Redis with bounded waits: short timeouts, no retries, and one breaker for each server."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import pybreaker
import redis
from django.conf import settings
from redis.backoff import NoBackoff
from redis.exceptions import RedisError, ResponseError
from redis.retry import Retry

from aroundu.core.redis import pools, sentinel

_FAULTS = (RedisError, OSError)


class RedisUnavailable(Exception):
    """Redis did not do what was asked or, after a timeout, may or may not have."""


class RedisRefused(RedisUnavailable):
    """Redis is up, but answered with an error: out of memory, a wrong type, no permission."""


def store() -> "redis.Redis":
    """The client for REDIS_URL. Use it inside `guard()`."""
    return client(settings.REDIS_URL)


@cache
def client(url: str) -> "redis.Redis":
    """Use it inside `guard(url)`."""
    pool = pools.pool(
        url,
        socket_timeout=settings.REDIS_TIMEOUT,
        socket_connect_timeout=settings.REDIS_TIMEOUT,
        retry=Retry(NoBackoff(), 0),
        protocol=2,
    )
    return redis.Redis.from_pool(pool)


@cache
def _breaker_of_server(address: str) -> pybreaker.CircuitBreaker:
    return pybreaker.CircuitBreaker(
        fail_max=settings.REDIS_BREAKER_FAILURES,
        reset_timeout=settings.REDIS_BREAKER_SECONDS,
        exclude=[lambda error: isinstance(error, ResponseError) or not isinstance(error, _FAULTS)],
        throw_new_error_on_trip=False,
    )


@cache
def breaker(url: str) -> pybreaker.CircuitBreaker:
    """Databases on one server share a breaker, so that their timeouts do not add up."""
    if service := sentinel.service_of(url):
        return _breaker_of_server(f"{service.addresses} {service.name}")
    parts = urlsplit(url)
    on_socket = parts.scheme == "unix"
    return _breaker_of_server(parts.path if on_socket else f"{parts.hostname}:{parts.port or 6379}")


@contextmanager
def guard(url: str | None = None) -> Iterator[None]:
    """Turn every failure of the server at `url` (REDIS_URL by default) into RedisUnavailable."""
    server = breaker(url or settings.REDIS_URL)
    try:
        if server.fail_counter:
            with server.calling():
                yield
        else:
            # While all is well the breaker, which is slow, has only failures to hear of.
            try:
                yield
            except _FAULTS:
                with server.calling():
                    raise
    except pybreaker.CircuitBreakerError:
        raise RedisUnavailable("Redis was not asked, as it has just been unreachable.") from None
    except ResponseError as error:
        raise RedisRefused(f"{type(error).__name__}: {error}") from error
    except _FAULTS as error:
        raise RedisUnavailable(f"{type(error).__name__}: {error}") from error


def reset() -> None:
    """Forget the clients and close the breakers, as in a new process."""
    client.cache_clear()
    _registered.cache_clear()
    breaker.cache_clear()
    _breaker_of_server.cache_clear()


class Script:
    """A Lua script that can be defined before there is a client. Call it inside `guard(url)`."""

    def __init__(self, *parts: str | Path) -> None:
        self.source = "\n".join(p.read_text() if isinstance(p, Path) else p for p in parts)

    def __call__(
        self, keys: Sequence[str], args: Sequence[Any] = (), *, url: str | None = None
    ) -> Any:
        return _registered(client(url or settings.REDIS_URL), self.source)(keys, args)


@cache
def _registered(server: "redis.Redis", source: str) -> Any:
    return server.register_script(source)

"""Gives Celery and Django's cache the connections of `aroundu.core.redis.pools`."""

from typing import Any

from django.conf import settings
from django_redis.pool import ConnectionFactory
from kombu.transport import redis as kombu

from aroundu.core.redis import client, pools


class CacheConnections(ConnectionFactory):
    def connect(self, url: str) -> Any:
        return client(url)


class _AdaptedPools:
    """`_get_pool` is not a documented interface, so pyproject.toml caps Kombu's version."""

    def _get_pool(self, asynchronous: bool = False) -> Any:
        pool = super()._get_pool(asynchronous)  # type: ignore[misc]
        return pools.adapt(pool, settings.BROKER_REDIS_URL)


class Transport(kombu.Transport):
    class Channel(_AdaptedPools, kombu.Channel):
        pass


class SentinelTransport(kombu.SentinelTransport):
    class Channel(_AdaptedPools, kombu.SentinelChannel):
        pass

"""Overrides `Channel._get_pool`, to give Celery the connections of `aroundu.core.redis.pools`."""

from typing import Any

from django.conf import settings
from kombu.transport import redis as kombu

from aroundu.core.redis import pools


class _AdaptedPools:
    def _get_pool(self, asynchronous: bool = False) -> Any:
        pool = super()._get_pool(asynchronous)  # type: ignore[misc]
        return pools.adapt(pool, settings.BROKER_REDIS_URL)


class Transport(kombu.Transport):
    class Channel(_AdaptedPools, kombu.Channel):
        pass


class SentinelTransport(kombu.SentinelTransport):
    class Channel(_AdaptedPools, kombu.SentinelChannel):
        pass

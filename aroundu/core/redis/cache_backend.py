"""Gives Django's cache the same clients as the rest of the code."""

from typing import Any

from django_redis.pool import ConnectionFactory

from aroundu.core.redis import client


class CacheConnections(ConnectionFactory):
    def connect(self, url: str) -> Any:
        return client(url)

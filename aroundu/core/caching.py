"""Cache regions whose entries cannot outlive a change.

An entry is stored with a stamp: Redis's run id, the caller's version and the generations that it
depends on, all read before the database is. It is served only while its stamp is still current.
Evicting deletes a generation, so a refill that raced with the eviction is never served.
"""

import random
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

import orjson
from django.conf import settings
from django_redis import get_redis_connection
from prometheus_client import Counter

from aroundu.core.redis import RUN_ID, RedisUnavailable, Script, guard

READS = Counter("aroundu_cache_reads", "Cache reads, by region and result.", ["region", "result"])

# KEYS: the entry, then its generations. ARGV: the version, a new generation, its lifetime.
_READ = Script(
    RUN_ID,
    """
    local parts = {run_id(), ARGV[1]}
    for i = 2, #KEYS do
      local generation = redis.call('GET', KEYS[i])
      if not generation then
        generation = ARGV[2]
        redis.call('SET', KEYS[i], generation, 'EX', ARGV[3])
      end
      parts[i + 1] = generation
    end
    local stamp = string.sub(redis.sha1hex(table.concat(parts, ':')), 1, 20)
    local entry = redis.call('GET', KEYS[1])
    if entry and string.sub(entry, 1, 20) == stamp then return entry end
    return stamp
    """,
)
_STAMP_LENGTH = 20


@cache
def _client() -> Any:
    return get_redis_connection("default")


@dataclass(frozen=True)
class Region:
    name: str
    ttl: int

    def generation(self, scope: object) -> str:
        return f"generation:{self.name}:{scope}"

    def fetch(
        self,
        key: object,
        load: Callable[[], Any],
        *,
        scopes: Sequence[object] = (),
        version: object = "",
    ) -> Any:
        """The cached value, or else what `load` returns, which must survive a trip through JSON."""
        entry_key = f"{self.name}:{key}"
        keys = [entry_key, *map(self.generation, scopes)]
        try:
            with guard(settings.CACHE_URL):
                found = _READ(keys, [str(version), random.getrandbits(60), self.ttl * 2], _client())
        except RedisUnavailable:
            self.count("unavailable")
            return load()
        if len(found) > _STAMP_LENGTH:
            self.count("hit")
            return orjson.loads(found[_STAMP_LENGTH:])
        self.count("miss")
        value = load()
        entry = found + orjson.dumps(value)
        with suppress(RedisUnavailable), guard(settings.CACHE_URL):
            _client().execute_command("SET", entry_key, entry, "EX", self.ttl)
        return value

    def count(self, result: str) -> None:
        _counter(self.name, result).inc()


@cache
def _counter(region: str, result: str) -> Counter:
    return READS.labels(region, result)


def evict(generations: Collection[str]) -> None:
    """Void every entry that depends on one of `generations`. Raises RedisUnavailable."""
    if generations:
        with guard(settings.CACHE_URL):
            _client().unlink(*generations)

"""Cache regions whose entries cannot outlive a change.

An entry is stored with a stamp: Redis's run id, the caller's version and the generations that it
depends on, all read before the database is. It is served only while its stamp is still current.
Evicting deletes a generation, so a refill that raced with the eviction is never served.
"""

import hashlib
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

from aroundu.core.redis import RedisUnavailable, guard
from aroundu.core.redis_lines import Lines

READS = Counter("aroundu_cache_reads", "Cache reads, by region and result.", ["region", "result"])

# KEYS: generations. ARGV: a value for those that are missing, and its lifetime.
_START_GENERATIONS = """
for _, key in ipairs(KEYS) do redis.call('SET', key, ARGV[1], 'NX', 'EX', ARGV[2]) end
return redis.call('MGET', unpack(KEYS))
"""
_STAMP_BYTES = 10


@cache
def _lines() -> Lines:
    return Lines(get_redis_connection("default"))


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
        awaits_eviction: Callable[[], bool] | None = None,
    ) -> Any:
        """The cached value, or else what `load` returns, which must survive a trip through JSON.

        `awaits_eviction` says whether a committed change has yet to evict this entry. Only a hit
        needs to ask.
        """
        keys = [f"{self.name}:{key}", *map(self.generation, scopes)]
        try:
            stamp, entry = self._read(keys, version)
            if entry and awaits_eviction:
                if awaits_eviction():
                    self.count("bypass")
                    return load()
                # The eviction may have landed between the two questions.
                stamp, entry = self._read(keys, version)
        except RedisUnavailable:
            self.count("unavailable")
            return load()
        if entry:
            self.count("hit")
            return orjson.loads(entry)
        self.count("miss")
        value = load()
        entry = stamp + orjson.dumps(value)
        with suppress(RedisUnavailable), guard(settings.CACHE_URL), _lines().take() as line:
            line.ask("SET", keys[0], entry, "EX", self.ttl)
        return value

    def _read(self, keys: list[str], version: object) -> tuple[bytes, bytes | None]:
        """The current stamp, and the entry if it bears that stamp."""
        with guard(settings.CACHE_URL), _lines().take() as line:
            stored, *generations = line.ask("MGET", *keys)
            if None in generations:
                fresh = random.getrandbits(60)
                generations = line.ask(
                    "EVAL", _START_GENERATIONS, len(generations), *keys[1:], fresh, self.ttl * 2
                )
            facts = b":".join([line.run_id, str(version).encode(), *generations])
        stamp = hashlib.blake2b(facts, digest_size=_STAMP_BYTES).hexdigest().encode()
        return stamp, stored[len(stamp) :] if stored and stored.startswith(stamp) else None

    def count(self, result: str) -> None:
        _counter(self.name, result).inc()


@cache
def _counter(region: str, result: str) -> Counter:
    return READS.labels(region, result)


def evict(generations: Collection[str]) -> None:
    """Void every entry that depends on one of `generations`. Raises RedisUnavailable."""
    if generations:
        with guard(settings.CACHE_URL), _lines().take() as line:
            line.ask("UNLINK", *generations)

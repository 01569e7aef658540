"""Cache regions whose entries cannot outlive a change.

An entry is stored with a stamp: the code's fingerprint, the epoch, the caller's version
and the generations that it depends on, all read before the database is. It is served only while its
stamp is still current. Evicting deletes a generation, so a refill that raced with the eviction is
never served.
"""

import hashlib
import random
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import orjson
from django.conf import settings
from prometheus_client import Counter

from aroundu.core.redis import RedisUnavailable, Script, client, guard, watermarks
from aroundu.core.redis.watermarks import NO_ADVANCE, NO_MARKS, Advance, Marks

READS = Counter("aroundu_cache_reads", "Cache reads, by region and result.", ["region", "result"])

MARKS_KEY = "cache:ledger"

# KEYS: the watermarks, an entry, and its generations.
# ARGV: a value for missing generations, its lifetime, and the marks.
_READ = Script(
    watermarks.LUA,
    """
    local epoch = ensure_epoch(KEYS[1], ARGV[3]) or ''
    local found = redis.call('MGET', unpack(KEYS, 2))
    for i = 2, #found do
      if not found[i] then
        redis.call('SET', KEYS[i + 1], ARGV[1], 'EX', ARGV[2])
        found[i] = ARGV[1]
      end
    end
    return {found[1], epoch, unpack(found, 2)}
    """,
)
# KEYS: the watermarks, and generations. ARGV: an advance.
_EVICT = Script(
    watermarks.LUA,
    """
    for i = 2, #KEYS do redis.call('UNLINK', KEYS[i]) end
    advance(KEYS[1], unpack(ARGV))
    """,
)
_STAMP_BYTES = 10


def _fingerprint_of_source() -> bytes:
    root = Path(__file__).parents[3]
    packages = ("aroundu", "config", "enrichment", "jobs")
    modules = sorted(path for package in packages for path in (root / package).rglob("*.py"))
    return hashlib.blake2b(b"".join(map(Path.read_bytes, modules)), digest_size=16).digest()


# Taken at start-up: later, the files may be those of an upgrade that this process is not running.
_CODE = _fingerprint_of_source()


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
        marks: Marks = NO_MARKS,
    ) -> Any:
        """The cached value, or else what `load` returns, which must survive a trip through JSON.

        An entry with `scopes` needs `marks`, to show that Redis has lost no eviction.
        """
        keys = [MARKS_KEY, f"{self.name}:{key}", *map(self.generation, scopes)]
        try:
            stamp, entry = self._read(keys, version, marks)
        except RedisUnavailable:
            self.count("unavailable")
            return load()
        if entry:
            self.count("hit")
            return orjson.loads(entry)
        self.count("miss")
        value = load()
        entry = stamp + orjson.dumps(value)
        with suppress(RedisUnavailable), guard(settings.CACHE_URL):
            client(settings.CACHE_URL).set(keys[1], entry, ex=self.ttl)
        return value

    def _read(self, keys: list[str], version: object, marks: Marks) -> tuple[bytes, bytes]:
        """The current stamp, and the entry if it bears that stamp."""
        arguments = random.getrandbits(60), self.ttl * 2, marks
        with guard(settings.CACHE_URL):
            stored, epoch, *generations = _READ(keys, arguments, url=settings.CACHE_URL)
        facts = b":".join([_CODE, str(version).encode(), epoch, *generations])
        stamp = hashlib.blake2b(facts, digest_size=_STAMP_BYTES).hexdigest().encode()
        return stamp, stored[len(stamp) :] if stored and stored.startswith(stamp) else b""

    def count(self, result: str) -> None:
        _counter(self.name, result).inc()


@cache
def _counter(region: str, result: str) -> Counter:
    return READS.labels(region, result)


def evict(generations: Collection[str], advance: Advance = NO_ADVANCE) -> None:
    """Void every entry that depends on one of `generations`. Raises RedisUnavailable."""
    with guard(settings.CACHE_URL):
        _EVICT([MARKS_KEY, *generations], advance, url=settings.CACHE_URL)

"""Limits on how often something may be done. A window opens at the first use and lasts a minute."""

import hashlib
import time

from django.conf import settings
from django.core.cache.backends.locmem import LocMemCache

from aroundu.core import sql
from aroundu.core.errors import TooManyRequests
from aroundu.core.redis import RedisUnavailable, Script, guard

WINDOW_SECONDS = 60

_COUNT = Script("""
local used = redis.call('INCR', KEYS[1])
if used == 1 then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
return {used, redis.call('TTL', KEYS[1])}
""")

_COUNT_DURABLY = """
    INSERT INTO rate_counters AS counter (key, used, resets_at)
    VALUES (%(key)s, 1, now() + make_interval(secs => %(window)s))
    ON CONFLICT (key) DO UPDATE SET
        used = CASE WHEN counter.resets_at <= now() THEN 1 ELSE counter.used + 1 END,
        resets_at = CASE WHEN counter.resets_at <= now() THEN excluded.resets_at
                         ELSE counter.resets_at END
    RETURNING used, ceil(extract(epoch FROM resets_at - now()))::int
"""

_in_this_process = LocMemCache("rate-limits", {"OPTIONS": {"MAX_ENTRIES": 20_000}})


def spend(scope: str, who: object) -> None:
    """Count one use in Redis or, while that is away, in this process."""
    if not settings.AROUNDU_THROTTLE:
        return
    key = f"rate:{scope}:{who}"
    try:
        with guard():
            used, resets_in = _COUNT([key], [WINDOW_SECONDS])
    except RedisUnavailable:
        used, resets_at = _in_this_process.get(key, (0, time.time() + WINDOW_SECONDS))
        used, resets_in = used + 1, resets_at - time.time()
        _in_this_process.set(key, (used, resets_at), timeout=resets_in)
    _enforce(scope, used, resets_in)


def spend_durably(scope: str, who: str) -> None:
    """Count one use in PostgreSQL, for limits that protect passwords and so must never lapse.

    Call it outside `atomic()`, where a refusal that follows would roll the count back.
    """
    if not settings.AROUNDU_THROTTLE:
        return
    key = hashlib.sha256(f"{scope}:{who}".encode()).hexdigest()
    [(used, resets_in)] = sql.planned(_COUNT_DURABLY, {"key": key, "window": WINDOW_SECONDS})
    _enforce(scope, used, resets_in)


def _enforce(scope: str, used: int, resets_in: float) -> None:
    limit = settings.RATE_LIMITS[scope]
    if used > limit:
        wait = max(1, round(resets_in))
        refusal = TooManyRequests(
            "throttled", f"The limit is {limit} requests a minute. Try again in {wait} s."
        )
        refusal.retry_after = wait
        raise refusal

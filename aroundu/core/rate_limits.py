"""Limits on how often something may be done. A window opens at the first use.

A new limit is a number in `settings.RATE_LIMITS` and a line in `SCOPES`.
"""

import hashlib
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from django.conf import settings
from django.core.cache.backends.locmem import LocMemCache

from aroundu.core.errors import TooManyRequests
from aroundu.core.languages import t, tn
from aroundu.core.postgres import sql
from aroundu.core.redis import RedisUnavailable, Script, guard

MINUTE, HOUR, DAY = 60, 3600, 86_400


class Excess(NamedTuple):
    limit: int
    window: int
    cost: int
    left: int


def _too_many_requests(excess: Excess) -> str:
    limit = excess.limit
    return {
        MINUTE: tn(
            "The limit is {count} request a minute.",
            "The limit is {count} requests a minute.",
            limit,
        ),
        HOUR: tn(
            "The limit is {count} request an hour.", "The limit is {count} requests an hour.", limit
        ),
        DAY: tn(
            "The limit is {count} request a day.", "The limit is {count} requests a day.", limit
        ),
    }.get(excess.window) or t("There have been too many requests.")


@dataclass(frozen=True, kw_only=True)
class Scope:
    window: int = MINUTE
    # In PostgreSQL, for a limit that must never lapse. Otherwise in Redis, or in this process
    # while Redis is away.
    durable: bool = False
    code: str = "throttled"
    # States the limit. How long to wait follows it, unless `tells_wait` is off.
    refusal: Callable[[Excess], str] = _too_many_requests
    tells_wait: bool = True


SCOPES = {
    "address": Scope(durable=True),
    "disputes": Scope(window=HOUR),
    "edits": Scope(),
    "email": Scope(window=HOUR, durable=True),
    "export": Scope(window=HOUR, durable=True),
    "blocks": Scope(),
    "browsing": Scope(),
    "feed": Scope(),
    "inbox": Scope(
        window=DAY,
        durable=True,
        refusal=lambda excess: tn(
            "This address may be sent {count} link a day.",
            "This address may be sent {count} links a day.",
            excess.limit,
        ),
    ),
    "invitations": Scope(
        window=HOUR,
        refusal=lambda excess: tn(
            "The limit is {count} invitation an hour.",
            "The limit is {count} invitations an hour.",
            excess.limit,
        ),
    ),
    "login": Scope(durable=True),
    "map": Scope(),
    "payments": Scope(),
    "messages": Scope(
        refusal=lambda excess: tn(
            "The limit is {count} message a minute.",
            "The limit is {count} messages a minute.",
            excess.limit,
        )
    ),
    "notices": Scope(window=HOUR, durable=True),
    "receipts": Scope(window=DAY, durable=True),
    "receipts to an inbox": Scope(window=DAY, durable=True),
    "other": Scope(),
    "photo views": Scope(),
    "photos": Scope(
        window=HOUR,
        refusal=lambda excess: tn(
            "The limit is {count} photo an hour.",
            "The limit is {count} photos an hour.",
            excess.limit,
        ),
    ),
    "pushes": Scope(window=HOUR),
    "posting": Scope(),
    "registrations": Scope(window=HOUR, durable=True),
    "reports": Scope(window=HOUR),
    "reviews": Scope(),
    "reset mail": Scope(window=HOUR, durable=True),
    "unproven webhooks": Scope(window=HOUR, durable=True),
}

# What was used before, and the seconds that the window has left. None if the cost was counted.
Shortfall = tuple[int, float] | None

_COUNT = Script("""
local used = tonumber(redis.call('GET', KEYS[1]) or 0)
if used + ARGV[2] > tonumber(ARGV[3]) then
  return {used, used == 0 and tonumber(ARGV[1]) or redis.call('TTL', KEYS[1])}
end
redis.call('INCRBY', KEYS[1], ARGV[2])
if used == 0 then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
""")

_COUNT_DURABLY = """
    INSERT INTO rate_counters AS counter (key, used, resets_at)
    SELECT %(key)s, %(cost)s, now() + make_interval(secs => %(window)s)
    WHERE %(cost)s <= %(limit)s
    ON CONFLICT (key) DO UPDATE SET
        used = excluded.used + CASE WHEN counter.resets_at <= now() THEN 0 ELSE counter.used END,
        resets_at = CASE WHEN counter.resets_at <= now() THEN excluded.resets_at
                         ELSE counter.resets_at END
    WHERE counter.resets_at <= now() OR counter.used + excluded.used <= %(limit)s
    RETURNING used
"""
_USED_DURABLY = """
    SELECT used, ceil(extract(epoch FROM resets_at - clock_timestamp()))::int
    FROM rate_counters WHERE key = %s AND resets_at > now()
"""

_in_this_process = LocMemCache("rate-limits", {"OPTIONS": {"MAX_ENTRIES": 20_000}})


def spend(scope: str, who: object, cost: int = 1, *, limit: int | None = None) -> None:
    """Count `cost` uses, or count none and raise `TooManyRequests`.

    `limit` is for a scope whose limit depends on the call. A durable count is part of the caller's
    transaction, so count a guess outside `atomic()`, where a refusal would roll it back.
    """
    if not settings.AROUNDU_THROTTLE:
        return
    rules = SCOPES.get(scope) or Scope()
    limit = settings.RATE_LIMITS[scope] if limit is None else limit
    count = _count_durably if rules.durable else _count_in_redis
    if shortfall := count(f"{scope}:{who}", rules.window, cost, limit):
        used, resets_in = shortfall
        wait = max(1, round(resets_in))
        detail = rules.refusal(Excess(limit, rules.window, cost, left=max(0, limit - used)))
        if rules.tells_wait:
            detail = " ".join([detail, t("Try again in {seconds} s.", seconds=wait)])
        refusal = TooManyRequests(rules.code, detail)
        refusal.retry_after = wait
        raise refusal


def try_to_spend(scope: str, who: object) -> bool:
    """As `spend`, for what is left undone in silence."""
    try:
        spend(scope, who)
    except TooManyRequests:
        return False
    return True


def refund(scope: str, who: object) -> None:
    """Take back one use that came to nothing."""
    spend(scope, who, -1)


def _count_in_redis(name: str, window: int, cost: int, limit: int) -> Shortfall:
    key = f"rate:{name}"
    try:
        with guard():
            return _COUNT([key], [window, cost, limit])
    except RedisUnavailable:
        used, resets_at = _in_this_process.get(key, (0, time.time() + window))
    resets_in = resets_at - time.time()
    if used + cost > limit:
        return used, resets_in
    _in_this_process.set(key, (used + cost, resets_at), timeout=resets_in)
    return None


def _count_durably(name: str, window: int, cost: int, limit: int) -> Shortfall:
    key = hashlib.sha256(name.encode()).hexdigest()
    if sql.planned(_COUNT_DURABLY, {"key": key, "window": window, "cost": cost, "limit": limit}):
        return None
    return next(iter(sql.planned(_USED_DURABLY, [key])), (0, window))

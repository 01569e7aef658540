"""The Redis keys: each place's result and its lock. Nothing here fails when Redis does."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID

import orjson
from django.conf import settings
from django.utils import timezone

from aroundu.core.postgres import sql
from aroundu.core.redis import RedisUnavailable, Script, guard, store
from enrichment.lookups import answers
from enrichment.models import Lookup, Status
from enrichment.providers import Provider

MAX_LOCK_SECONDS = 60

_LEADING = """
SELECT DISTINCT ON (place_id) place_id, status, url, settled_at, expires_at FROM lookups
WHERE provider = %s AND place_id = ANY(%s::text[]) AND status <> 'PENDING' AND NOT private
  AND (expires_at IS NULL OR expires_at > %s)
ORDER BY place_id, official DESC, status = 'FOUND' DESC, id
"""
_HOLD = Script("""
local owner = redis.call('GET', KEYS[1])
if owner and owner ~= ARGV[1] then
  if redis.call('PTTL', KEYS[1]) == -1 then redis.call('PEXPIRE', KEYS[1], ARGV[2]) end
  return 0
end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return 1
""")
_RELEASE = Script("""
if redis.call('GET', KEYS[1]) == ARGV[1] then return redis.call('DEL', KEYS[1]) end
return 0
""")


@dataclass(frozen=True)
class Stored:
    url: str
    updated_at: datetime
    expires_at: datetime


def result_key(provider: str, place_id: str) -> str:
    return f"provider:{provider}:{place_id}"


def lock_key(provider: str, place_id: str) -> str:
    return f"provider:{provider}:lock:{place_id}"


def hold_lock(lookup: Lookup, owner: UUID, seconds: float) -> bool:
    """Take or extend the lock. Without Redis this succeeds: the claim in PostgreSQL suffices."""
    milliseconds = int(min(seconds, MAX_LOCK_SECONDS) * 1000)
    key = lock_key(lookup.provider, lookup.place_id)
    try:
        with guard():
            return bool(_HOLD(keys=[key], args=[str(owner), milliseconds]))
    except RedisUnavailable:
        return True


def release_lock(lookup: Lookup, owner: UUID) -> None:
    with suppress(RedisUnavailable), guard():
        _RELEASE(keys=[lock_key(lookup.provider, lookup.place_id)], args=[str(owner)])


def read(provider: Provider, place_ids: Collection[str]) -> dict[str, Stored]:
    """The well-formed results that Redis holds for these places."""
    pipeline = store().pipeline(transaction=False)
    for place_id in place_ids:
        pipeline.get(result_key(provider.name, place_id))
        pipeline.pttl(result_key(provider.name, place_id))
    try:
        with guard():
            replies = pipeline.execute(raise_on_error=False)
    except RedisUnavailable:
        return {}
    return {
        place_id: stored
        for place_id, value, ttl in zip(place_ids, replies[::2], replies[1::2], strict=True)
        if value and (stored := _parse(provider, value, ttl))
    }


def mirror(provider: str, place_ids: Collection[str]) -> None:
    """Make these places' keys say what PostgreSQL says.

    A place has one key but may have several lookups. The key shows the imported place's, else the
    oldest that found a link, so a later caller's wrong name cannot change it.
    """
    now = timezone.now()
    leading = sql.prepared(_LEADING, [provider, list(place_ids), now])
    pipeline = store().pipeline(transaction=False)
    unanswered = set(place_ids)
    for place_id, status, url, settled_at, expires_at in leading:
        unanswered.discard(place_id)
        seconds = (expires_at - now).total_seconds() if expires_at else settings.WOLT_FOUND_TTL
        value = orjson.dumps(answers.settled(status, url, settled_at))
        pipeline.set(result_key(provider, place_id), value, px=max(1, int(seconds * 1000)))
    for place_id in unanswered:
        pipeline.delete(result_key(provider, place_id))
    with suppress(RedisUnavailable), guard():
        pipeline.execute()


def _parse(provider: Provider, value: bytes, ttl_milliseconds: int) -> Stored | None:
    now = timezone.now()
    try:
        fields = orjson.loads(value)
        url = provider.venue_url(fields["url"]) if isinstance(fields["url"], str) else None
        if fields["status"] != (Status.FOUND if url else Status.NOT_FOUND):
            return None
        updated_at = min(datetime.fromisoformat(fields["updatedAt"]), now)
    except (ValueError, TypeError, KeyError):
        return None
    seconds = settings.WOLT_FOUND_TTL if url else settings.WOLT_NOT_FOUND_TTL
    if ttl_milliseconds >= 0:
        seconds = min(seconds, ttl_milliseconds / 1000)
    return Stored(url or "", updated_at, now + timedelta(seconds=seconds))

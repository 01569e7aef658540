"""PostgreSQL's record of how far Redis must have come. See `aroundu.core.redis.watermarks`.

One watermark would not do. After Redis had lost a change, other syncs could raise the watermark
past it before that change's sync had committed. So there are several shards. A sync has one to
itself until it commits, and checks the shard's watermark before raising it.
"""

from aroundu.core.postgres import replicas, sql
from aroundu.core.redis.watermarks import Marks

SHARDS = 16

# The era ends with any start of PostgreSQL, a promotion or the restore of a dump, as each of these
# can undo commits that Redis has seen.
ERA = f"concat({replicas.STARTED}, '/', 'geo_sync_marks'::regclass::oid)"
SQL = f"""(
    SELECT concat({ERA}, string_agg(concat(' ', shard, ':', level), '' ORDER BY shard))
    FROM geo_sync_marks
)"""

_LOCKS = "hashtext('geo sync shard')"
# The lowest shard that is free, so that readers have few to check. If all are taken, it waits.
TAKE_SHARD = f"""coalesce(
    (SELECT shard FROM generate_series(0, {SHARDS - 1}) shard
     WHERE pg_try_advisory_xact_lock({_LOCKS}, shard) LIMIT 1),
    (SELECT shard FROM mod(pg_backend_pid(), {SHARDS}) shard,
                       pg_advisory_xact_lock({_LOCKS}, shard))
)"""
# For a transaction that had written nothing when it took `held.shard`, whose id is then above the
# watermark. It must commit only once both the index and the cache have that level.
RAISE = """
    INSERT INTO geo_sync_marks (shard, level)
    SELECT shard, txid_current() FROM held WHERE shard IS NOT NULL
    ON CONFLICT (shard) DO UPDATE SET level = excluded.level RETURNING shard, level
"""


def read() -> Marks:
    return sql.prepared(f"SELECT {SQL}")[0][0]


def as_on_the_primary(marks: Marks, source: replicas.Source) -> Marks:
    """A replica has a start time of its own, which is no part of the era."""
    return f"{source.position.started}/{marks.partition('/')[2]}" if source.position else marks

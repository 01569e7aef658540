"""PostgreSQL's record of how far Redis must have come. See `aroundu.core.redis.ledger`.

One counter would not do. After a step back, other syncs could raise it past a lost change before
that change's sync had committed. So a sync has a lane to itself until it commits, and only a sync
that has checked a lane's mark raises that lane.
"""

from aroundu.core.postgres import replicas, sql
from aroundu.core.redis.ledger import Marks, Ticket

LANES = 16

# The era ends with any start of PostgreSQL, a promotion or the restore of a dump, as each of these
# can undo commits that Redis has seen.
SQL = f"""(
    SELECT concat({replicas.STARTED}, '/',
                  'geo_sync_marks'::regclass::oid, string_agg(concat(' ', lane, ':', ticket), ''))
    FROM geo_sync_marks
)"""

_LOCKS = "hashtext('geo sync lane')"
# The lowest lane that is free, so that readers have few to check. If all are taken, it waits.
_TAKE_LANE = f"""
    SELECT lane::text, txid_current()::text FROM coalesce(
        (SELECT lane FROM generate_series(0, {LANES - 1}) lane
         WHERE pg_try_advisory_xact_lock({_LOCKS}, lane) LIMIT 1),
        (SELECT lane FROM mod(pg_backend_pid(), {LANES}) lane,
                          pg_advisory_xact_lock({_LOCKS}, lane))
    ) lane
"""
_RECORD = """
    INSERT INTO geo_sync_marks (lane, ticket) VALUES (%s::smallint, %s::bigint)
    ON CONFLICT (lane) DO UPDATE SET ticket = excluded.ticket RETURNING lane
"""


def read() -> Marks:
    return sql.prepared(f"SELECT {SQL}")[0][0]


def in_era_of(primary: replicas.Position, replicas_marks: Marks) -> Marks:
    """A replica has a start time of its own."""
    return f"{primary.started}/{replicas_marks.partition('/')[2]}"


def take_ticket() -> Ticket:
    """In a transaction that has written nothing: its id is then above all the lane's tickets."""
    [(lane, number)] = sql.prepared(_TAKE_LANE)
    # A statement of its own, which sees what the lane's last holder committed.
    return Ticket(read(), lane, number)


def record(ticket: Ticket) -> None:
    """Once both the index and the cache have signed it."""
    sql.prepared(_RECORD, [ticket.lane, ticket.number])

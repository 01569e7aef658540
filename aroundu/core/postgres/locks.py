"""Advisory locks, by name. PostgreSQL frees them if the process dies."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from typing import Any

import psycopg
from django.db import connections

from aroundu.core.postgres import sql

# Two-part keys never clash with the one-part keys that geo syncs take for jobs.
KEY = "hashtext(%s::text), 0"


def hold(name: str, *, shared: bool = False) -> None:
    """Wait for the lock, and keep it until this transaction ends. Many can share it."""
    function = "pg_advisory_xact_lock_shared" if shared else "pg_advisory_xact_lock"
    sql.planned(f"SELECT {function}({KEY})", [name])


def hold_within(whole: str, part: str) -> None:
    """Share the lock of the whole, and then `hold` that of one part of it."""
    both = f"SELECT pg_advisory_xact_lock_shared({KEY}); SELECT pg_advisory_xact_lock({KEY})"
    sql.planned(both, [whole, part])


def hold_and_read(name: str, query: str, params: Sequence[Any]) -> list[Any]:
    """`hold`, and in the same round trip a query that sees what the last holder committed."""
    return sql.planned(f"SELECT pg_advisory_xact_lock({KEY}); {query}", [name, *params])


def try_to_hold(name: str) -> bool:
    """As `hold`, but gives False at once if someone else has the lock."""
    return sql.planned(f"SELECT pg_try_advisory_xact_lock({KEY})", [name])[0][0]


@contextmanager
def alone(name: str, *, wait: bool = False) -> Iterator[bool]:
    """For work that spans transactions. Gives whether the caller has the lock.

    A pooler may share a session, but never a transaction. So the lock belongs to a transaction on
    a connection of its own, which has no snapshot and so holds back no vacuum.
    """
    attempt = "true FROM pg_advisory_xact_lock" if wait else "pg_try_advisory_xact_lock"
    database: Any = connections["default"]
    with closing(database.connect_apart()) as holder:
        holder.autocommit = False
        with database.wrap_database_errors:
            holder.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
            [(acquired,)] = holder.execute(f"SELECT {attempt}({KEY})", [name])
        try:
            yield acquired
        finally:
            # Closing would free it too, but only some time after this has returned.
            with suppress(psycopg.Error):
                holder.rollback()

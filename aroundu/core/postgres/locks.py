"""Advisory locks, by name. PostgreSQL frees them if the process dies."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import Error as DatabaseError

from aroundu.core.postgres import sql

# Two-part keys never clash with the one-part keys that geo syncs take for jobs.
KEY = "hashtext(%s::text), 0"


def hold(name: str) -> None:
    """Wait for the lock, and keep it until this transaction ends."""
    sql.planned(f"SELECT pg_advisory_xact_lock({KEY})", [name])


def try_to_hold(name: str) -> bool:
    """As `hold`, but gives False at once if someone else has the lock."""
    return sql.planned(f"SELECT pg_try_advisory_xact_lock({KEY})", [name])[0][0]


@contextmanager
def alone(name: str, *, wait: bool = False) -> Iterator[bool]:
    """For work that spans transactions. Gives whether the caller has the lock."""
    attempt = "true FROM pg_advisory_lock" if wait else "pg_try_advisory_lock"
    [(acquired,)] = sql.planned(f"SELECT {attempt}({KEY})", [name])
    try:
        yield acquired
    finally:
        if acquired:
            with suppress(DatabaseError):
                sql.planned(f"SELECT pg_advisory_unlock({KEY})", [name])

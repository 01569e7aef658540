"""Work that one process does at a time."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import Error as DatabaseError

from aroundu.core import sql

# Two-part advisory keys never clash with the jobs' one-part keys.
_KEY = "hashtext(%s::text), 0"


@contextmanager
def alone(name: str, *, wait: bool = False) -> Iterator[bool]:
    """Gives whether the caller has the turn. PostgreSQL frees it if the process dies."""
    attempt = "true FROM pg_advisory_lock" if wait else "pg_try_advisory_lock"
    [(acquired,)] = sql.planned(f"SELECT {attempt}({_KEY})", [name])
    try:
        yield acquired
    finally:
        if acquired:
            with suppress(DatabaseError):
                sql.planned(f"SELECT pg_advisory_unlock({_KEY})", [name])

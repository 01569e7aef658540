"""Hand-written SQL on Django's connection, or on a replica's."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import psycopg
from django.db import connections

from aroundu.core.postgres.sessions import Session

Params = Mapping[str, Any] | Sequence[Any]

_replica: ContextVar[Session | None] = ContextVar("replica", default=None)


@contextmanager
def sent_to(replica: Session | None) -> Iterator[None]:
    """None is the primary. A replica's errors are psycopg's, and not Django's."""
    token = _replica.set(replica)
    try:
        yield
    finally:
        _replica.reset(token)


def prepared(statement: str, params: Params = ()) -> list[Any]:
    """Run a statement that is planned once per connection. For the few that every request runs."""
    if replica := _replica.get():
        return _preparing_cursor(replica).execute(statement, params).fetchall()
    database = connections["default"]
    database.ensure_connection()
    with database.wrap_database_errors:
        preparing = _preparing_cursor(database.connection)
    wrap = database.make_debug_cursor if database.queries_logged else database.make_cursor
    with wrap(preparing) as cursor:
        cursor.execute(statement, params)
        return cursor.fetchall()


def _preparing_cursor(session: Session) -> Any:
    # Django's own cursors bind on the client, and so cannot prepare. Nor can a shared session.
    return session.cursor() if session.is_shared else psycopg.Cursor(session)


def planned(statement: str, params: Params = ()) -> list[Any]:
    """Run a statement that is planned afresh, for the values given."""
    if replica := _replica.get():
        return replica.execute(statement, params).fetchall()
    with connections["default"].cursor() as cursor:
        cursor.execute(statement, params)
        return cursor.fetchall() if cursor.description is not None else []


def id_array(ids: Iterable[int]) -> str:
    """An array literal, to be cast in SQL: psycopg adapts a list several times more slowly."""
    return "{" + ",".join(map(str, ids)) + "}"

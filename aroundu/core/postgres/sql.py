"""Hand-written SQL on Django's connection."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import psycopg
from django.db import connections

Params = Mapping[str, Any] | Sequence[Any]


def prepared(statement: str, params: Params = ()) -> list[Any]:
    """Run a statement that is planned once per connection. For the few that every request runs."""
    database = connections["default"]
    database.ensure_connection()
    with database.wrap_database_errors:
        # Django's own cursors bind on the client, and so cannot prepare.
        binding_on_server: Any = psycopg.Cursor(database.connection)
    wrap = database.make_debug_cursor if database.queries_logged else database.make_cursor
    with wrap(binding_on_server) as cursor:
        cursor.execute(statement, params)
        return cursor.fetchall()


def planned(statement: str, params: Params = ()) -> list[Any]:
    """Run a statement that is planned afresh, for the values given."""
    with connections["default"].cursor() as cursor:
        cursor.execute(statement, params)
        return cursor.fetchall() if cursor.description is not None else []


def id_array(ids: Iterable[int]) -> str:
    """An array literal, to be cast in SQL: psycopg adapts a list several times more slowly."""
    return "{" + ",".join(map(str, ids)) + "}"

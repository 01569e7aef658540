"""Hand-written SQL on Django's connection."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import psycopg
from django.db import connections

Params = Mapping[str, Any] | Sequence[Any]

_MOST_KEPT_CURSORS = 50


def prepared(statement: str, params: Params = ()) -> list[Any]:
    """Run a statement that is planned once per connection. For the few that every request runs."""
    database = connections["default"]
    database.ensure_connection()
    with database.wrap_database_errors:
        statement, cursor = _cursor_for(database.connection, statement)
    wrap = database.make_debug_cursor if database.queries_logged else database.make_cursor
    wrap(cursor).execute(statement, params)
    return cursor.fetchall()


def _cursor_for(connection: psycopg.Connection, statement: str) -> tuple[str, Any]:
    """A cursor keeps its adapters while it is given the very same string, so both are kept."""
    kept = vars(connection).setdefault("kept_cursors", {})
    if statement not in kept:
        if len(kept) == _MOST_KEPT_CURSORS:
            kept.clear()
        kept[statement] = statement, psycopg.Cursor(connection)
    return kept[statement]


def planned(statement: str, params: Params = ()) -> list[Any]:
    """Run a statement that is planned afresh, for the values given."""
    with connections["default"].cursor() as cursor:
        cursor.execute(statement, params)
        return cursor.fetchall() if cursor.description is not None else []


def id_array(ids: Iterable[int]) -> str:
    """An array literal, to be cast in SQL: psycopg adapts a list several times more slowly."""
    return "{" + ",".join(map(str, ids)) + "}"

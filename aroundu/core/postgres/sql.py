"""Hand-written SQL on Django's connections. `using` is a database alias, as in the ORM."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import orjson
from django.db import DEFAULT_DB_ALIAS, connections

Params = Mapping[str, Any] | Sequence[Any]


def prepared(statement: str, params: Params = (), *, using: str = DEFAULT_DB_ALIAS) -> list[Any]:
    """Run a statement that is planned once per connection. For the few that every request runs."""
    database = connections[using]
    database.ensure_connection()
    with database.wrap_database_errors:
        preparing = database.connection.preparing_cursor()
    wrap = database.make_debug_cursor if database.queries_logged else database.make_cursor
    with wrap(preparing) as cursor:
        cursor.execute(statement, params)
        return cursor.fetchall()


def planned(statement: str, params: Params = (), *, using: str = DEFAULT_DB_ALIAS) -> list[Any]:
    """Run a statement that is planned afresh, for these values. Of several, the last answers."""
    with connections[using].cursor() as cursor:
        cursor.execute(statement, params)
        while cursor.nextset():
            pass
        return cursor.fetchall() if cursor.description is not None else []


def id_array(ids: Iterable[int]) -> str:
    """An array literal, to be cast in SQL: psycopg adapts a list several times more slowly."""
    return "{" + ",".join(map(str, ids)) + "}"


def id_or_null(pk: int) -> int | None:
    """For an id from a URL. One that is too large for a bigint matches no row."""
    return pk if pk < 2**63 else None


def records(rows: Iterable[Any]) -> str:
    """Named tuples as one parameter, for `json_to_recordset`."""
    return orjson.dumps([row._asdict() for row in rows], default=str).decode()

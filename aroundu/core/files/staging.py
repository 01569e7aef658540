"""Copies a file's rows into a temporary table, where SQL can check and apply them as a set."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django.db.backends.utils import CursorWrapper

from aroundu.core.files.problems import MAX_PROBLEMS, Problems, quoted
from aroundu.core.files.reader import Table

# Statistics are read from a sample of this many hundreds of rows; joins need no more.
_STATISTICS_TARGET = 10


def stage(
    cursor: CursorWrapper, name: str, types: Mapping[str, str], rows: Iterable[Sequence[Any]]
) -> int:
    """Fill the table `name` (file_row, *types) until the transaction ends; return its size."""
    columns = ", ".join(f"{column} {sql_type}" for column, sql_type in types.items())
    cursor.execute("SET LOCAL statement_timeout = 0")
    cursor.execute(f"DROP TABLE IF EXISTS pg_temp.{name}")
    cursor.execute(f"CREATE TEMPORARY TABLE {name} (file_row integer, {columns}) ON COMMIT DROP")
    count = 0
    with cursor.db.wrap_database_errors, cursor.copy(f"COPY {name} FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)
            count += 1
    cursor.execute(f"SET LOCAL default_statistics_target = {_STATISTICS_TARGET}")
    cursor.execute(f"ANALYZE {name}")
    return count


def mend_whole_ids(cursor: CursorWrapper, name: str, column: str, table: Table, known: str) -> None:
    """Read the id `101.0` as `101`, as data tools write whole numbers so in a column with gaps.

    It stays if it is among those that the query `known` gives, or is a string in JSON. An export
    writes ids as they are, so there it changes only to one that is known.
    """
    if not table.header.line:
        return
    whole = f"substring({name}.{column} FROM '^-?[0-9]+')"
    is_known = f"EXISTS (SELECT FROM ({known}) known (id) WHERE known.id = "
    cursor.execute(
        f"UPDATE {name} SET {column} = {whole} "
        f"WHERE {column} ~ '^-?(0|[1-9][0-9]*)[.]0+$' AND NOT {is_known} {name}.{column})"
        + (f" AND {is_known} {whole})" if table.is_export else "")
    )


def report_repeats(cursor: CursorWrapper, name: str, column: str, problems: Problems) -> int:
    """Take out and report each row that repeats an earlier one's `column`; return how many."""
    cursor.execute(
        f"""
        SELECT file_row, first_row, value FROM (
            SELECT file_row, {column} AS value,
                   min(file_row) OVER (PARTITION BY {column} COLLATE "C") AS first_row
            FROM {name} WHERE {column} IS NOT NULL
        ) AS numbered
        WHERE file_row > first_row ORDER BY file_row LIMIT {row_limit(problems)}
        """
    )
    repeats = cursor.fetchall()
    for row, first_row, value in repeats:
        message = f"{quoted(value)} is also in {problems.unit} {first_row}. Keep one."
        problems.add(row, message, column=column)
    if rows := [row for row, _, _ in repeats]:
        cursor.execute(f"DELETE FROM {name} WHERE file_row IN (SELECT unnest(%s::int[]))", [rows])
    return len(rows)


def row_limit(problems: Problems) -> str:
    """SQL's LIMIT for a search for bad rows: to skip them takes all, to refuse the file a few."""
    return "ALL" if problems.skip else str(MAX_PROBLEMS)

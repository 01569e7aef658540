"""Imports places and catalog venues from files. A bad file changes nothing."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from django.db import connection, transaction
from django.db.models import Model

from aroundu.core.files import Progress, Table, no_progress, staging
from enrichment import providers
from enrichment.catalog import columns, records
from enrichment.models import CatalogVenue, ImportedPlace

BATCH_SIZE = 2000


@dataclass(frozen=True)
class Imported:
    created: int
    updated: int
    unchanged: int
    repeated: int
    providers: frozenset[str] = frozenset()


def import_places(
    *, table: Table, dry_run: bool = False, progress: Progress = no_progress
) -> Imported:
    with transaction.atomic(), connection.cursor() as cursor:
        rows = columns.place_rows(table, progress)
        staged = staging.stage(cursor, "incoming", _sql_types(ImportedPlace, table), rows)
        if table.has("place_id"):
            known_ids = f"SELECT place_id FROM {ImportedPlace._meta.db_table}"
            staging.mend_whole_ids(cursor, "incoming", "place_id", table, known_ids)
            staged -= staging.report_repeats(cursor, "incoming", "place_id", table.problems)
        table.problems.raise_if_any()
        return _apply(
            ImportedPlace, "place_id", records.save_places, table, staged, dry_run, progress
        )


def import_venues(
    *, table: Table, dry_run: bool = False, progress: Progress = no_progress
) -> Imported:
    """Many links lead to one venue, so a repeated venue is no error: its last row counts."""
    with transaction.atomic(), connection.cursor() as cursor:
        names: set[str] = set()
        rows = _keyed(columns.located_rows(table, progress), names)
        types = _sql_types(CatalogVenue, table) | {"key": "text"}
        staged = staging.stage(cursor, "incoming", types, rows)
        table.problems.raise_if_any()
        done = _apply(CatalogVenue, "key", records.save_venues, table, staged, dry_run, progress)
        return replace(done, providers=frozenset(names))


def _keyed(rows: Iterable[list[Any]], names: set[str]) -> Iterator[list[Any]]:
    """Each row with its venue's key at the end. Its provider is added to `names`."""
    for row in rows:
        found = providers.of_url(row[1])
        assert found
        provider, page = found
        names.add(provider.name)
        yield [*row, provider.key(page)]


def _sql_types(model: type[Model], table: Table) -> dict[str, str]:
    fields = {field.name: field for field in model._meta.fields}
    return {column.name: str(fields[column.name].db_type(connection)) for column in table.columns}


def _apply(
    model: type[Model],
    key: str,
    save: Callable[[list[Any]], object],
    table: Table,
    staged: int,
    dry_run: bool,
    progress: Progress,
) -> Imported:
    names = [column.name for column in table.columns]
    created = updated = unchanged = 0
    with connection.chunked_cursor() as cursor:
        cursor.execute(_comparison(model, key, table))
        while batch := cursor.fetchmany(BATCH_SIZE):
            changed = [
                model(**dict(zip(names, values, strict=True)))
                for _, differs, *values in batch
                if differs
            ]
            new = sum(is_new for is_new, *_ in batch)
            created += new
            updated += len(changed) - new
            unchanged += len(batch) - len(changed)
            if changed and not dry_run:
                save(changed)
            progress("Saving", created + updated + unchanged, staged)
    return Imported(created, updated, unchanged, repeated=staged - created - updated - unchanged)


def _comparison(model: type[Model], key: str, table: Table) -> str:
    """SQL for each key's last row: whether it is new, whether it differs, and its values.

    A column that the file lacks keeps its stored value.
    """
    names = [column.name for column in table.columns]
    stored = ", ".join(f"stored.{name}" for name in names)
    wanted = ", ".join(
        f"incoming.{name}" if table.has(name) else f"coalesce(stored.{name}, incoming.{name})"
        for name in names
    )
    return f"""
        SELECT stored.id IS NULL, ({wanted}) IS DISTINCT FROM ({stored}), {wanted}
        FROM (SELECT DISTINCT ON ({key}) * FROM incoming ORDER BY {key}, file_row DESC) AS incoming
        LEFT JOIN {model._meta.db_table} AS stored USING ({key})
        ORDER BY incoming.file_row
    """

"""Imports places and catalog venues from files. A bad file changes nothing."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import ValidationError
from django.db import connection, transaction
from django.db.models import Model

from aroundu.core import files
from aroundu.core.files import BadValue, Column, Progress, Table, no_progress, quoted, staging
from enrichment.catalog import records
from enrichment.models import CatalogVenue, ImportedPlace
from enrichment.models.lookup import PLACE_ID_RULE, validate_place_id
from enrichment.providers.wolt.urls import venue_url

BATCH_SIZE = 2000

_identifier = files.identifier(255)


def _place_id(cell: str) -> str:
    place_id = _identifier(cell)
    try:
        validate_place_id(place_id)
    except ValidationError:
        raise BadValue(f"{quoted(cell)} is not a place id. {PLACE_ID_RULE}") from None
    return place_id


def _venue_url(cell: str) -> str:
    if url := venue_url(cell):
        return url
    raise BadValue(
        f"{quoted(cell)} is not a venue's page. It must look like "
        "https://wolt.com/en/isr/tel-aviv/restaurant/NAME, or the same with /venue/."
    )


def _text(model: type[Model], name: str, *, required: bool = False) -> Column:
    max_length = model._meta.get_field(name).max_length  # type: ignore[union-attr]
    assert max_length
    return Column(name, files.text(max_length), required=required, default="")


_POSITION = (
    Column("latitude", files.coordinate(90), aliases=("lat",)),
    Column("longitude", files.coordinate(180), aliases=("lng", "lon")),
)
PLACE_COLUMNS = (
    Column("place_id", _place_id, required=True),
    _text(ImportedPlace, "name", required=True),
    _text(ImportedPlace, "city", required=True),
    _text(ImportedPlace, "country"),
    _text(ImportedPlace, "address"),
    *_POSITION,
)
VENUE_COLUMNS = (
    Column("url", _venue_url, required=True),
    _text(CatalogVenue, "name", required=True),
    _text(CatalogVenue, "city"),
    _text(CatalogVenue, "address"),
    *_POSITION,
)


@dataclass(frozen=True)
class Imported:
    created: int
    updated: int
    unchanged: int
    repeated: int


def import_places(
    *, table: Table, dry_run: bool = False, progress: Progress = no_progress
) -> Imported:
    _require_both_coordinates(table)
    with transaction.atomic(), connection.cursor() as cursor:
        rows = _with_whole_positions(table, table.rows(progress))
        staged = staging.stage(cursor, "incoming", _sql_types(ImportedPlace, table), rows)
        staging.report_repeats(cursor, "incoming", "place_id", table.problems)
        table.problems.raise_if_any()
        return _apply(ImportedPlace, records.save_places, table, staged, dry_run, progress)


def import_venues(
    *, table: Table, dry_run: bool = False, progress: Progress = no_progress
) -> Imported:
    """Many links lead to one venue, so a repeated venue is no error: its last row counts."""
    _require_both_coordinates(table)
    with transaction.atomic(), connection.cursor() as cursor:
        rows = _with_whole_positions(table, table.rows(progress))
        staged = staging.stage(cursor, "incoming", _sql_types(CatalogVenue, table), rows)
        table.problems.raise_if_any()
        return _apply(CatalogVenue, records.save_venues, table, staged, dry_run, progress)


def _require_both_coordinates(table: Table) -> None:
    if table.has("latitude") != table.has("longitude"):
        raise files.BadFile(
            f"Row {table.header.line}: the header needs both latitude and longitude, or neither."
        )


def _with_whole_positions(table: Table, rows: Iterator[list[Any]]) -> Iterator[list[Any]]:
    for values in rows:
        row, *_, latitude, longitude = values
        if (latitude is None) != (longitude is None):
            empty = "latitude" if latitude is None else "longitude"
            table.problems.add(row, "give both coordinates, or neither.", column=empty)
        yield values


def _sql_types(model: type[Model], table: Table) -> dict[str, str]:
    fields = {field.name: field for field in model._meta.fields}
    return {column.name: str(fields[column.name].db_type(connection)) for column in table.columns}


def _apply(
    model: type[Model],
    save: Callable[[list[Any]], object],
    table: Table,
    staged: int,
    dry_run: bool,
    progress: Progress,
) -> Imported:
    names = [column.name for column in table.columns]
    created = updated = unchanged = 0
    with connection.chunked_cursor() as cursor:
        cursor.execute(_comparison(model, table))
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


def _comparison(model: type[Model], table: Table) -> str:
    """SQL for each key's last row: whether it is new, whether it differs, and its values.

    The first column is the key. One that the file lacks keeps its stored value.
    """
    names = [column.name for column in table.columns]
    key = names[0]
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

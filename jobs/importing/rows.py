"""The rules that take several cells of one row."""

from collections.abc import Iterator
from operator import itemgetter
from typing import Any

from aroundu.core.files import Progress, Table
from jobs.importing.columns import COLUMNS, PLACE_FIELDS

# A row's first value is its number.
_SLOTS = {column.name: slot for slot, column in enumerate(COLUMNS, 1)}
_PRICE, _IS_OPEN = _SLOTS["price"], _SLOTS["open_to_offers"]
_DESTINATION = itemgetter(
    *(_SLOTS[f"destination_{name}"] for name in ("latitude", "longitude", "address", "city"))
)
_PLACE = itemgetter(*(_SLOTS[field.column.name] for field in PLACE_FIELDS))


def sound(table: Table, progress: Progress) -> Iterator[list[Any]]:
    """The file's rows whose cells agree with each other. The rest join its problems."""
    for row in table.rows(progress):
        if fault := (
            _fault_in_price(row)
            or _fault_in_destination(*_DESTINATION(row))
            or _fault_in_place(_PLACE(row))
        ):
            column, problem = fault
            table.problems.add(row[0], problem, column=column)
            continue
        row[_PRICE] = row[_PRICE] or 0
        yield row


def _fault_in_price(row: list[Any]) -> tuple[str, str] | None:
    if row[_IS_OPEN] and row[_PRICE]:
        return "price", "a job that is open to offers names no price. Empty the cell."
    if not (row[_IS_OPEN] or row[_PRICE]):
        return "price", "give a price above zero, or set open_to_offers to true."
    return None


def _fault_in_place(cells: tuple[Any, ...]) -> tuple[str, str] | None:
    if cells.count(None) == len(cells):
        return None
    place_id, name, *_, latitude, longitude = cells
    if not (place_id and name):
        return "place_name" if place_id else "place_id", "a place needs place_id and place_name."
    if (latitude is None) != (longitude is None):
        missing = "place_latitude" if latitude is None else "place_longitude"
        return missing, "give both of the place's coordinates, or neither."
    return None


def _fault_in_destination(
    latitude: float | None, longitude: float | None, address: str, city: str
) -> tuple[str, str] | None:
    if (latitude is None) == (longitude is None) and (
        latitude is not None or not (address or city)
    ):
        return None
    missing = "destination_latitude" if latitude is None else "destination_longitude"
    return missing, "a destination needs both destination_latitude and destination_longitude."

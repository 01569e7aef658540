from collections.abc import Iterator
from typing import TypeVar

from django.db.models import Model, QuerySet

BATCH_SIZE = 1000

Row = TypeVar("Row", bound=Model)


def in_batches(rows: QuerySet[Row], size: int | None = None) -> Iterator[QuerySet[Row]]:
    """The same query, narrowed to one run of keys at a time, so that no write holds many rows."""
    keys = rest = rows.order_by("pk").values_list("pk", flat=True)
    while batch := list(rest[: size or BATCH_SIZE]):
        yield rows.filter(pk__in=batch)
        rest = keys.filter(pk__gt=batch[-1])

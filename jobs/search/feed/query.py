"""What the feed is asked, and what it finds."""

from datetime import datetime
from decimal import Decimal
from enum import StrEnum
from typing import Any, NamedTuple

from aroundu.core.geometry import Bounds, Point

COUNT_LIMIT = 1000


class Sort(StrEnum):
    DISTANCE = "distance"
    CREATED = "createdAt"
    PRICE = "price"
    POPULARITY = "popularity"
    START = "startsAt"


class Mode(StrEnum):
    NEARBY = "nearby"
    SKILLS = "skills"


class Filters(NamedTuple):
    """Every filter but place and skills."""

    words: str = ""
    urgencies: tuple[str, ...] = ()
    currency: str | None = None
    min_price: Decimal | None = None
    max_price: Decimal | None = None
    starts_after: datetime | None = None
    starts_before: datetime | None = None
    search: str = ""

    @property
    def has_text(self) -> bool:
        return bool(self.words or self.search)


NO_FILTERS = Filters()


class Query(NamedTuple):
    """Which jobs, in what order. Cursors need new fields to go last, as in Filters."""

    origin: Point | None
    radius_km: float | None  # None is anywhere, or in the box.
    skill_ids: tuple[int, ...] = ()
    filters: Filters = NO_FILTERS
    sort: Sort = Sort.DISTANCE
    descending: bool = False
    box: Bounds | None = None

    def in_possible_order(self) -> "Query":
        """Without a position, an order by distance becomes newest first."""
        if self.origin is None and self.sort is Sort.DISTANCE:
            return self._replace(sort=Sort.CREATED, descending=True)
        return self


class Window(NamedTuple):
    """Which part of the results."""

    limit: int
    offset: int = 0
    after: tuple[Any, ...] | None = None  # The sort key of the last job already seen.


def without_underflow(point: Point) -> Point:
    """As the SQL function of this name does for jobs."""
    return Point(*(0.0 if abs(coordinate) < 1e-30 else coordinate for coordinate in point))

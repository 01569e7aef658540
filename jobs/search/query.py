"""What is asked for, and what is found."""

from typing import Any, NamedTuple

from aroundu.accounts import skills
from aroundu.core.geometry import Bounds, Point
from aroundu.core.postgres import replicas
from jobs.filters import SEARCH, TRADES, Filters
from jobs.search.areas import ANYWHERE, Area, Circle, Rectangle
from jobs.search.blocked import Blocked
from jobs.search.cards import Card
from jobs.search.orders import Sort
from jobs.words.wanted import Wanted, look_up

COUNT_LIMIT = 1000


class Query(NamedTuple):
    """Which jobs, in what order, and from which server."""

    area: Area
    origin: Point | None = None  # What distances are measured from.
    skill_ids: tuple[int, ...] = ()
    filters: Filters = {}  # All but the skills and `search`.
    sort: Sort = Sort.DISTANCE
    descending: bool = False
    source: replicas.Source = replicas.PRIMARY
    search: Wanted | None = None
    blocked: Blocked | None = None

    @property
    def has_text(self) -> bool:
        return self.search is not None or "words" in self.filters

    @property
    def is_filtered(self) -> bool:
        """By more than its area and skills."""
        return bool(self.filters or self.search or self.blocked)

    def guessing(self) -> "Query | None":
        """The same with slips forgiven, unless that can find nothing more."""
        guesses = self.search and self.search.with_guesses(self.source)
        return self._replace(search=guesses) if guesses else None


class Asked(NamedTuple):
    """A request's own words for a query. Cursors are signed with these names."""

    origin: Point | None  # None means the worker's stored location.
    radius_km: float | None  # None if there is a box.
    skill_ids: tuple[int, ...] = ()
    filters: Filters = {}
    sort: Sort = Sort.DISTANCE
    descending: bool = False
    box: Bounds | None = None

    def query(
        self, origin: Point | None, source: replicas.Source, blocked: Blocked | None
    ) -> Query:
        area, order = ANYWHERE, (self.sort, self.descending)
        if origin:
            origin = without_underflow(origin)
        elif self.sort is Sort.DISTANCE:
            order = Sort.CREATED, True
        if self.box:
            area = Rectangle(self.box)
        elif origin and self.radius_km is not None:
            area = Circle(origin, self.radius_km)
        skill_ids, filters, search = skills.ids_on_jobs(self.skill_ids), self.filters, None
        if SEARCH.key in filters or TRADES.key in filters:
            filters = dict(filters)
            if SEARCH.key in filters:
                search = look_up(filters.pop(SEARCH.key), source)
            elif not skill_ids:
                # The skills' indexes then serve. No skill has the id 0.
                skill_ids = skills.ids_in_trades(filters.pop(TRADES.key)) or (0,)
        return Query(area, origin, skill_ids, filters, *order, source, search, blocked)


class Window(NamedTuple):
    """Which part of the results."""

    limit: int
    offset: int = 0
    after: tuple[Any, ...] | None = None  # The place in the order of the last job already seen.
    counted: bool = False  # Whether the number of all results is wanted too.

    @property
    def end(self) -> int:
        return self.offset + self.limit

    @property
    def sql(self) -> str:
        return f"LIMIT {self.limit} OFFSET {self.offset}"

    def uncounted(self) -> "Window":
        return self._replace(counted=False)


class Found(NamedTuple):
    """What a plan has proved. With no cards, the next plan is tried."""

    cards: list[Card] | None = None
    matches: int | None = None  # How many there are, up to COUNT_LIMIT + 1.
    engine: str = "postgres"


def without_underflow(point: Point) -> Point:
    """As the SQL function of this name does for jobs."""
    return Point(*[0.0 if abs(degrees) < 1e-30 else degrees for degrees in point])

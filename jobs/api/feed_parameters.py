"""Validates the parameters of the feed and the map. Their filters are in `jobs.filters`."""

from django.http import QueryDict

from aroundu.core.api.boxes import parse_box
from aroundu.core.api.pagination import DEFAULT_SIZE, MAX_SIZE
from aroundu.core.errors import Invalid
from aroundu.core.geometry import Point
from aroundu.core.languages import t, tn
from jobs import filters
from jobs.filters.values import Given, boolean, integer, number
from jobs.models.alerts import MAX_RADIUS_KM
from jobs.search.feed import PageRequest
from jobs.search.orders import Sort
from jobs.search.query import Asked

DEFAULT_RADIUS_KM = 25.0
JUMPABLE_RESULTS = 1000

VIEW_NAMES = {each.parameter for each in filters.FILTERS} | {"bbox", "latitude", "longitude"}
NAMES = VIEW_NAMES | {
    *("radius", "sortBy", "sortByDistance", "sortDirection"),
    *("size", "page", "cursor", "count", "fallback"),
}
_LISTS = {each.parameter for each in filters.FILTERS if each.kind.is_list}
_SORTS = {sort.lower(): sort for sort in Sort}


def parse(parameters: QueryDict) -> PageRequest:
    given = _given(parameters, NAMES)
    asked = _asked(given)
    size = integer(given["size"], "size", MAX_SIZE) if "size" in given else DEFAULT_SIZE
    return PageRequest(
        asked,
        size,
        _offset(given, size),
        given.get("cursor"),
        counted=boolean(given, "count", default=True),
        fallback=boolean(given, "fallback", default=given.keys().isdisjoint({"bbox", "search"})),
    )


def parse_view(parameters: QueryDict) -> Asked:
    """The map's parameters."""
    given = _given(parameters, VIEW_NAMES)
    if "bbox" not in given:
        raise Invalid("required", t("Give the view as bbox=west,south,east,north."), "bbox")
    return _asked(given)


def _asked(given: Given) -> Asked:
    order, origin, radius_km = _order(given), _origin(given), _radius_km(given)
    wanted = filters.parse(given)
    skill_ids = wanted.pop(filters.SKILLS.key, ())
    if order[0] is Sort.RELEVANCE and filters.SEARCH.key not in wanted:
        raise Invalid("required", t("sortBy=relevance needs search."), "search")
    box = parse_box(given["bbox"]) if "bbox" in given else None
    return Asked(origin, radius_km, skill_ids, wanted, *order, box)


def _given(parameters: QueryDict, names: set[str]) -> Given:
    """A blank value counts as none, as forms send them. Repeats of a list are joined."""
    given = {}
    for name, sent in parameters.lists():
        if name not in names:
            known = ", ".join(sorted(names))
            raise Invalid(
                "unknown_parameter",
                t("{name} is not one of {choices}.", name=repr(name), choices=known),
                name,
            )
        values = [value for text in sent if (value := text.strip())]
        if len(values) > 1 and name not in _LISTS:
            raise Invalid("repeated", t("Give {name} only once.", name=name), name)
        if values:
            given[name] = ",".join(values)
    return given


def _origin(given: Given) -> Point | None:
    absent = [name for name in ("latitude", "longitude") if name not in given]
    if len(absent) == 2:
        return None
    if absent:
        raise Invalid("required", t("Give both latitude and longitude, or neither."), absent[0])
    return Point(number(given, "latitude", -90, 90), number(given, "longitude", -180, 180))


def _radius_km(given: Given) -> float | None:
    if "radius" not in given:
        return None if "bbox" in given else DEFAULT_RADIUS_KM
    if "bbox" in given:
        raise Invalid("invalid", t("Give bbox or radius, not both."), "bbox")
    return number(given, "radius", 0, MAX_RADIUS_KM)


def _order(given: Given) -> tuple[Sort, bool]:
    sort = None
    if "sortBy" in given and not (sort := _SORTS.get(given["sortBy"].lower())):
        raise Invalid(
            "invalid_choice",
            t("sortBy must be one of {choices}.", choices=", ".join(Sort)),
            "sortBy",
        )
    if boolean(given, "sortByDistance", default=False):
        if sort not in (None, Sort.DISTANCE):
            raise Invalid(
                "invalid",
                t("sortByDistance contradicts sortBy={sort}.", sort=sort),
                "sortByDistance",
            )
        sort = Sort.DISTANCE
    direction = given.get("sortDirection", "DESC" if sort else "ASC").upper()
    if direction not in ("ASC", "DESC"):
        raise Invalid("invalid_choice", t("sortDirection must be ASC or DESC."), "sortDirection")
    return sort or Sort.DISTANCE, direction == "DESC"


def _offset(given: Given, size: int) -> int:
    if "page" not in given:
        return 0
    if "cursor" in given:
        raise Invalid("invalid", t("Give page or cursor, not both."), "page")
    offset = (integer(given["page"], "page") - 1) * size
    if offset >= JUMPABLE_RESULTS:
        detail = tn(
            "page reaches only the first {count} result. Follow `next` for more.",
            "page reaches only the first {count} results. Follow `next` for more.",
            JUMPABLE_RESULTS,
            count=JUMPABLE_RESULTS,
        )
        raise Invalid("max_value", detail, "page")
    return offset

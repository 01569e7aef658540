"""Validates the feed's parameters. By hand, as a serializer would cost more than the search."""

import math
import re
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal

from django.http import QueryDict

from aroundu.core import money
from aroundu.core.api.boxes import parse_box
from aroundu.core.api.fields import MAX_ID
from aroundu.core.api.pagination import DEFAULT_SIZE, MAX_SIZE
from aroundu.core.errors import Invalid
from aroundu.core.geometry import Point
from jobs.models import Urgency
from jobs.models.alerts import MAX_RADIUS_KM
from jobs.search.feed.pages import PageRequest
from jobs.search.feed.query import NO_FILTERS, Filters, Query, Sort
from jobs.words import typed

DEFAULT_RADIUS_KM = 25.0
MAX_SKILLS = 50
MAX_WORDS_LENGTH = 200
JUMPABLE_RESULTS = 1000

_FILTERS = {
    *("q", "search", "urgency", "minPrice", "maxPrice", "currency"),
    *("startsAfter", "startsBefore"),
}
VIEW_NAMES = _FILTERS | {"bbox", "latitude", "longitude", "skillIds"}
NAMES = VIEW_NAMES | {
    *("radius", "sortBy", "sortByDistance", "sortDirection"),
    *("size", "page", "cursor", "count", "fallback"),
}
_LISTS = {"skillIds", "urgency"}
_SORTS = {sort.lower(): sort for sort in Sort}
_BOOLEANS = {"true": True, "false": False, "1": True, "0": False}
_PRICE = re.compile(r"[0-9]{1,10}(?:\.([0-9]+))?")
_CURRENCY = re.compile(r"[A-Za-z]{3}")
_MOMENT = re.compile(r"(\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[-+ ][\d:]{2,5})?")

Given = dict[str, str]


def parse(parameters: QueryDict) -> PageRequest:
    given = _given(parameters, NAMES)
    query = _query(given)
    size = _integer(given["size"], "size", MAX_SIZE) if "size" in given else DEFAULT_SIZE
    return PageRequest(
        query,
        size,
        _offset(given, size),
        given.get("cursor"),
        counted=_boolean(given, "count", default=True),
        fallback=_boolean(given, "fallback", default=given.keys().isdisjoint({"bbox", "search"})),
    )


def parse_view(parameters: QueryDict) -> Query:
    """The map's parameters."""
    given = _given(parameters, VIEW_NAMES)
    if "bbox" not in given:
        raise Invalid("required", "Give the view as bbox=west,south,east,north.", "bbox")
    return _query(given)


def _query(given: Given) -> Query:
    sort, descending = _order(given)
    return Query(
        _origin(given),
        _radius_km(given),
        _skill_ids(given) if "skillIds" in given else (),
        NO_FILTERS if _FILTERS.isdisjoint(given) else _filters(given),
        sort,
        descending,
        parse_box(given["bbox"]) if "bbox" in given else None,
    )


def _given(parameters: QueryDict, names: set[str]) -> Given:
    """A blank value counts as none, as forms send them. Repeats of a list are joined."""
    given: Given = {}
    for name, sent in parameters.lists():
        if name not in names:
            known = ", ".join(sorted(names))
            raise Invalid("unknown_parameter", f"{name!r} is not one of {known}.", name)
        values = [value for text in sent if (value := text.strip())]
        if len(values) > 1 and name not in _LISTS:
            raise Invalid("repeated", f"Give {name} only once.", name)
        if values:
            given[name] = ",".join(values)
    return given


def _origin(given: Given) -> Point | None:
    absent = [name for name in ("latitude", "longitude") if name not in given]
    if len(absent) == 2:
        return None
    if absent:
        raise Invalid("required", "Give both latitude and longitude, or neither.", absent[0])
    return Point(_number(given, "latitude", -90, 90), _number(given, "longitude", -180, 180))


def _radius_km(given: Given) -> float | None:
    if "radius" not in given:
        return None if "bbox" in given else DEFAULT_RADIUS_KM
    if "bbox" in given:
        raise Invalid("invalid", "Give bbox or radius, not both.", "bbox")
    return _number(given, "radius", 0, MAX_RADIUS_KM)


def _skill_ids(given: Given) -> tuple[int, ...]:
    skill_ids = {_integer(item, "skillIds", MAX_ID) for item in _items(given, "skillIds")}
    if len(skill_ids) > MAX_SKILLS:
        raise Invalid("max_length", f"Give at most {MAX_SKILLS} skillIds.", "skillIds")
    return tuple(sorted(skill_ids))


def _order(given: Given) -> tuple[Sort, bool]:
    sort = None
    if "sortBy" in given and not (sort := _SORTS.get(given["sortBy"].lower())):
        raise Invalid("invalid_choice", f"sortBy must be one of {', '.join(Sort)}.", "sortBy")
    if _boolean(given, "sortByDistance", default=False):
        if sort not in (None, Sort.DISTANCE):
            raise Invalid("invalid", f"sortByDistance contradicts sortBy={sort}.", "sortByDistance")
        sort = Sort.DISTANCE
    direction = given.get("sortDirection", "DESC" if sort else "ASC").upper()
    if direction not in ("ASC", "DESC"):
        raise Invalid("invalid_choice", "sortDirection must be ASC or DESC.", "sortDirection")
    return sort or Sort.DISTANCE, direction == "DESC"


def _filters(given: Given) -> Filters:
    words = given.get("q", "")
    if len(words) > MAX_WORDS_LENGTH or "\0" in words:
        raise Invalid("invalid", f"q must be at most {MAX_WORDS_LENGTH} characters, no NUL.", "q")
    typed.check(search := given.get("search", ""))
    urgencies = {item.upper() for item in _items(given, "urgency")}
    if not urgencies <= set(Urgency.values):
        raise Invalid("invalid_choice", f"urgency must be among {', '.join(Urgency)}.", "urgency")
    currency = given.get("currency")
    if currency and not _CURRENCY.fullmatch(currency):
        raise Invalid("invalid", "currency must be a three-letter code, such as EUR.", "currency")
    least, most = _price(given, "minPrice"), _price(given, "maxPrice")
    if not currency and (least, most) != (None, None):
        raise Invalid("required", "minPrice and maxPrice need a currency.", "currency")
    if least is not None and most is not None and least > most:
        raise Invalid("invalid", "minPrice is above maxPrice.", "minPrice")
    filters = Filters(words, tuple(sorted(urgencies)), currency and currency.upper(), least, most)
    after, before = _moment(given, "startsAfter"), _moment(given, "startsBefore")
    if after and before and after > before:
        raise Invalid("invalid", "startsAfter is later than startsBefore.", "startsAfter")
    return filters._replace(starts_after=after, starts_before=before, search=search)


def _offset(given: Given, size: int) -> int:
    if "page" not in given:
        return 0
    if "cursor" in given:
        raise Invalid("invalid", "Give page or cursor, not both.", "page")
    offset = (_integer(given["page"], "page", MAX_ID) - 1) * size
    if offset >= JUMPABLE_RESULTS:
        detail = f"page reaches only the first {JUMPABLE_RESULTS} results. Follow `next` for more."
        raise Invalid("max_value", detail, "page")
    return offset


def _items(given: Given, name: str) -> list[str]:
    return [item.strip() for item in given.get(name, "").split(",") if item.strip()]


def _number(given: Given, name: str, least: float, most: float) -> float:
    number = _float(given[name])
    if not least <= number <= most:
        raise Invalid("invalid", f"{name} must be a number from {least} to {most}.", name)
    return number


def _float(text: str) -> float:
    try:
        return math.nan if "_" in text else float(text)
    except ValueError:
        return math.nan


def _integer(text: str, name: str, most: int) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 20 and 1 <= int(text) <= most):
        raise Invalid("invalid", f"{name} takes whole numbers from 1 to {most}.", name)
    return int(text)


def _price(given: Given, name: str) -> Decimal | None:
    if name not in given:
        return None
    price = _PRICE.fullmatch(given[name])
    if not price or len(price[1] or "") > money.places(given.get("currency", "")):
        raise Invalid("invalid", f"{name} must be an amount such as 120 or 99.50.", name)
    return Decimal(given[name])


def _moment(given: Given, name: str) -> datetime | None:
    """To the millisecond, as jobs' times are. A date alone could mean either end of its day."""
    if name not in given:
        return None
    if parts := _MOMENT.fullmatch(given[name].upper()):
        # An offset's plus sign arrives as a space unless it was escaped.
        zone = (parts[2] or "Z").replace(" ", "+")
        with suppress(ValueError, OverflowError):
            moment = datetime.fromisoformat(parts[1] + zone).astimezone(UTC)
            return moment.replace(microsecond=moment.microsecond // 1000 * 1000)
    raise Invalid("invalid", f"{name} must be a date and time, such as 2026-03-02T09:15Z.", name)


def _boolean(given: Given, name: str, *, default: bool) -> bool:
    if name not in given:
        return default
    if (value := _BOOLEANS.get(given[name].lower())) is None:
        raise Invalid("invalid", f"{name} must be true or false.", name)
    return value

"""The kinds of value that a query string holds. By hand, as a serializer costs more than a feed."""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any, NamedTuple

from django.db.models import BigIntegerField

from aroundu.core import money
from aroundu.core.errors import Invalid
from aroundu.core.languages import t, tn
from aroundu.trades import vocabulary
from jobs import limits
from jobs.words import typed

MAX_ID = BigIntegerField.MAX_BIGINT

_BOOLEANS = {"true": True, "false": False, "1": True, "0": False}
_AMOUNT = re.compile(rf"[0-9]{{1,{money.WHOLE_DIGITS}}}(?:\.([0-9]+))?")
_CURRENCY = re.compile(r"[A-Za-z]{3}")
_MOMENT = re.compile(r"(\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[-+ ][\d:]{2,5})?")

# A request's parameters by name, none of them blank.
Given = Mapping[str, str]


class Kind(NamedTuple):
    parse: Callable[[Given, str], Any]
    sql_type: str
    schema: dict[str, Any]

    @property
    def is_list(self) -> bool:
        return self.sql_type.endswith("[]")


def number(given: Given, name: str, least: float, most: float) -> float:
    try:
        value = math.nan if "_" in given[name] else float(given[name])
    except ValueError:
        value = math.nan
    if not least <= value <= most:
        raise Invalid(
            "invalid",
            t("{name} must be a number from {least} to {most}.", name=name, least=least, most=most),
            name,
        )
    return value


def integer(digits: str, name: str, most: int = MAX_ID) -> int:
    if not (
        digits.isascii() and digits.isdigit() and len(digits) < 20 and 1 <= int(digits) <= most
    ):
        raise Invalid(
            "invalid", t("{name} takes whole numbers from 1 to {most}.", name=name, most=most), name
        )
    return int(digits)


def boolean(given: Given, name: str, *, default: bool = False) -> bool:
    if name not in given:
        return default
    if (value := _BOOLEANS.get(given[name].lower())) is None:
        raise Invalid("invalid", t("{name} must be true or false.", name=name), name)
    return value


def ids(*, most: int) -> Kind:
    def parse(given: Given, name: str) -> tuple[int, ...]:
        found = {integer(item, name) for item in _items(given[name])}
        if len(found) > most:
            detail = tn(
                "{name} takes at most {count} value.",
                "{name} takes at most {count} values.",
                most,
                name=name,
            )
            raise Invalid("max_length", detail, name)
        return tuple(sorted(found))

    item = {"type": "integer", "maximum": MAX_ID, "minimum": 1, "format": "int64"}
    return Kind(parse, "bigint[]", {"type": "array", "items": item, "maxItems": most})


def choices(allowed: Sequence[str]) -> Kind:
    """One or several, in any letter case."""

    def parse(given: Given, name: str) -> tuple[str, ...]:
        found = {item.upper() for item in _items(given[name])}
        if not found.issubset(allowed):
            raise Invalid(
                "invalid_choice",
                t("{name} must be among {choices}.", name=name, choices=", ".join(allowed)),
                name,
            )
        return tuple(sorted(found))

    item = {"type": "string", "enum": list(allowed)}
    return Kind(parse, "text[]", {"type": "array", "items": item})


def known_trades(slugs: Iterable[str]) -> tuple[str, ...]:
    found = {slug.lower() for slug in slugs}
    if len(found) > limits.TRADES_PER_SEARCH:
        raise Invalid(
            "max_length",
            tn(
                "Give at most {count} trade.",
                "Give at most {count} trades.",
                limits.TRADES_PER_SEARCH,
            ),
            "trades",
        )
    if unknown := found - vocabulary.current().slugs:
        detail = t(
            "No trade has the slug {slug}. GET /trades lists them.", slug=repr(min(unknown)[:60])
        )
        raise Invalid("unknown_trade", detail, "trades")
    return tuple(sorted(found))


def text(*, longest: int) -> Kind:
    def parse(given: Given, name: str) -> str:
        if len(given[name]) > longest or "\0" in given[name]:
            raise Invalid(
                "invalid",
                tn(
                    "{name} must be at most {count} character, no NUL.",
                    "{name} must be at most {count} characters, no NUL.",
                    longest,
                    name=name,
                ),
                name,
            )
        return given[name]

    return Kind(parse, "text", {"type": "string", "minLength": 1, "maxLength": longest})


def _items(listed: str) -> list[str]:
    return [item.strip() for item in listed.split(",") if item.strip()]


def _typed_words(given: Given, name: str) -> str:
    typed.check(given[name])
    return given[name]


def _currency(given: Given, name: str) -> str:
    if not _CURRENCY.fullmatch(given[name]):
        raise Invalid(
            "invalid", t("{name} must be a three-letter code, such as EUR.", name=name), name
        )
    return given[name].upper()


def _amount(given: Given, name: str) -> Decimal:
    amount = _AMOUNT.fullmatch(given[name])
    if not amount or len(amount[1] or "") > money.places(given.get("currency", "")):
        raise Invalid(
            "invalid", t("{name} must be an amount such as 120 or 99.50.", name=name), name
        )
    return Decimal(given[name])


def _moment(given: Given, name: str) -> datetime:
    """To the millisecond, as jobs' times are. A date alone could mean either end of its day."""
    if parts := _MOMENT.fullmatch(given[name].upper()):
        # An offset's plus sign arrives as a space unless it was escaped.
        zone = (parts[2] or "Z").replace(" ", "+")
        with suppress(ValueError, OverflowError):
            moment = datetime.fromisoformat(parts[1] + zone).astimezone(UTC)
            return moment.replace(microsecond=moment.microsecond // 1000 * 1000)
    raise Invalid(
        "invalid", t("{name} must be a date and time, such as 2026-03-02T09:15Z.", name=name), name
    )


_DECIMAL = rf"^-?\d{{0,{money.WHOLE_DIGITS}}}(?:\.\d{{0,{money.MOST_PLACES}}})?$"

TYPED_WORDS = text(longest=limits.SEARCH_LENGTH)._replace(parse=_typed_words)
TRADES = Kind(
    lambda given, name: known_trades(_items(given[name])),
    "text[]",
    {"type": "array", "items": {"type": "string"}, "maxItems": limits.TRADES_PER_SEARCH},
)
CURRENCY = Kind(
    _currency, "text", {"type": "string", "minLength": 1, "pattern": f"^{_CURRENCY.pattern}$"}
)
BOOLEAN = Kind(boolean, "bool", {"type": "boolean"})
AMOUNT = Kind(_amount, "numeric", {"type": "string", "format": "decimal", "pattern": _DECIMAL})
MOMENT = Kind(_moment, "timestamptz", {"type": "string", "format": "date-time"})

"""What the API's answers are described with.

An answer is a TypedDict whose name ends in `Json`. mypy checks it where it is built, and the
OpenAPI file is derived from it. Nothing is checked or converted while a request is served.
"""

from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from typing import Annotated, Any, Generic, NamedTuple, TypedDict, TypeVar, overload

from msgspec import Meta

from aroundu.core.money import text

Item = TypeVar("Item")


def about(description: str | None = None, **schema: Any) -> Meta:
    """Describes a field. `schema` takes OpenAPI's own words, such as `example` and `format`."""
    return Meta(description=description, extra_json_schema=schema)


def one_of(name: str, values: Iterable[str]) -> Meta:
    """An enum that never gains a value, under its name in the OpenAPI file."""
    return Meta(title=name, extra_json_schema={"enum": list(map(str, values))})


def growing(values: Iterable[str], name: str | None = None) -> Meta:
    """An enum that may gain values. A generated client takes it for a plain string."""
    known = {"x-extensible-enum": list(map(str, values))}
    return Meta(title=name, description="More values may come.", extra_json_schema=known)


Time = Annotated[str, about(format="date-time", example="2026-05-14T08:30:00.000Z")]
Double = Annotated[float, about(format="double")]
Latitude = Annotated[float, about(format="double", minimum=-90, maximum=90, example=32.08)]
Longitude = Annotated[float, about(format="double", minimum=-180, maximum=180, example=34.78)]


class MoneyJson(TypedDict):
    amount: Annotated[
        str,
        about(
            "Two decimals, or more if the currency has them.", format="decimal", example="110.00"
        ),
    ]
    currency: Annotated[str, about(example="ILS")]


@overload
def money(amount: Decimal, currency: str) -> MoneyJson: ...
@overload
def money(amount: Decimal | None, currency: str) -> MoneyJson | None: ...
def money(amount: Decimal | None, currency: str) -> MoneyJson | None:
    return None if amount is None else {"amount": text(amount, currency), "currency": currency}


class Page(NamedTuple, Generic[Item]):
    results: list[Item]
    next_after: int | None


def page(rows: Sequence[Any], size: int, show: Callable[[Any], Item]) -> Page[Item]:
    """From up to `size + 1` model instances. The last only tells that there is another page."""
    return Page([*map(show, rows[:size])], rows[size - 1].pk if len(rows) > size else None)

"""The orders of the feed. Each is a few keys, and then the job's id."""

from collections.abc import Callable
from datetime import UTC
from enum import StrEnum
from typing import Any, NamedTuple

from aroundu.core import clock
from jobs.search.areas import DISTANCE
from jobs.search.cards import Card


class Sort(StrEnum):
    DISTANCE = "distance"
    CREATED = "createdAt"
    PRICE = "price"
    POPULARITY = "popularity"
    START = "startsAt"
    RELEVANCE = "relevance"


class Key(NamedTuple):
    sql: str
    sql_type: str
    of_card: Callable[[Card], Any]  # The same value, as a cursor holds it.


def _remoteness(card: Card) -> float:
    if card.distance_km is None:
        return -round(card.job.created_at.replace(tzinfo=UTC).timestamp() * 1000)
    return card.distance_km


# Only an order's last key follows the direction.
KEYS = {
    Sort.DISTANCE: [Key(DISTANCE, "float8", lambda card: card.distance_km)],
    Sort.CREATED: [Key("e.created_at", "timestamptz", lambda card: clock.iso(card.job.created_at))],
    Sort.PRICE: [
        Key("e.price_currency", "text", lambda card: card.job.price_currency),
        Key("e.price_amount", "numeric", lambda card: str(card.job.price_amount)),
    ],
    Sort.POPULARITY: [Key("e.bid_count", "int", lambda card: card.job.bid_count)],
    Sort.START: [
        Key("(e.starts_at IS NULL)", "bool", lambda card: card.job.starts_at is None),
        Key(
            "coalesce(e.starts_at, 'epoch')",
            "timestamptz",
            lambda card: clock.iso(card.job.starts_at) if card.job.starts_at else "epoch",
        ),
    ],
    # The plan best_first makes these columns, and always sorts upward.
    Sort.RELEVANCE: [
        Key("e.rank", "int", lambda card: card.rank),
        Key("e.remoteness", "float8", _remoteness),
    ],
}

# For a SELECT list: job_id, key0, key1…
COLUMNS = {
    sort: ", ".join(["e.job_id", *(f"{key.sql} AS key{i}" for i, key in enumerate(keys))])
    for sort, keys in KEYS.items()
}


def order_by(sort: Sort, descending: bool) -> str:
    """By the names in COLUMNS, but for the id, whose table the caller may have to name."""
    keys = ", ".join([f"key{i}" for i in range(len(KEYS[sort]))])
    return f"{keys} DESC" if descending else keys


def place_of(card: Card, sort: Sort) -> tuple[Any, ...]:
    return (*[key.of_card(card) for key in KEYS[sort]], card.job.id)


def after(place: tuple[Any, ...], sort: Sort, descending: bool) -> tuple[str, dict[str, Any]]:
    """The condition that an entry comes later than this place, and its values."""
    *groups, (last, seen) = [
        (key.sql, f"%(after{i})s::{key.sql_type}") for i, key in enumerate(KEYS[sort])
    ]
    beyond = "<" if descending else ">"
    # The first comparison is one that an index can start from.
    condition = (
        f"{last} {beyond}= {seen} AND ({last} {beyond} {seen} OR e.job_id > %(after_id)s::bigint)"
    )
    for group, seen_group in reversed(groups):
        condition = f"({group} > {seen_group} OR {group} = {seen_group} AND {condition})"
    values = {f"after{i}": value for i, value in enumerate(place[:-1])}
    return condition, {**values, "after_id": place[-1]}

"""Where a page ended. A cursor is signed together with its query, so it fits no other."""

from typing import Any, NamedTuple

import orjson
from django.core.signing import BadSignature, Signer

from aroundu.core.errors import Invalid
from aroundu.core.geometry import Point
from jobs.search.feed.query import Filters, Mode, Query


class Cursor(NamedTuple):
    # The mode and origin are kept, so that the pages stay one list if the worker moves meanwhile.
    mode: Mode
    origin: Point | None
    after: tuple[Any, ...]


def encode(cursor: Cursor, asked: Query) -> str:
    return _signer(asked).sign_object(cursor)


def decode(text: str, asked: Query) -> Cursor:
    try:
        mode, origin, after = _signer(asked).unsign_object(text)
    except (BadSignature, ValueError):
        detail = "This cursor is not from this search. Follow `next` without changing it."
        raise Invalid("invalid_cursor", detail, "cursor") from None
    return Cursor(Mode(mode), origin and Point(*origin), tuple(after))


def _signer(asked: Query) -> Signer:
    # By name, and without defaults, so that a new field of Query or Filters voids no cursor.
    search = _given(asked) | {"filters": _given(asked.filters)}
    return Signer(salt=f"feed-cursor:{_json(search).decode()}", sep=".")


def _given(part: Query | Filters) -> dict[str, Any]:
    defaults = part._field_defaults
    return {name: value for name, value in part._asdict().items() if value != defaults.get(name)}


def _json(value: object) -> bytes:
    return orjson.dumps(
        value,
        default=lambda part: list(part) if isinstance(part, tuple) else str(part),
        option=orjson.OPT_SORT_KEYS,
    )

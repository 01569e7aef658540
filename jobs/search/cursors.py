"""Where a page ended. A cursor is signed together with its query, so it fits no other."""

from enum import StrEnum
from typing import Any, NamedTuple

import orjson
from django.core.signing import BadSignature, Signer, b64_encode

from aroundu.core.errors import Invalid
from aroundu.core.geometry import Point
from aroundu.core.languages import t
from jobs.search.query import Asked


class Mode(StrEnum):
    NEARBY = "nearby"
    SKILLS = "skills"


class Cursor(NamedTuple):
    # The mode and origin are kept, so that the pages stay one list if the worker moves meanwhile.
    mode: Mode
    origin: Point | None
    after: tuple[Any, ...]
    guesses: bool = False


def encode(cursor: Cursor, asked: Asked) -> str:
    return _signer(asked).sign(b64_encode(_json(cursor)).decode())


def decode(text: str, asked: Asked) -> Cursor:
    try:
        mode, origin, after, *guesses = _signer(asked).unsign_object(text)
    except (BadSignature, ValueError):
        detail = t("This cursor is not from this search. Follow `next` without changing it.")
        raise Invalid("invalid_cursor", detail, "cursor") from None
    return Cursor(Mode(mode), origin and Point(*origin), tuple(after), *guesses)


def _signer(asked: Asked) -> Signer:
    # By name, and without defaults, so that a new field or filter voids no cursor.
    defaults = Asked._field_defaults
    given = {name: value for name, value in asked._asdict().items() if value != defaults.get(name)}
    salt = _json({**given, "filters": asked.filters})
    return Signer(salt=f"feed-cursor:{salt.decode()}", sep=".")


def _json(value: object) -> bytes:
    return orjson.dumps(
        value,
        default=lambda part: list(part) if isinstance(part, tuple) else str(part),
        option=orjson.OPT_SORT_KEYS,
    )

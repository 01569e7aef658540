"""Where a page ended. A cursor is signed together with its query, so it fits no other."""

import hmac
from base64 import urlsafe_b64decode
from hashlib import blake2b
from typing import Any, NamedTuple

import orjson
from django.conf import settings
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
        is_current = "." in text
        mode, origin, after = (
            _signer(asked).unsign_object(text) if is_current else _from_first_release(text, asked)
        )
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


def _from_first_release(text: str, asked: Query) -> Any:
    """Release 0.1 signed the fields that a query then had. Later ones must be at the end."""
    filters = asked.filters[:5]
    search = (*asked[:3], filters, *asked[4:6])
    raw = urlsafe_b64decode(text + "==")
    signature, payload = raw[:12], raw[12:]
    key = blake2b(settings.SECRET_KEY.encode(), person=b"feed-cursor").digest()
    expected = blake2b(_json(search) + payload, key=key, digest_size=12).digest()
    asks_no_more = asked == Query(*asked[:6])._replace(filters=Filters(*filters))
    if not (asks_no_more and hmac.compare_digest(signature, expected)):
        raise BadSignature
    return orjson.loads(payload)


def _json(value: object) -> bytes:
    return orjson.dumps(
        value,
        default=lambda part: list(part) if isinstance(part, tuple) else str(part),
        option=orjson.OPT_SORT_KEYS,
    )

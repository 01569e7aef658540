"""Where a page ended. A cursor is signed together with its query, so it fits no other."""

import hmac
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import cache
from hashlib import blake2b
from typing import Any, NamedTuple

import orjson
from django.conf import settings

from aroundu.core.errors import Invalid
from aroundu.core.geometry import Point
from jobs.feed.query import Mode, Query

_SIGNATURE_BYTES = 12


class Cursor(NamedTuple):
    # The mode and origin are kept, so that the pages stay one list if the worker moves meanwhile.
    mode: Mode
    origin: Point | None
    after: tuple[Any, ...]


def encode(cursor: Cursor, asked: Query) -> str:
    payload = orjson.dumps([cursor.mode, cursor.origin and list(cursor.origin), cursor.after])
    return urlsafe_b64encode(_signature(payload, asked) + payload).decode().rstrip("=")


def decode(text: str, asked: Query) -> Cursor:
    try:
        raw = urlsafe_b64decode(text + "==")
    except ValueError:
        raw = b""
    signature, payload = raw[:_SIGNATURE_BYTES], raw[_SIGNATURE_BYTES:]
    if not hmac.compare_digest(signature, _signature(payload, asked)):
        detail = "This cursor is not from this search. Follow `next` without changing it."
        raise Invalid("invalid_cursor", detail, "cursor")
    mode, origin, after = orjson.loads(payload)
    return Cursor(Mode(mode), origin and Point(*origin), tuple(after))


def _signature(payload: bytes, asked: Query) -> bytes:
    search = orjson.dumps(list(asked), default=_plain)
    key = _key(settings.SECRET_KEY)
    return blake2b(search + payload, key=key, digest_size=_SIGNATURE_BYTES).digest()


@cache
def _key(secret: str) -> bytes:
    return blake2b(secret.encode(), person=b"feed-cursor").digest()


def _plain(value: object) -> object:
    return list(value) if isinstance(value, tuple) else str(value)

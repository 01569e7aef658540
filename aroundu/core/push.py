"""Sends messages to open sockets, over Redis pub/sub.

Publishing never raises or waits long, and may be lost: sockets also catch up from PostgreSQL
(see `aroundu.sockets.registry`). Publish only what is already committed.
"""

from collections.abc import Iterable
from typing import Any

import orjson
import structlog

from aroundu.core.redis import RedisUnavailable, guard, store

log = structlog.get_logger(__name__)

Message = dict[str, Any]


def user_group(user_id: int) -> str:
    return f"user:{user_id}"


def channel_group(channel: str, request_id: str) -> str:
    return f"{channel}:{request_id}"


def topic_prefix() -> str:
    # Pub/sub ignores database numbers, so two deployments on one Redis would hear each other.
    return f"push:{store().connection_pool.connection_kwargs.get('db', 0)}:"


def encode(message: Message) -> bytes:
    """Equal messages give equal bytes, which lets a socket drop repeats."""
    return orjson.dumps(message, default=str, option=orjson.OPT_SORT_KEYS | orjson.OPT_UTC_Z)


def to_user(user_id: int, message: Message) -> bool:
    """Send to every socket of this user. False if Redis did not take it."""
    return to_groups([(user_group(user_id), message)])


def to_groups(messages: Iterable[tuple[str, Message]]) -> bool:
    """Send each message to its group, in one round trip. False if Redis did not take them."""
    prefix = topic_prefix()
    pipeline = store().pipeline(transaction=False)
    for group, message in messages:
        pipeline.publish(prefix + group, encode(message))
    count = len(pipeline)
    if not count:
        return True
    try:
        with guard():
            pipeline.execute()
    except RedisUnavailable:
        log.info("push_left_to_catch_up", messages=count)
        return False
    return True

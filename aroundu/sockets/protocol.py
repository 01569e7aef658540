"""What a client may send, and the answers. See docs/websocket.md."""

import re
from typing import Any

import orjson
import structlog
from django.conf import settings
from django.db import Error as DatabaseError
from django_stubs_ext import StrOrPromise

from aroundu.core import languages, push
from aroundu.core.languages import t_lazy, tn_lazy
from aroundu.core.token_bucket import TokenBucket
from aroundu.sockets import registry
from aroundu.sockets.client import Client, CloseCode, Subscription
from aroundu.sockets.database import query
from aroundu.sockets.hub import Hub, read_all

log = structlog.get_logger(__name__)

MAX_FRAME_BYTES = 4096
MAX_SUBSCRIPTIONS = 200
FRAMES_A_SECOND = 20
# Enough to renew every subscription at once after a reconnect.
FRAME_BURST = 250

_NAME = re.compile(r"[A-Za-z0-9_-]{1,100}")


class Conversation:
    def __init__(self, hub: Hub, client: Client) -> None:
        self.hub = hub
        self.client = client
        self._frames = TokenBucket(per_second=FRAMES_A_SECOND, at_once=FRAME_BURST)

    async def hear(self, text: str | None) -> None:
        """Answer one frame. `text` is None for a binary one."""
        if text is None:
            self._end(CloseCode.BINARY, "binary_frame", t_lazy("Send JSON in text frames."))
        elif len(text) > MAX_FRAME_BYTES or len(text.encode()) > MAX_FRAME_BYTES:
            self._end(
                CloseCode.TOO_LARGE,
                "too_large",
                tn_lazy(
                    "The limit is {count} byte.", "The limit is {count} bytes.", MAX_FRAME_BYTES
                ),
            )
        elif settings.AROUNDU_THROTTLE and not self._frames.take():
            self._end(
                CloseCode.TOO_FAST,
                "too_fast",
                t_lazy("The limit is {most} a second.", most=FRAMES_A_SECOND),
            )
        else:
            await self._answer(text)

    async def _answer(self, text: str) -> None:
        try:
            message = orjson.loads(text)
        except orjson.JSONDecodeError:
            message = None
        if not isinstance(message, dict):
            self._error("malformed", t_lazy("A frame must be one JSON object."))
            return
        channel, request_id = _name(message.get("channel")), _name(message.get("requestId"))
        match message.get("type"):
            case "subscribe":
                if reason := await self._subscribe(channel, request_id):
                    about = {"channel": channel, "requestId": request_id}
                    self.client.send({"type": "sub_nack", "reason": reason} | about)
            case "unsubscribe" if channel and request_id:
                group = push.channel_group(channel, request_id)
                if group in self.client.subscriptions:
                    self.client.unsubscribe(group)
                    self.hub.leave(group, self.client)
            case "unsubscribe":
                self._error(
                    "malformed", t_lazy("Name the channel and the requestId to unsubscribe from.")
                )
            case "ping":
                self.client.send({"type": "pong"})
            case _:
                self._error(
                    "unknown_type", t_lazy("The type must be subscribe, unsubscribe or ping.")
                )

    async def _subscribe(self, name: str | None, request_id: str | None) -> str | None:
        """Subscribe and replay, or give the reason not to."""
        client = self.client
        channel = registry.channels.get(name or "")
        if channel is None:
            return "unknown_channel"
        if request_id is None:
            return "invalid_request_id"
        group = push.channel_group(channel.name, request_id)
        if group not in client.subscriptions and len(client.subscriptions) >= MAX_SUBSCRIPTIONS:
            return "too_many_subscriptions"
        try:
            if not await query(channel.may_subscribe, client.login.user_id, request_id):
                return "not_found"
            # Join first and replay second, so that nothing falls between the two.
            client.unsubscribe(group)
            client.subscriptions[group] = Subscription(channel, request_id)
            self.hub.join(group, client)
            client.send({"type": "sub_ack", "channel": channel.name, "requestId": request_id})
            for _, message in await read_all(channel.messages, [request_id], None):
                client.deliver(group, message)
        except DatabaseError:
            log.exception("socket_subscribe_failed")
            self._end(
                CloseCode.TRY_AGAIN, "unavailable", t_lazy("Connect and subscribe again shortly.")
            )
        return None

    def _error(self, code: str, detail: StrOrPromise) -> None:
        self.client.send({"type": "error", "code": code, "detail": str(detail)})

    def _end(self, close_code: CloseCode, code: str, detail: StrOrPromise) -> None:
        self._error(code, detail)
        # A close frame holds 123 bytes, which a translation may not fit.
        with languages.using(None):
            self.client.close(close_code, str(detail))


def _name(value: Any) -> str | None:
    return value if isinstance(value, str) and _NAME.fullmatch(value) else None

"""One open socket: what it listens to, what it has had, and what waits to be written."""

import asyncio
from dataclasses import dataclass, field
from datetime import datetime
from enum import IntEnum

from django.utils import timezone

from aroundu.core import push
from aroundu.sockets.registry import Channel
from aroundu.sockets.tickets import Login

MAX_UNSENT_MESSAGES = 20_000


class CloseCode(IntEnum):
    UNREADABLE = 1002
    BINARY = 1003
    TOO_LARGE = 1009
    TRY_AGAIN = 1013
    SIGNED_OUT = 4401
    TOO_FAST = 4429


@dataclass(frozen=True)
class Close:
    code: CloseCode
    reason: str


@dataclass
class Subscription:
    channel: Channel
    request_id: str
    versions: dict[str, str] = field(default_factory=dict)


class Client:
    def __init__(self, login: Login) -> None:
        self.login = login
        self.opened_at = timezone.now()
        self.subscriptions: dict[str, Subscription] = {}
        self.outbox: asyncio.Queue[bytes | Close] = asyncio.Queue()
        self.closing = asyncio.Event()
        self._had: dict[bytes, datetime] = {}

    def send(self, message: push.Message) -> None:
        if self.outbox.qsize() >= MAX_UNSENT_MESSAGES:
            self.close(CloseCode.TRY_AGAIN, "Messages are not being read fast enough.")
        if not self.closing.is_set():
            self.outbox.put_nowait(push.encode(message))

    def close(self, code: CloseCode, reason: str) -> None:
        if not self.closing.is_set():
            self.closing.set()
            self.outbox.put_nowait(Close(code, reason))

    def deliver(self, group: str, message: push.Message) -> None:
        """Send it unless it is a repeat. Redis and the catch-up bring most messages both."""
        if subscription := self.subscriptions.get(group):
            subject, version = subscription.channel.subject_and_version(message)
            if version <= subscription.versions.get(subject, ""):
                return
            subscription.versions[subject] = version
        else:
            encoded = push.encode(message)
            if encoded in self._had:
                return
            self._had[encoded] = timezone.now()
        self.send(message)

    def forget_before(self, moment: datetime) -> None:
        self._had = {message: at for message, at in self._had.items() if at >= moment}

"""One open socket: what it listens to, what it has had, and what waits to be written."""

import asyncio
import hashlib
import sys
from dataclasses import dataclass, field
from datetime import datetime
from enum import IntEnum

from django.utils import timezone

from aroundu.core import push
from aroundu.sockets.registry import Channel
from aroundu.sockets.tickets import Login

MAX_UNSENT_BYTES = 2**20
# With more than this unsent, a socket's next frame is not read, so it cannot ask for more.
PAUSE_BYTES = 2**16
# Unsent messages and the record of sent ones, over all of a user's sockets in this process.
MAX_BYTES_A_USER = 32 * 2**20
# About what Python needs to keep one entry in a queue or a record, beside its text.
ENTRY_BYTES = 160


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


@dataclass
class Memory:
    """Shared by one user's sockets."""

    used: int = 0


class Client:
    def __init__(self, login: Login) -> None:
        self.login = login
        self.opened_at = timezone.now()
        self.subscriptions: dict[str, Subscription] = {}
        self.outbox: asyncio.Queue[str | Close] = asyncio.Queue()
        self.closing = asyncio.Event()
        self.users_memory = Memory()
        self._used = self._unsent = 0
        self._taken = asyncio.Event()
        self._had: dict[bytes, datetime] = {}

    def send(self, message: push.Message) -> None:
        # Text, as each of orjson's results keeps a buffer of 4 KiB however short it is.
        text = push.encode(message).decode()
        if self._unsent + _size(text) > MAX_UNSENT_BYTES:
            self.close(CloseCode.TRY_AGAIN, "Messages are not being read fast enough.")
        elif self._reserve(_size(text)):
            self._unsent += _size(text)
            self.outbox.put_nowait(text)

    async def take(self) -> str | Close:
        """The next thing to write."""
        item = await self.outbox.get()
        if isinstance(item, str):
            self._unsent -= _size(item)
            self._release(_size(item))
            self._taken.set()
        return item

    async def wait_for_room(self) -> None:
        while self._unsent > PAUSE_BYTES:
            self._taken.clear()
            await self._taken.wait()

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
            if subject not in subscription.versions and not self._reserve(_size(subject)):
                return
            subscription.versions[subject] = version
        else:
            digest = hashlib.sha256(push.encode(message)).digest()
            if digest in self._had or not self._reserve(ENTRY_BYTES):
                return
            self._had[digest] = timezone.now()
        self.send(message)

    def unsubscribe(self, group: str) -> None:
        if subscription := self.subscriptions.pop(group, None):
            self._release(sum(map(_size, subscription.versions)))

    def forget_before(self, moment: datetime) -> None:
        kept = {digest: at for digest, at in self._had.items() if at >= moment}
        self._release((len(self._had) - len(kept)) * ENTRY_BYTES)
        self._had = kept

    def release_memory(self) -> None:
        """Once it has gone. What it still does counts against nobody."""
        self.users_memory.used -= self._used
        self.users_memory = Memory(self._used)

    def _reserve(self, size: int) -> bool:
        if self.users_memory.used + size > MAX_BYTES_A_USER:
            self.close(CloseCode.TRY_AGAIN, "Your sockets hold too much. Read, or close some.")
        if self.closing.is_set():
            return False
        self._used += size
        self.users_memory.used += size
        return True

    def _release(self, size: int) -> None:
        self._used -= size
        self.users_memory.used -= size


def _size(text: str) -> int:
    return sys.getsizeof(text) + ENTRY_BYTES

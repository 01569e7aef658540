"""Brings messages to a process's sockets: from Redis at once, and from PostgreSQL regardless.

No socket waits on Redis, and a publish may be lost unnoticed, so the catch-up always runs.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

import orjson
import structlog
from django.conf import settings
from django.utils import timezone
from redis import RedisError

from aroundu.core import push
from aroundu.core.redis import pools
from aroundu.sockets import registry, tickets
from aroundu.sockets.client import Client, CloseCode
from aroundu.sockets.database import query

log = structlog.get_logger(__name__)

CATCH_UP_SECONDS = 2
# A row is stamped before its transaction commits, perhaps by another host's clock.
OVERLAP = timedelta(seconds=30)
QUIET_SECONDS = 5
RECONNECT_SECONDS = 1


class Hub:
    def __init__(self) -> None:
        self._clients: set[Client] = set()
        self._groups: dict[str, set[Client]] = {}
        self._tasks: list[asyncio.Task[None]] = []
        self._outage_logged = False

    def add(self, client: Client) -> None:
        if not self._clients:
            hurry = asyncio.Event()
            self._tasks = [
                asyncio.create_task(self._listen(hurry)),
                asyncio.create_task(self._keep_catching_up(hurry)),
            ]
        self._clients.add(client)
        group = push.user_group(client.login.user_id)
        if siblings := self._groups.get(group):
            client.users_memory = next(iter(siblings)).users_memory
        self.join(group, client)

    def remove(self, client: Client) -> None:
        for group in [push.user_group(client.login.user_id), *client.subscriptions]:
            self.leave(group, client)
        self._clients.remove(client)
        client.release_memory()
        if not self._clients:
            for task in self._tasks:
                task.cancel()

    def join(self, group: str, client: Client) -> None:
        self._groups.setdefault(group, set()).add(client)

    def leave(self, group: str, client: Client) -> None:
        members = self._groups.get(group, set())
        members.discard(client)
        if not members:
            self._groups.pop(group, None)

    def sockets_of(self, user_id: int) -> int:
        return len(self._groups.get(push.user_group(user_id), ()))

    async def _listen(self, hurry: asyncio.Event) -> None:
        while not _cancelled():
            try:
                await self._relay(hurry)
            except (RedisError, OSError) as error:
                if not self._outage_logged:
                    log.warning("sockets_without_redis", error=type(error).__name__)
                self._outage_logged = True
            except Exception:
                log.exception("sockets_relay_failed")
            await asyncio.sleep(RECONNECT_SECONDS)

    async def _relay(self, hurry: asyncio.Event) -> None:
        """Pass published messages on until the connection breaks or stops answering pings."""
        prefix = push.topic_prefix()
        redis = await asyncio.to_thread(
            pools.async_client,
            settings.REDIS_URL,
            socket_connect_timeout=1,
            socket_timeout=QUIET_SECONDS * 2,
        )
        async with redis, redis.pubsub() as pubsub:
            await pubsub.psubscribe(f"{prefix}*")
            pinged = False
            while not _cancelled():
                event = await pubsub.get_message(timeout=QUIET_SECONDS)
                if event is None and pinged:
                    raise TimeoutError
                pinged = event is None
                if event is None:
                    await pubsub.ping()
                elif event["type"] == "psubscribe":
                    self._outage_logged = False
                    hurry.set()
                elif event["type"] == "pmessage":
                    group = event["channel"].decode().removeprefix(prefix)
                    for client in self._groups.get(group, ()):
                        client.deliver(group, orjson.loads(event["data"]))

    async def _keep_catching_up(self, hurry: asyncio.Event) -> None:
        since = timezone.now() - OVERLAP
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(CATCH_UP_SECONDS):
                    await hurry.wait()
            hurry.clear()
            started = timezone.now()
            try:
                await self._close_ended_logins()
                await self._catch_up_channels(since)
                await self._catch_up_users(since)
            except Exception:
                # `since` stays where it is, so the next round covers this one.
                log.exception("sockets_catch_up_failed")
                continue
            since = started - OVERLAP
            for client in self._clients:
                client.forget_before(since - OVERLAP)

    async def _close_ended_logins(self) -> None:
        clients = list(self._clients)
        valid = await query(tickets.still_valid, {client.login for client in clients})
        for client in clients:
            if client.login not in valid:
                client.close(CloseCode.SIGNED_OUT, "This login has ended. Sign in again.")

    async def _catch_up_channels(self, since: datetime) -> None:
        wanted = defaultdict(set)
        for client in self._clients:
            for subscription in client.subscriptions.values():
                wanted[subscription.channel].add(subscription.request_id)
        for channel, request_ids in wanted.items():
            for request_id, message in await read_all(channel.messages, request_ids, since):
                group = push.channel_group(channel.name, request_id)
                for client in self._groups.get(group, ()):
                    client.deliver(group, message)

    async def _catch_up_users(self, since: datetime) -> None:
        user_ids = {client.login.user_id for client in self._clients}
        for catch_up in registry.catch_ups:
            for user_id, created_at, message in await read_all(catch_up, user_ids, since):
                group = push.user_group(user_id)
                for client in self._groups.get(group, ()):
                    if created_at >= client.opened_at:
                        client.deliver(group, message)


def _cancelled() -> bool:
    """The Redis client can swallow a cancellation, which would leave its subscription open."""
    task = asyncio.current_task()
    return task is None or task.cancelling() > 0


async def read_all(read: Callable[..., Any], *arguments: Any) -> list[Any]:
    """Exhaust a reader in a database thread: it may be a generator or a lazy query."""
    return await query(lambda: list(read(*arguments)))

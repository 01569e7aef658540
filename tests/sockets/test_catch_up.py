"""The catch-up that other apps register, on a hub in this process."""

import asyncio
import sys
from datetime import timedelta

import orjson
import pytest
from django.utils import timezone

from aroundu.sockets import hub as hubs
from aroundu.sockets import registry
from aroundu.sockets.client import Client, CloseCode, Subscription
from aroundu.sockets.tickets import Login
from tests.support.factories import ClientFactory


@pytest.fixture
def rows(db, monkeypatch):
    """What a registered catch-up reads: (user id, created at, message), or an error to raise."""
    table = []

    def catch_up(user_ids, since):
        if table and isinstance(table[0], Exception):
            raise table.pop(0)
        return [row for row in table if row[0] in user_ids and row[1] >= since]

    monkeypatch.setattr(hubs, "CATCH_UP_SECONDS", 0.02)
    monkeypatch.setattr(registry, "catch_ups", [])
    registry.register_catch_up(catch_up)
    return table


def test_unpublished_messages_arrive_once_each_even_late_or_after_an_error(rows):
    user, other = ClientFactory(), ClientFactory()
    before_the_socket = timezone.now() - timedelta(seconds=1)
    client = Client(Login(user.pk, user.token_version))
    stamped_early = timezone.now()

    async def listen():
        hub = hubs.Hub()
        hub.add(client)
        rows.append(RuntimeError("Sample failure"))
        rows.append((user.pk, before_the_socket, {"id": "old"}))
        rows.append((other.pk, timezone.now(), {"id": "not mine"}))
        heard = []
        for name, created_at in [("first", timezone.now()), ("committed late", stamped_early)]:
            rows.append((user.pk, created_at, {"id": name}))
            heard.append(orjson.loads(await asyncio.wait_for(client.outbox.get(), 20))["id"])
        hub.remove(client)
        return heard

    assert asyncio.run(listen()) == ["first", "committed late"]
    assert client.outbox.empty()


def test_an_older_version_never_follows_a_newer_one():
    channel = registry.Channel("sample", None, None, lambda message: ("subject", message["at"]))
    client = Client(Login(1, 0))
    client.subscriptions["group"] = Subscription(channel, "id")
    for version in "2123":
        client.deliver("group", {"at": version})
    assert [client.outbox.get_nowait() for _ in range(2)] == ['{"at":"2"}', '{"at":"3"}']
    assert client.outbox.empty()


@pytest.mark.parametrize("length", [1, 50_000])
def test_a_client_that_does_not_read_is_closed_and_its_queue_stops_growing(length):
    client = Client(Login(1, 0))
    for _ in range(6000 if length == 1 else 60):
        client.send({"text": "x" * length})
    *texts, last = [client.outbox.get_nowait() for _ in range(client.outbox.qsize())]
    assert 0 < sum(map(sys.getsizeof, texts)) <= 2**20
    assert last.code == CloseCode.TRY_AGAIN


def test_a_users_sockets_share_a_limit_in_bytes_and_give_back_their_part(db):
    async def fill():
        hub = hubs.Hub()
        mine = [Client(Login(1, 0)) for _ in range(41)]
        others = Client(Login(2, 0))
        for client in [*mine, others]:
            hub.add(client)
        late = mine.pop()
        for client in [*mine, others]:
            client.deliver("user", {"text": "x" * 1_000_000})
        assert [client.closing.is_set() for client in mine] == [False] * 33 + [True] * 7
        assert not others.closing.is_set()
        await mine[0].take()
        mine[0].forget_before(timezone.now())
        for client in mine[1:]:
            hub.remove(client)
        assert late.users_memory.used == 0

    asyncio.run(fill())


def test_no_redis_subscription_outlives_the_last_socket(db):
    async def come_and_go():
        hub = hubs.Hub()
        # Leaves at every step of connecting to Redis.
        for steps in range(60):
            client = Client(Login(1, 0))
            hub.add(client)
            for _ in range(steps):
                await asyncio.sleep(0)
            hub.remove(client)
        others = asyncio.all_tasks() - {asyncio.current_task()}
        return (await asyncio.wait(others, timeout=10))[1]

    assert not asyncio.run(come_and_go())

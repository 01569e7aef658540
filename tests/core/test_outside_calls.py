"""Outbox work that waits for another server."""

import threading
from queue import SimpleQueue

import pytest
import time_machine
from django.db import connection, transaction
from django.utils import timezone

from aroundu.core import outbox
from aroundu.core.models import OutboxItem, OutboxLease
from aroundu.core.outbox import leases
from aroundu.core.outbox.kind import Lane
from aroundu.core.outbox.threads import FairThreads
from aroundu.core.postgres import sql
from tests.support.stack import wait_until


@pytest.fixture
def calling(db):
    """Each item's call lasts until `answer` is set."""

    def call(payload):
        with outbox.outside_call():
            kind.calls.put((payload["user_id"], connection.connection))
            kind.answer.wait(30)

    kind = outbox.OutsideKind("calling", call, owned_by="user_id")
    kind.calls, kind.answer = SimpleQueue(), threading.Event()
    yield kind
    kind.answer.set()
    wait_until(lambda: not OutboxLease.objects.exclude(holder=None).exists())
    del outbox.kinds[kind.name]


def test_a_call_holds_only_its_lanes_lease_and_keeps_it_however_long_it_takes(calling):
    for user_id in (1, 1, 2):
        calling.add(user_id=user_id)
    calling.start()
    assert {calling.calls.get(timeout=30) for _ in range(2)} == {(1, None), (2, None)}
    assert not sql.planned("SELECT pid FROM pg_stat_activity WHERE state LIKE 'idle in trans%%'")
    assert not sql.planned("SELECT pid FROM pg_locks WHERE locktype = 'advisory'")
    with time_machine.travel(timezone.now() + 2 * leases.LENGTH):
        leases.renew()
        assert not calling.take_turn(1)
    calling.answer.set()
    wait_until(lambda: not OutboxItem.objects.exists())
    assert calling.calls.qsize() == 1


def test_no_call_is_made_in_a_transaction(db):
    with pytest.raises(RuntimeError, match="transaction"), transaction.atomic():
        outbox.outside_call().__enter__()


@pytest.mark.parametrize(("owners", "are_known_as_slow"), [(13, False), (200, True)])
def test_many_slow_lanes_leave_a_thread_for_a_prompt_one(owners, are_known_as_slow):
    answer, prompt_was_served = threading.Event(), threading.Event()
    prompt = Lane(number=0, owner=0, is_slow=False)

    def work(lane):
        if lane == prompt:
            prompt_was_served.set()
        answer.wait(30)

    threads = FairThreads("sample", 96, work)
    threads.offer(Lane(n, n // 10, are_known_as_slow) for n in range(10, 10 + owners * 10))
    threads.offer([prompt])
    try:
        assert prompt_was_served.wait(10)
    finally:
        answer.set()

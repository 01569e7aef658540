"""The libraries' defaults wait from 5 s to over a minute, beyond the bound used here."""

import json
import os
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import pytest

from aroundu.core import redis
from aroundu.core.background import enqueue
from jobs.geo import index
from tests.jobs.geo.support import at_once, feed, outage, refusing
from tests.support.api import job_body, ok
from tests.support.factories import PASSWORD
from tests.support.servers import BreakableRedis
from tests.support.stack import CHECKOUT, free_port

BOUND_SECONDS = 4
HAVE_A_FALLBACK = {"cache", "throttle"}


def connections_made(client):
    return client.info("stats")["total_connections_received"]


@pytest.fixture(params=["unix", "tcp"])
def server_and_uses(request):
    port = free_port()
    with (
        tempfile.TemporaryDirectory(dir="/tmp") as folder,
        BreakableRedis(Path(folder), {"port": str(port), "bind": "127.0.0.1"}) as server,
    ):
        url = server.url if request.param == "unix" else f"redis://127.0.0.1:{port}/0"
        env = {name: value for name, value in os.environ.items() if "CELERY_" not in name}
        with subprocess.Popen(
            [sys.executable, "-m", "tests.resilience.redis_uses"],
            env={**env, "REDIS_URL": url, "AROUNDU_THROTTLE": "true", "REDIS_TIMEOUT": "1"},
            cwd=CHECKOUT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as program:

            def uses_that_work():
                print(file=program.stdin, flush=True)
                line = next(line for line in program.stdout if line.startswith("REPORT"))
                report = json.loads(line.removeprefix("REPORT"))
                slow = {name for name, (_, seconds) in report.items() if seconds > BOUND_SECONDS}
                assert not slow, report
                return {name for name, (worked, _) in report.items() if worked}

            yield server, uses_that_work
            server.thaw()


@pytest.mark.slow
def test_every_use_of_redis_gives_up_after_one_try_and_recovers(server_and_uses):
    server, uses_that_work = server_and_uses
    everything = uses_that_work()
    assert everything == {"index", "eviction", "cache", "throttle", "broker", "push"}

    with server.connect() as client:
        before = connections_made(client)
        server.freeze()
        assert uses_that_work() == HAVE_A_FALLBACK
        server.thaw()
        client.ping()
        # The index, cache and broker each had a connection open. A retry would make one more.
        assert connections_made(client) - before == len(everything) - 3
    assert uses_that_work() == everything

    server.kill()
    assert uses_that_work() == HAVE_A_FALLBACK
    server.start()
    assert uses_that_work() == everything


@pytest.mark.usefixtures("short_redis_waits")
def test_after_two_timeouts_requests_leave_redis_alone_until_it_is_back(
    owner, worker, redis_server, settings
):
    settings.AROUNDU_THROTTLE, settings.REDIS_BREAKER_SECONDS = True, 600
    redis.reset()
    with redis_server.connect() as client:
        before = connections_made(client)
        redis_server.freeze()
        for _ in range(3):
            job = ok(owner.post("/jobs", job_body()), 201)
            assert job["id"] in feed(worker)
        redis_server.thaw()
        client.ping()
        assert connections_made(client) - before <= 2
        redis.breaker(settings.REDIS_URL).reset_timeout = 0
        assert enqueue("sample")


@pytest.mark.parametrize("earlier_failures", [0, 1])
def test_the_breaker_lets_threads_in_together(db, earlier_failures):
    for _ in range(earlier_failures):
        with pytest.raises(redis.RedisUnavailable), redis.guard():
            raise ConnectionError
    both_inside = threading.Barrier(2, timeout=30)

    def use():
        with redis.guard():
            return both_inside.wait()

    assert sorted(at_once(use, use)) == [0, 1]


def test_a_refusal_from_redis_does_not_open_the_breaker(redis_server):
    with refusing(redis_server, "lpush"):
        assert [enqueue("sample") for _ in range(3)] == [False] * 3
        assert index.status().size == 0


def test_a_login_needs_no_redis(anonymous, owner, redis_server, settings):
    settings.AROUNDU_THROTTLE = True
    with outage(redis_server, "frozen"):
        ok(anonymous.post("/auth/token", {"email": owner.user.email, "password": PASSWORD}))
        assert redis.breaker(settings.REDIS_URL).fail_counter == 0

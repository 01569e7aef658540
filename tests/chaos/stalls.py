"""Faults that make requests pile up on one web process, and what others see meanwhile."""

import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from math import inf

from tests.chaos.clients import Client
from tests.chaos.system import Connection, System
from tests.support.stack import wait_until

WAITERS = 50
BID, FEED, HEALTH = "a bid on a locked job", "another user's feed", "/healthz"
FROZEN = "a request to a frozen PostgreSQL"
# Seconds. The last is 12 behind requests that have connections, 2 to try a new one, and 1 to spare.
TARGETS = {BID: 2, FEED: 1, HEALTH: 1, FROZEN: 15}


class Stalls:
    def __init__(self, system: System, client: Client) -> None:
        self.system, self.client = system, client
        self.seconds: dict[str, list[float]] = defaultdict(list)

    def lock_a_job_under_bids(self) -> None:
        self.client.close()
        job = self.client.post()
        body = {"price": {"amount": "40.00", "currency": "EUR"}}
        path, feed = f"/api/v1/jobs/{job.id}/bids", "/api/v1/worker/feed?latitude=32&longitude=34.8"
        with self.system.postgres.connect() as database, database.transaction():
            database.execute("SELECT FROM jobs WHERE id = %s FOR UPDATE", [job.id])
            self._pile_up(
                lambda: self._time(BID, 503, path, self.system.bidder_token, body),
                meanwhile=lambda: self._time(FEED, 200, feed, self.system.worker_token),
            )

    def freeze_postgres(self) -> None:
        system = self.system
        system.postgres_back_at = inf
        system.postgres.freeze()
        try:
            self._pile_up(lambda: self._time(FROZEN, 503, "/api/v1/me", system.worker_token))
        finally:
            system.postgres.thaw()
        for web in system.webs:
            with closing(Connection(web)) as http:
                wait_until(lambda: http.call("GET", "/me", system.worker_token).status == 200)
        system.postgres_back_at = time.monotonic()

    def _pile_up(
        self, wait: Callable[[], None], meanwhile: Callable[[], None] = lambda: None
    ) -> None:
        with ThreadPoolExecutor(WAITERS) as pool:
            waiters = [pool.submit(wait) for _ in range(WAITERS)]
            while not all(waiter.done() for waiter in waiters):
                self._time(HEALTH, 200, "/healthz")
                meanwhile()
                time.sleep(0.02)
        for waiter in waiters:
            waiter.result()

    def _time(
        self, name: str, status: int, path: str, token: str = "", body: object = None
    ) -> None:
        began = time.monotonic()
        with closing(Connection(self.system.webs[0])) as http:
            answer = http.call("POST" if body else "GET", path, token, body, prefix="")
        self.seconds[name].append(time.monotonic() - began)
        if answer.status != status or bool(answer.retry_after) != (status == 503):
            self.client.record.errors.append(f"{name}: {answer}")

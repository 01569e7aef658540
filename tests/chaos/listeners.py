"""Two other systems, which must each hear of every write: a follower and a webhook's receiver."""

import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPException
from itertools import cycle, pairwise
from math import inf
from typing import Any, NamedTuple

from tests.chaos.oracle import History, Job
from tests.chaos.system import Connection, System
from tests.support.receiver import Receiver
from tests.support.stack import wait_until

# Longer than the lease of what a killed worker was sending.
CATCH_UP_SECONDS = 90
POLL_SECONDS = 0.2
Event = dict[str, Any]


class Heard(NamedTuple):
    acknowledged_writes: int
    events: int
    calls: int
    problems: list[str]


class Listeners:
    def __init__(self, system: System, receiver: Receiver) -> None:
        self.system, self.receiver = system, receiver
        self.followed: list[Event] = []
        self.received: dict[str, Event] = {}
        self.problems: list[str] = []
        receiver.answer = self._receive
        made = system.stack.run("api_key", "create", "--name", "Sample", "--operator")
        self.key = made.stdout.split()[-1]
        with closing(Connection(system.webs[0])) as connection:
            answer = connection.call("POST", "/webhooks", self.key, {"url": receiver.url})
        self.secret = answer.body["secret"]
        self._webs, self._stop = cycle(system.webs), threading.Event()
        self._follower = threading.Thread(target=self._follow, daemon=True)
        self._follower.start()

    def stop(self) -> None:
        self._stop.set()
        self._follower.join()

    def verdict(self, history: History) -> Heard:
        """Call it when the writes have ended, while the workers still run."""
        self.stop()
        wait_until(self._read_a_page, what="the follower to catch up")
        by_id = {event["id"]: event for event in self.followed}
        with suppress(TimeoutError):
            wait_until(lambda: self.received.keys() >= by_id.keys(), timeout=CATCH_UP_SECONDS)
        received = dict(self.received)
        jobs = [job for job in history.jobs.values() if job.id]
        counts = Counter(event["id"] for event in self.followed)
        problems = [
            *self.problems,
            *(f"The follower saw {pk} twice" for pk, count in counts.items() if count > 1),
            *(f"The follower {miss}" for miss in misses(jobs, self.followed)),
            *(f"The receiver lacks {pk}" for pk in by_id if received.get(pk) != by_id[pk]),
            *(f"The follower lacks {pk}" for pk in received.keys() - by_id.keys()),
        ]
        writes = sum(len(writes_to(job)[0]) for job in jobs)
        return Heard(writes, len(self.followed), len(self.receiver.calls), problems)

    def _receive(self, call: Any) -> None:
        event = call.received.event(self.secret)
        self.received[event["id"]] = event
        call.reply(204)

    def _follow(self) -> None:
        while not self._stop.is_set():
            if self._read_a_page() is not False:
                time.sleep(POLL_SECONDS)

    def _read_a_page(self) -> bool | None:
        """Whether it has caught up. None if a fault kept the page from it."""
        after = self.followed[-1]["id"] if self.followed else ""
        with suppress(OSError, HTTPException), closing(Connection(next(self._webs))) as connection:
            answer = connection.call("GET", f"/events?size=100&after={after}", self.key)
            if answer.status == 200:
                self.followed += answer.body["results"]
                return not answer.body["next"]
            if answer.status != 503:
                self.problems.append(f"The follower got a {answer.status}")
        return None


@contextmanager
def listening(system: System) -> Iterator[Listeners]:
    with Receiver() as receiver:
        listeners = Listeners(system, receiver)
        try:
            yield listeners
        finally:
            listeners.stop()


def writes_to(job: Job) -> tuple[list[str], list[str]]:
    """The types of the events that it must have, and of those that it may have after them."""
    must: list[str] = []
    may: list[str] = []
    for before, after in pairwise(job.versions):
        if before.state is None or after.state is None:
            kind = "job.posted" if after.state else "job.deleted"
        else:
            kind = "job.cancelled" if after.state.status == "CANCELLED" else "job.edited"
        (may if before.replaced == inf else must).append(kind)
    return must, may


def misses(jobs: list[Job], events: list[Event]) -> Iterator[str]:
    heard = defaultdict(list)
    for event in events:
        if event["type"].startswith("job."):
            heard[event["data"]["jobId"]].append(event["type"])
    for job in jobs:
        must, may = writes_to(job)
        if heard[job.id] not in (must, must + may):
            yield f"heard {heard[job.id]} of {job.key}, not {must}"

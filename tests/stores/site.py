"""Real processes on unusual stores, used as a client and a worker would use them."""

from itertools import count

import httpx

from tests.sockets.clients import Site
from tests.support.api import job_body
from tests.support.factories import ClientFactory, WorkerFactory
from tests.support.stack import wait_until


class Running(Site):
    """`aroundu sockets`, which serves HTTP too, with a worker and beat."""

    def __init__(self, stack, **env):
        stack.env |= env
        self.processes = [start(wait=False) for start in (stack.sockets, stack.worker, stack.beat)]
        stack.wait_ready()
        super().__init__(self.processes[0])
        self.owner, self.worker, self.radii = ClientFactory(), WorkerFactory(), count(5)

    def post(self):
        return self.call(self.owner, "POST", "/jobs", job_body())["id"]

    def feed(self, radius=None):
        """What answered, and the jobs' ids."""
        answer = self.send(self.worker, "GET", f"/worker/feed?radius={radius or next(self.radii)}")
        return answer.headers["X-Feed-Engine"], [job["id"] for job in answer.json()["results"]]

    def readiness(self):
        return httpx.get(f"{self.server.url}/readyz", trust_env=False, timeout=30).json()

    def wait_for_the_index(self, *, size):
        """Only a worker completes it, and only beat tells one to."""
        complete = {"state": "complete", "size": size}
        wait_until(lambda: self.readiness()["index"] == complete, what="a complete index")

    def assert_every_use_of_redis_works(self, job_ids):
        self.wait_for_the_index(size=len(job_ids))
        assert self.feed() == ("redis", job_ids)
        count = f"/worker/feed?radius=100.{next(self.radii)}&skillIds=1&page=9&fallback=false"
        answers = [self.send(self.worker, "GET", count) for _ in range(2)]
        assert [answer.headers["X-Feed-Engine"] for answer in answers] == ["postgres", "cache"]
        assert [process.is_running() for process in self.processes] == [True] * 3

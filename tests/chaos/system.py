"""The product as the run sees it: two web processes, two workers, beat and both stores."""

import http.client
import secrets
from contextlib import closing
from dataclasses import dataclass
from typing import Any, NamedTuple

import orjson

from tests.chaos.oracle import OPEN, Point, State
from tests.support.receiver import LOOPBACK
from tests.support.servers import BreakablePostgres, BreakableRedis
from tests.support.stack import Process, Stack, wait_until

ENV = {"AROUNDU_FEED_ENGINE": "redis", "ACCESS_TOKEN_MINUTES": "1440"}
INDEX = "geo:jobs:open"
SKILLS = ("cleaning", "moving", "plumbing", "tiling")
# Redis rounds a coordinate by less than this.
ROUNDING_DEGREES = 1e-5

_STORED = """
    SELECT job.id, title, job_status, latitude, longitude,
           ARRAY(SELECT name FROM skills JOIN job_skills ON skill_id = skills.id
                 WHERE job_id = job.id)
    FROM jobs job JOIN addresses address ON address.id = job_location_id
"""


@dataclass
class Web:
    process: Process
    is_up: bool = True
    kills: int = 0


class Answer(NamedTuple):
    status: int
    body: Any
    engine: str | None
    retry_after: str | None = None


class Connection(http.client.HTTPConnection):
    def __init__(self, web: Web) -> None:
        super().__init__("127.0.0.1", web.process.port, timeout=30)

    def call(
        self, method: str, path: str, token: str = "", body: Any = None, prefix: str = "/api/v1"
    ) -> Answer:
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        self.request(method, prefix + path, body and orjson.dumps(body), headers)
        response = self.getresponse()
        content = response.read()
        is_json = content and "json" in response.getheader("Content-Type", "")
        parsed = orjson.loads(content) if is_json else content
        engine, retry_after = map(response.getheader, ("X-Feed-Engine", "Retry-After"))
        return Answer(response.status, parsed, engine, retry_after)


class System:
    def __init__(self, postgres: BreakablePostgres, redis: BreakableRedis, stack: Stack) -> None:
        self.postgres, self.redis = postgres, redis
        self.stack = stack
        stack.env["WEBHOOK_ALLOWED_NETWORKS"] = LOOPBACK
        self.webs = [Web(stack.web(wait=False)) for _ in range(2)]
        self.workers = [stack.worker("default", wait=False) for _ in range(2)]
        stack.beat(wait=False)
        self.processes = stack.processes
        stack.wait_ready()
        self.client_tokens = [self._sign_up("CLIENT") for _ in range(2)]
        self.worker_token, self.bidder_token = (self._sign_up("WORKER") for _ in range(2))
        # A request that began before this moment may get a 503.
        self.postgres_back_at = 0.0
        insert = "INSERT INTO skills (name) SELECT unnest(%s::text[]) RETURNING name, id"
        self.skill_ids = dict(self.query(insert, [list(SKILLS)]))
        wait_until(self.has_converged, what="the index to be built")

    def query(self, statement: str, params: Any = None) -> list[Any]:
        with self.postgres.connect() as connection:
            return connection.execute(statement, params).fetchall()

    def stored(self) -> dict[int, State]:
        return {
            job_id: State(title, status, (latitude, longitude), frozenset(skills))
            for job_id, title, status, latitude, longitude, skills in self.query(_STORED)
        }

    def is_indexed_at(self, places: dict[int, Point]) -> bool:
        with self.redis.connect() as client:
            found = client.geopos(INDEX, *places) if places else []
        return all(
            pair and max(abs(pair[1] - at[0]), abs(pair[0] - at[1])) < ROUNDING_DEGREES
            for pair, at in zip(found, places.values(), strict=True)
        )

    def has_converged(self) -> bool:
        """The index equals the open jobs, the feed trusts it, and no sync is left waiting."""
        with self.redis.connect() as client:
            size = client.zcard(INDEX)
        with closing(Connection(self.webs[0])) as connection:
            index = connection.call("GET", "/readyz", prefix="").body["index"]
        trusted = index and index["state"] == "complete"
        if not trusted or self.query("SELECT 1 FROM failed_geo_syncs WHERE NOT resolved LIMIT 1"):
            return False
        places = {job_id: job.at for job_id, job in self.stored().items() if job.status == OPEN}
        return size == len(places) and self.is_indexed_at(places)

    def _sign_up(self, role: str) -> str:
        connection = Connection(self.webs[0])
        login = {"email": f"{secrets.token_hex(6)}@example.com", "password": secrets.token_hex()}
        connection.call("POST", "/auth/register", body={**login, "name": "Sample", "role": role})
        token = connection.call("POST", "/auth/token", body=login).body["access"]
        connection.close()
        return token

"""Concurrent users, who note when each request began and ended and what it said."""

import random
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.client import HTTPException
from math import inf
from threading import Event
from typing import Any, NamedTuple

from tests.chaos.map_reads import MapRead, MapView
from tests.chaos.oracle import OPEN, FeedRead, History, Job, OwnerRead, Point, Search, State
from tests.chaos.system import SKILLS, Answer, Connection, System, Web

# With the share of writes in each: feeds of the quiet cities stay cached for long enough to go
# stale. The last lies on the antimeridian.
CITIES = {(32.08, 34.78): 70, (52.52, 13.4): 22, (-33.87, 151.21): 4, (-16.8, 179.999): 4}
# The world, the busiest city, a part of it, and a view across the antimeridian.
VIEWS = [
    (-180, -90, 180, 90),
    (34.7, 32, 34.9, 32.2),
    (34.77, 32.07, 34.8, 32.1),
    (179, -17, -179, -16),
]
MIX = {
    "feed": 50,
    "map": 10,
    "detail": 6,
    "list": 4,
    "post": 10,
    "move": 8,
    "re-skill": 4,
    "retitle": 2,
    "cancel": 3,
    "delete": 3,
}
OPEN_JOBS_EACH = 40


class Request(NamedTuple):
    kind: str
    began: float
    seconds: float
    engine: str | None
    answered: bool


@dataclass
class Record:
    history: History = field(default_factory=History)
    requests: list[Request] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


class Client:
    def __init__(self, name: str, token: str, system: System, record: Record, seed: int) -> None:
        self.name, self.token, self.system, self.record = name, token, system, record
        self.chance = random.Random(f"{seed}:{name}")
        self.open_jobs: list[Job] = []
        self.posted = 0
        self.connections: dict[tuple[int, int], Connection] = {}

    def act(self) -> None:
        [kind] = self.chance.choices(list(MIX), list(MIX.values()))
        if kind == "post" and len(self.open_jobs) >= OPEN_JOBS_EACH:
            kind = self.chance.choice(["cancel", "delete"])
        if kind == "feed":
            search = self._search()
            # Asked again at once, as only then is a cached count likely to be still there.
            for _ in range(3 if search.skill and search.size == 1 else 1):
                self.read_feed(search)
        elif kind == "map":
            self._read_map(MapView(self.chance.choice(VIEWS), self._search().skill))
        elif kind == "list":
            self._read_list()
        elif kind == "post" or not self.open_jobs:
            self.post()
        elif kind == "detail":
            # The newest few, so that a job is often read again after a change.
            self._read_detail(self.chance.choice(self.open_jobs[-3:]))
        else:
            self.change(self.chance.choice(self.open_jobs), kind)

    def post(self) -> Job:
        self.posted += 1
        job = Job(f"{self.name}-{self.posted}", self.token)
        self.record.history.jobs[job.key] = job
        state = State(job.key, OPEN, self._place(), self._skills())
        body = {"price": {"amount": "50.00", "currency": "EUR"}, **_terms(state)}
        job.begin(state, time.monotonic())
        if answer := self._send("post", "POST", "/jobs", body, expected=(201,)):
            job.acknowledge(time.monotonic())
            job.id = answer.body["id"]
            self.open_jobs.append(job)
        return job

    def change(self, job: Job, kind: str, web: Web | None = None) -> bool:
        """Whether the change was acknowledged."""
        state, method, path, body = job.versions[-1].state, "PATCH", f"/jobs/{job.id}", None
        assert state
        if kind == "cancel":
            state, method, path = state._replace(status="CANCELLED"), "POST", f"{path}/cancel"
        elif kind == "delete":
            state, method = None, "DELETE"
        else:
            name, changes = {
                "move": ("location", {"at": self._place()}),
                "re-skill": ("skills", {"skills": self._skills()}),
                "retitle": ("title", {"title": f"{job.key} {len(job.versions)}"}),
            }[kind]
            state = state._replace(**changes)
            body = {name: _terms(state)[name]}
        job.begin(state, time.monotonic())
        answer = self._send(kind, method, path, body, expected=(200, 204), web=web)
        if answer:
            job.acknowledge(time.monotonic())
        if not answer or method != "PATCH":
            self.open_jobs.remove(job)
        return bool(answer)

    def read_feed(self, search: Search) -> None:
        (latitude, longitude), radius, skill, size = search
        path = f"/worker/feed?latitude={latitude}&longitude={longitude}&radius={radius}"
        path += f"&size={size}&fallback=false"
        if skill:
            path += f"&skillIds={self.system.skill_ids[skill]}"
        began = time.monotonic()
        if answer := self._send("feed", "GET", path, token=self.system.worker_token):
            page = answer.body
            shown = [State.shown_in(job) for job in page["results"]]
            self.record.history.reads.append(
                FeedRead(began, time.monotonic(), search, shown, page["count"], bool(page["next"]))
            )

    def close(self) -> None:
        for connection in self.connections.values():
            connection.close()

    def _read_map(self, view: MapView) -> None:
        path = f"/worker/map?bbox={','.join(map(str, view.box))}"
        if view.skill:
            path += f"&skillIds={self.system.skill_ids[view.skill]}"
        began = time.monotonic()
        if answer := self._send("map", "GET", path, token=self.system.worker_token):
            shown = [State.shown_in(job) for job in answer.body["jobs"]]
            read = MapRead(began, time.monotonic(), view, shown, answer.body["clusters"])
            self.record.history.reads.append(read)

    def _read_list(self) -> None:
        began = time.monotonic()
        if answer := self._send("list", "GET", "/jobs"):
            jobs = answer.body["results"]
            self._note(began, (jobs[-1]["id"] if answer.body["next"] else 0, inf), jobs)

    def _read_detail(self, job: Job) -> None:
        began = time.monotonic()
        if job.id and (answer := self._send("detail", "GET", f"/jobs/{job.id}")):
            self._note(began, (job.id, job.id), [answer.body])

    def _note(self, began: float, covers: tuple[float, float], jobs: list[Any]) -> None:
        shown = [State.shown_in(job) for job in jobs]
        read = OwnerRead(began, time.monotonic(), self.token, covers, shown)
        self.record.history.reads.append(read)

    def _send(
        self,
        kind: str,
        method: str,
        path: str,
        body: Any = None,
        *,
        expected: tuple[int, ...] = (200,),
        token: str = "",
        web: Web | None = None,
    ) -> Answer | None:
        """Never sends twice: a repeat would sync the job again, and so hide a lost sync."""
        web = web or random.choice([web for web in self.system.webs if web.is_up])
        kills, began, answer = web.kills, time.monotonic(), None
        connection = self.connections.setdefault((id(web), kills), Connection(web))
        try:
            answer = connection.call(method, path, token or self.token, body)
        except (OSError, HTTPException) as error:
            connection.close()
            if web.is_up and web.kills == kills:
                self.record.errors.append(f"{method} {path}: {error!r}")
        if answer and answer.status == 503 and began < self.system.postgres_back_at:
            # As with no answer, a write may or may not have been made.
            time.sleep(int(answer.retry_after or 0))
            answer = None
        seconds, engine = time.monotonic() - began, answer and answer.engine
        self.record.requests.append(Request(kind, began, seconds, engine, bool(answer)))
        if answer and answer.status not in expected:
            self.record.errors.append(f"{method} {path}: {answer.status} {answer.body}")
            return None
        return answer

    def _place(self) -> Point:
        [(latitude, longitude)] = self.chance.choices(list(CITIES), list(CITIES.values()))
        north, east = (self.chance.uniform(-0.03, 0.03) for _ in range(2))
        return round(latitude + north, 6), round((longitude + east + 180) % 360 - 180, 6)

    def _skills(self) -> frozenset[str]:
        return frozenset(self.chance.sample(SKILLS, self.chance.randint(1, 2)))

    def _search(self) -> Search:
        radius, size = self.chance.choice([(2, 50), (10, 20), (60, 1)])
        # The feed caches only a wide area's count by skill.
        skill = "plumbing" if self.chance.random() < (0.7 if size == 1 else 0.25) else None
        return Search(self.chance.choice(list(CITIES)), radius, skill, size)


def _terms(state: State) -> dict[str, Any]:
    location = {"latitude": state.at[0], "longitude": state.at[1]}
    return {"title": state.title, "skills": sorted(state.skills), "location": location}


@contextmanager
def load(system: System, record: Record, *, clients: int, seed: int) -> Iterator[Event]:
    """Clients act while the block runs. The event is set early if one of them crashes."""
    stop = Event()

    def act(number: int) -> None:
        # One client has an account alone, whose list therefore stays cached between its writes.
        client = Client(f"c{number}", system.client_tokens[number > 0], system, record, seed)
        try:
            while not stop.is_set():
                client.act()
        finally:
            stop.set()
            client.close()

    with ThreadPoolExecutor(clients) as pool:
        running = [pool.submit(act, number) for number in range(clients)]
        try:
            yield stop
        finally:
            stop.set()
            for each in running:
                each.result()

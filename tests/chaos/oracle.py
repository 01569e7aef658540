"""What a read may say, given every write's start and acknowledgement on one clock.

A job has one writer, so its versions are in order. A read may show any version that began before
the read ended and was not replaced, with an acknowledgement, before the read began. A write that
got no answer stays possible for ever, beside the version before it, and is that job's last.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from math import inf
from typing import Any, NamedTuple

from tests.chaos.map_reads import MapRead
from tests.support.brute_force import haversine

OPEN = "OPEN_FOR_BIDS"
Point = tuple[float, float]
# Far more than two ways of computing one distance differ by.
SLACK_KM = 1e-6


class State(NamedTuple):
    title: str  # Starts with the job's key, so that a job whose id never arrived is still known.
    status: str
    at: Point
    skills: frozenset[str]

    @property
    def key(self) -> str:
        return self.title.split()[0]

    def is_open_for(self, skill: str | None) -> bool:
        return self.status == OPEN and (not skill or skill in self.skills)

    @classmethod
    def shown_in(cls, job: dict[str, Any]) -> "State":
        at = job["location"]["latitude"], job["location"]["longitude"]
        return cls(job["title"], job["status"], at, frozenset(s["name"] for s in job["skills"]))


@dataclass
class Version:
    state: State | None  # None where the job does not exist.
    began: float
    replaced: float = inf


@dataclass
class Job:
    key: str
    owner: str = ""
    id: int | None = None
    versions: list[Version] = field(default_factory=lambda: [Version(None, -inf)])

    def begin(self, state: State | None, now: float) -> None:
        self.versions.append(Version(state, now))

    def acknowledge(self, now: float) -> None:
        self.versions[-2].replaced = now

    def possible(self, began: float, ended: float) -> list[State | None]:
        return [v.state for v in self.versions if v.began <= ended and v.replaced >= began]


class Search(NamedTuple):
    centre: Point
    radius: float
    skill: str | None
    size: int

    def distance(self, state: State | None) -> float:
        """Infinite for a job that does not match."""
        if not state or not state.is_open_for(self.skill):
            return inf
        distance = haversine(*self.centre, *state.at)
        return distance if distance <= self.radius else inf


class FeedRead(NamedTuple):
    began: float
    ended: float
    search: Search
    shown: list[State]
    matches: int
    has_more: bool


class OwnerRead(NamedTuple):
    """A client's view of all their jobs whose ids lie in `covers`."""

    began: float
    ended: float
    owner: str
    covers: tuple[float, float]
    shown: list[State]


class History:
    def __init__(self) -> None:
        self.jobs: dict[str, Job] = {}
        self.reads: list[FeedRead | MapRead | OwnerRead] = []
        self._matching: dict[Search, list[tuple[Version, Job]]] = {}

    def wrong_reads(self) -> list[str]:
        """Call it while nothing is being written."""
        self._matching.clear()
        return [
            f"{problem} in the read from {read.began:.3f} to {read.ended:.3f}: {read[2]}"
            for read in self.reads
            for problem in self._problems(read)
        ]

    def lost_writes(self, stored: list[State]) -> list[str]:
        found = defaultdict(list)
        for state in stored:
            found[state.key].append(state)
        return [
            f"{key} is stored as {found[key]}"
            for key in self.jobs.keys() | found.keys()
            if len(found[key]) > 1
            or next(iter(found[key]), None) not in self._possible(key, inf, inf)
        ]

    def _possible(self, key: str, began: float, ended: float) -> list[State | None]:
        return self.jobs[key].possible(began, ended) if key in self.jobs else []

    def _problems(self, read: FeedRead | MapRead | OwnerRead) -> Iterator[str]:
        shown = {state.key for state in read.shown}
        if len(shown) < len(read.shown):
            yield "A job is repeated"
        for state in read.shown:
            if state not in self._possible(state.key, read.began, read.ended):
                yield f"Stale {state}"
        if isinstance(read, FeedRead):
            yield from self._feed_problems(read, shown)
            return
        if isinstance(read, MapRead):
            possible = {key: self._possible(key, read.began, read.ended) for key in self.jobs}
            yield from read.problems(
                {
                    key: states
                    for key, states in possible.items()
                    if any(state and state.status == OPEN for state in states)
                }
            )
            return
        for job in self.jobs.values():
            covered = job.id and read.covers[0] <= job.id <= read.covers[1]
            unseen = covered and job.owner == read.owner and job.key not in shown
            if unseen and None not in job.possible(read.began, read.ended):
                yield f"Missed {job.key}"

    def _feed_problems(self, read: FeedRead, shown: set[str]) -> Iterator[str]:
        began, ended, search = read[:3]
        distances = [search.distance(state) for state in read.shown]
        if inf in distances or any(a > b + SLACK_KM for a, b in pairwise(distances)):
            yield "A job does not match, or is out of order"
        if read.has_more and len(distances) != search.size:
            yield "The page is short"
            return
        page_ends = distances[-1] - SLACK_KM if read.has_more else search.radius
        may_match = {
            job.key: job
            for version, job in self._versions_matching(search)
            if version.began <= ended and version.replaced >= began
        }
        must_match = 0
        for job in may_match.values():
            farthest = max(map(search.distance, job.possible(began, ended)))
            must_match += farthest < inf
            if farthest <= page_ends and job.key not in shown:
                yield f"Missed {job.key}"
        if not must_match <= read.matches <= len(may_match):
            yield f"Counted {read.matches}, not {must_match} to {len(may_match)}"

    def _versions_matching(self, search: Search) -> list[tuple[Version, Job]]:
        if search not in self._matching:
            self._matching[search] = [
                (version, job)
                for job in self.jobs.values()
                for version in job.versions
                if search.distance(version.state) < inf
            ]
        return self._matching[search]

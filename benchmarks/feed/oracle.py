"""Checks sampled answers against a scan of every open job."""

import time
from bisect import bisect
from collections.abc import Mapping
from typing import Any

import httpx

from benchmarks.feed.site import Site
from tests.support.brute_force import expected_feed, open_jobs

PAGE_SIZE = 20


class Caller:
    def __init__(self, site: Site) -> None:
        headers = {"Authorization": f"Bearer {site.worker_tokens[0]}"}
        self.http = httpx.Client(headers=headers, timeout=120, trust_env=False)

    def answer(self, url: str, parameters: Mapping[str, Any] | None = None) -> dict[str, Any]:
        page = self.http.get(url, params=parameters).raise_for_status().json()
        jobs = [(job["id"], job["distanceKm"]) for job in page["results"]]
        return {"mode": page["mode"], "count": page["count"], "jobs": jobs}

    def timed(self, url: str, parameters: Mapping[str, Any] | None) -> tuple[Any, float]:
        """The answer, and its time in ms."""
        started = time.perf_counter()
        return self.answer(url, parameters), (time.perf_counter() - started) * 1000


class Oracle(Caller):
    def __init__(self, site: Site) -> None:
        super().__init__(site)
        with site.postgres.connect() as connection:
            self.jobs = sorted(open_jobs(connection), key=lambda job: job.latitude)
        self.latitudes = [job.latitude for job in self.jobs]

    def expected(self, parameters: Mapping[str, Any], offset: int | None = None) -> dict[str, Any]:
        # No job farther north or south than this can be inside the radius.
        reach, latitude = parameters["radius"] / 111 + 0.01, parameters["latitude"]
        south, north = (bisect(self.latitudes, latitude + step) for step in (-reach, reach))
        mode, matches = expected_feed(self.jobs[south:north], {**parameters, "fallback": "false"})
        if not matches and parameters.get("fallback") != "false":
            mode, matches = expected_feed(self.jobs, parameters)
        start = offset or (parameters.get("page", 1) - 1) * PAGE_SIZE
        count = None if parameters.get("count") == "false" else min(len(matches), 1000)
        return {"mode": mode, "count": count, "jobs": matches[start : start + PAGE_SIZE]}


def require_exact(answer: dict[str, Any], expected: dict[str, Any], asked: object) -> None:
    if answer != expected:
        raise SystemExit(f"A wrong answer to {asked}:\n{answer}\nBrute force gives:\n{expected}")


def shared_jobs(answer: dict[str, Any], expected: dict[str, Any]) -> int:
    return len(dict(answer["jobs"]).keys() & dict(expected["jobs"]).keys())

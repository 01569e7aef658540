"""Meilisearch, holding the same jobs and asked the same question. Its folder can be used again."""

import csv
import json
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx

from aroundu.core.geometry import Point
from tests.support.stack import free_port, wait_until

INDEX = "/indexes/jobs"
SETTINGS = {
    "searchableAttributes": ["title", "skills", "trades", "description"],
    "displayedAttributes": ["id", "title", "skills", "city", "price", "currency", "_geo"],
    "filterableAttributes": ["_geo"],
    "sortableAttributes": ["_geo"],
}
# For the nearest first it is spared all ranking.
NEAREST_FIRST = ["sort"]
BEST_FIRST = ["typo", "attribute", "exactness", "sort"]


@contextmanager
def serving(
    program: str, folder: Path, jobs_file: Path, trades: dict[str, str], words: dict[str, str]
) -> Iterator[httpx.Client]:
    """`trades` has the trade of each skill that has one, and `words` that of each word."""
    folder.mkdir(parents=True, exist_ok=True)
    address = f"127.0.0.1:{free_port()}"
    command = [program, "--no-analytics", "--http-addr", address, "--log-level", "WARN"]
    command += ["--max-indexing-threads", "1", "--max-indexing-memory", "4Gb"]
    command += ["--http-payload-size-limit", "2Gb"]
    with (
        (folder / "log").open("a") as log,
        subprocess.Popen(command, cwd=folder, stdout=log, stderr=log) as server,
        httpx.Client(base_url=f"http://{address}", timeout=None, trust_env=False) as http,
    ):
        # A compressed answer comes in two packets, and the second waits 40 ms for a delayed ACK.
        http.headers["Accept-Encoding"] = "identity"
        try:
            wait_until(lambda: _is_up(http), what="Meilisearch to start")
            if not http.get(f"{INDEX}/stats").json().get("numberOfDocuments"):
                # As its guide advises: the settings first, and then few, large batches.
                _finish(http, http.post("/indexes", json={"uid": "jobs", "primaryKey": "id"}))
                _finish(http, http.patch(f"{INDEX}/settings", json=SETTINGS))
                lines = {"Content-Type": "application/x-ndjson"}
                documents = b"".join(_documents(jobs_file, trades))
                started = time.monotonic()
                _finish(http, http.post(f"{INDEX}/documents", content=documents, headers=lines))
                print(f"Meilisearch indexed the jobs in {time.monotonic() - started:.0f} s.")
            synonyms = {word: [_token(slug)] for word, slug in words.items()}
            _finish(http, http.put(f"{INDEX}/settings/synonyms", json=synonyms))
            yield http
        finally:
            server.terminate()


def rank_by(http: httpx.Client, rules: list[str]) -> None:
    _finish(http, http.put(f"{INDEX}/settings/ranking-rules", json=rules))


def search(http: httpx.Client, words: str, origin: Point, radius_km: int) -> dict[str, Any]:
    point = f"{origin.latitude}, {origin.longitude}"
    question = {
        "q": words,
        "matchingStrategy": "all",
        "filter": f"_geoRadius({point}, {radius_km * 1000})",
        "sort": [f"_geoPoint({point}):asc"],
    }
    return http.post(f"{INDEX}/search", json=question).raise_for_status().json()


def _is_up(http: httpx.Client) -> bool:
    try:
        return http.get("/health").is_success
    except httpx.ConnectError:
        return False


def _finish(http: httpx.Client, accepted: httpx.Response) -> None:
    url = f"/tasks/{accepted.raise_for_status().json()['taskUid']}"
    while (task := http.get(url).json())["status"] in ("enqueued", "processing"):
        time.sleep(1)
    if task["status"] != "succeeded":
        raise SystemExit(f"Meilisearch failed: {task['error']}")


def _token(slug: str) -> str:
    """One word that no text has, and that no other trade's starts with."""
    return f"0{slug.replace('-', '')}0"


def _documents(jobs_file: Path, trades: dict[str, str]) -> Iterator[bytes]:
    with jobs_file.open(newline="") as file:
        for number, job in enumerate(csv.DictReader(file), 1):
            point = {"lat": float(job.pop("latitude")), "lng": float(job.pop("longitude"))}
            skills = job["skills"].split("|")
            tokens = [_token(trades[skill]) for skill in skills if skill in trades]
            document = job | {"id": number, "skills": skills, "trades": tokens, "_geo": point}
            yield json.dumps(document).encode() + b"\n"

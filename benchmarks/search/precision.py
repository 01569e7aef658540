"""How many of the first ten results for an everyday word a person would accept."""

import random
import re
import tomllib
from collections import Counter
from pathlib import Path
from typing import Any

import httpx

from benchmarks.feed import report
from benchmarks.feed.cases import FEED

WORDS = Path(__file__).with_name("everyday_words.toml")
FIRST = 10
JOBS = """
    SELECT job_id, latitude, longitude,
           concat(jobs.title, ' [', array_to_string(skill_names, ', '), '] ',
                  replace(description, E'\\n', ' '))
    FROM feed_jobs JOIN jobs ON jobs.id = job_id ORDER BY job_id"""


def measure(http: httpx.Client, name: str, jobs: list[Any], *, listing: bool) -> tuple[int, int]:
    """How many results were accepted, and shown. Each word is typed once, at one of `jobs`."""
    chance, texts = random.Random(1), {job[0]: job[-1] for job in jobs}
    words, shown, accepted = Counter[str](), Counter[str](), Counter[str]()
    for meaning in tomllib.loads(WORDS.read_text()).values():
        for word in meaning["words"].split():
            _, latitude, longitude, _ = chance.choice(jobs)
            asked = {"latitude": latitude, "longitude": longitude, "search": word, "size": FIRST}
            page = http.get(FEED, params=asked | {"sortBy": "relevance"}).raise_for_status().json()
            kind = "Guesses" if page["approximate"] else "Sure matches"
            words.update([kind, "All"] if page["results"] else [])
            for job in page["results"]:
                is_right = bool(re.search(meaning["accepts"], texts[job["id"]], re.IGNORECASE))
                shown.update([kind, "All"])
                accepted.update([kind, "All"] if is_right else [])
                if listing:
                    print("right" if is_right else "WRONG", kind, word, texts[job["id"]], sep="\t")
    rows = [
        [kind, words[kind], shown[kind], accepted[kind] / shown[kind]] for kind in sorted(shown)
    ]
    header = ["", "Words that found any", "Results", "Accepted"]
    report.table(f"{name}: the first ten results of everyday words", header, rows)
    report.at_least(0.95, accepted["All"] / shown["All"], "Accepted")
    return accepted["All"], shown["All"]

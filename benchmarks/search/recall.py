"""How often words of a title, typed as people type, find that job, and what else is found."""

import csv
import random
import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import quantiles
from typing import Any

import httpx
from anyascii import anyascii
from wordfreq import top_n_list

from benchmarks.feed import report, world
from benchmarks.feed.cases import FEED
from benchmarks.feed.site import CLIENT, Site
from benchmarks.search import precision
from tests.support.forgiving import with_a_slip

# A word in a larger share of the titles belongs to the task, and not to a name.
LARGEST_SHARE = 0.05
LANGUAGES = {"Greek": "el", "Turkish": "tr", "Finnish": "fi", "Hebrew": "he", "Chinese": "zh"}
TITLES_IN_A_LANGUAGE = 1000
_WORD = re.compile(r"[^\W\d_]{3,}")
_ACCENT = re.compile("[\u0300-\u036f]")
_HEBREW_PREFIX = re.compile("^[בהוכלמש](?=[א-ת]{4})")
_JOBS = "SELECT job_id, title, latitude, longitude, city FROM feed_jobs ORDER BY job_id"

Named = tuple[int, list[str], dict[str, float]]
Typing = Callable[[random.Random, list[str]], list[str]]


def _slipped(chance: random.Random, words: list[str], start: int = 1) -> list[str]:
    longest, *rest = sorted(words, key=len, reverse=True)
    slipped = with_a_slip(chance, longest, longest, start=start)
    return [slipped, *rest] if len(slipped) >= 4 and slipped != longest else words


def _unaccented(word: str) -> str:
    if max(word) < "\N{GREEK CAPITAL LETTER HETA}":
        return anyascii(word)
    return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", word)))


def _middle_of_a_run(word: str) -> str:
    return word[1:-1] if unicodedata.name(word[0]).startswith("CJK") else word


AS_WRITTEN = "As written"
# The rule forgives none at the first letter, so this has no target.
ANY_SLIP = "With one slip anywhere"
KINDS: dict[str, Typing] = {
    AS_WRITTEN: lambda _, words: words,
    "The first four letters": lambda _, words: [word[:4] for word in words],
    "Without accents": lambda _, words: [*map(_unaccented, words)],
    "With one slip after the first letter": _slipped,
    ANY_SLIP: lambda chance, words: _slipped(chance, words, start=0),
    "Without a Hebrew prefix": lambda _, words: [_HEBREW_PREFIX.sub("", word) for word in words],
    "A part of a Chinese phrase": lambda _, words: [*map(_middle_of_a_run, words)],
}


def run(folder: Path, file: Path | None, searches: int, *, listing: bool) -> None:
    with Site(folder, 0) as site:
        site.run("import_jobs", file.resolve() if file else _made_up(folder), "--client", CLIENT)
        headers = {"Authorization": f"Bearer {site.worker_tokens[0]}"}
        url, jobs = site.stack.web().url, site.sql(_JOBS)
        texts = {file.name: jobs} if file else _by_language(jobs)
        with httpx.Client(base_url=url, headers=headers, timeout=None, trust_env=False) as http:
            for name, rows in texts.items() if searches else ():
                _measure(http, name, _names(rows), searches)
            judge = partial(precision.measure, http, listing=listing)
            counts = [judge(file.name, site.sql(precision.JOBS))] if file else []
            site.sql("UPDATE jobs SET job_status = 'CANCELLED'")
            site.run("load_demo")
            counts.append(judge("The demo", site.sql(precision.JOBS)))
    accepted, shown = map(sum, zip(*counts, strict=True))
    report.at_least(0.95, accepted / shown, f"Accepted of all {shown:,} results")


def _made_up(folder: Path) -> Path:
    """Titles of each language's 10,000 commonest words. The city holds the language's name."""
    chance = random.Random(1)
    with (path := folder / "languages.csv").open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["title", "latitude", "longitude", "city", "skills", "price", "currency"])
        for language, code in LANGUAGES.items():
            words = [word for word in top_n_list(code, 10_000) if word.isalpha()]
            words_unspaced = 3 if language == "Chinese" else 1
            for _ in range(TITLES_IN_A_LANGUAGE):
                parts = ("".join(chance.sample(words, words_unspaced)) for _ in range(4))
                _, point = world.someone(chance)
                writer.writerow([" ".join(parts), *point, language, "sample", 10, "EUR"])
    return path


def _by_language(jobs: list[Any]) -> dict[str, list[Any]]:
    return {language: [job for job in jobs if job[-1] == language] for language in LANGUAGES}


def _measure(http: httpx.Client, text: str, jobs: list[Named], searches: int) -> None:
    def ask(**parameters: Any) -> dict[str, Any]:
        parameters |= {"fallback": "false", "size": 100}
        return http.get(FEED, params=parameters).raise_for_status().json()

    chance, rows = random.Random(1), []
    for kind, typing in KINDS.items():
        found = []
        for job_id, words, place in chance.sample(jobs, len(jobs)):
            meant = chance.sample(words, 2)
            typed = typing(chance, meant)
            if (typed != meant or kind == AS_WRITTEN) and len(found) < searches:
                # Nearest first from the job's own point, so that it is on the page if it matches.
                pages = (ask(**place, **{name: " ".join(typed)}) for name in ("search", "q"))
                found.append([job_id in [job["id"] for job in page["results"]] for page in pages])
        if found:
            rows.append([kind, len(found), *(sum(by) / len(by) for by in zip(*found, strict=True))])
    header = ["Typed", "Searches", "`search`", "`q`"]
    report.table(f"{text}: the share that found their job", header, rows)
    for kind, _, share, _ in rows:
        if kind != ANY_SLIP:
            report.at_least(0.97, share, kind)

    def matches(name: str, words: list[str]) -> int:
        view = {"bbox": "-180,-90,180,90", name: " ".join(words)}
        return http.get("/api/v1/worker/map", params=view).raise_for_status().json()["count"]

    for count in (2, 1):
        typed = [chance.sample(words, count) for _, words, _ in chance.choices(jobs, k=searches)]
        ratios = [matches("search", words) / matches("q", words) for words in typed]
        what = f"Matches of {count} as written against whole words, 90th percentile"
        report.at_most(3, quantiles(ratios, n=10)[-1], what)


def _names(rows: list[Any]) -> list[Named]:
    """Each job that has two words of its own, with those words and its position."""
    words_of = {title: sorted(set(_WORD.findall(title))) for _, title, *_ in rows}
    titles = Counter(word for _, title, *_ in rows for word in words_of[title])
    jobs = []
    for job_id, title, latitude, longitude, _ in rows:
        words = [word for word in words_of[title] if titles[word] <= LARGEST_SHARE * len(rows)]
        if len(words) >= 2:
            jobs.append((job_id, words, {"latitude": latitude, "longitude": longitude}))
    return jobs

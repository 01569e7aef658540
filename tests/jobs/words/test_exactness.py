"""`search` against brute force, in words of few letters, so that near misses are common."""

import random
import sys
import unicodedata

import pytest
from django.db import connection

from aroundu.accounts.models import Skill
from aroundu.core.postgres import sql
from aroundu.core.text import fold_text, split_words
from jobs.models import FailedGeoSync, FeedText, Job, JobStatus, Urgency
from jobs.search.plans import count_and_sort
from jobs.words import index, typed
from tests.jobs.feed.support import pages, plant, random_box
from tests.jobs.feed.test_exactness import listed, random_parameters, somewhere
from tests.support import forgiving
from tests.support.api import Caller, ok
from tests.support.brute_force import expected_feed, open_jobs
from tests.support.brute_force_map import map_problems
from tests.support.factories import WorkerFactory

ALPHABETS = ["abcÁ", "əeıİłß", "αάΣςβ", "אבגד", "水管修理", "กขาไ", "a1水管"]


def vocabulary(chance):
    lengths = [1, 2, 3, 4, 5, 5, 6, 7, 9, 14, 70]
    return [
        ("".join(chance.choices(alphabet, k=length)), alphabet)
        for alphabet in ALPHABETS
        for length in lengths
    ]


def text(chance, words, count):
    return chance.choice([" ", ", ", "-"]).join(word for word, _ in chance.sample(words, count))


def as_someone_types(chance, word, alphabet):
    start = chance.choice([0, 0, chance.randrange(len(word))])
    part = word[start : start + chance.choice([1, 3, 4, 5, 6, 8, 30])]
    for _ in range(chance.choice([0, 1, 1, 2])):
        part = forgiving.with_a_slip(chance, part, alphabet) or part
    return chance.choice([part, part.upper()])


def plant_and_change(chance, words):
    skills = [skill.name for skill in Skill.objects.named(word[:20] for word, _ in words[::9])]
    job_ids = plant(
        *(
            {
                "at": somewhere(chance, []),
                "title": text(chance, words, 2),
                "description": text(chance, words, chance.randrange(12)),
                "skills": chance.sample(skills, chance.randrange(3)),
                "urgency": chance.choice(Urgency.values),
                "price_amount": chance.choice([10, 50, 1000]),
            }
            for _ in range(300)
        )
    )
    for job_id in chance.sample(job_ids, 20):
        change = chance.choice([{"title": text(chance, words, 2)}, {"status": JobStatus.CANCELLED}])
        Job.objects.filter(pk=job_id).update(**change)
    assert FailedGeoSync.objects.filter(resolved=False).count() == 20


@pytest.mark.parametrize(
    ("seed", "engine", "is_crowded"),
    [(1, "redis", False), (2, "postgres", False), (3, "redis", True), (4, "postgres", True)],
)
def test_the_feed_and_the_map_equal_a_brute_force_scan(
    db, settings, monkeypatch, seed, engine, is_crowded
):
    settings.AROUNDU_FEED_ENGINE = engine
    if is_crowded:
        # A small site then takes the paths of a large one.
        monkeypatch.setattr(count_and_sort, "MOST_SORTED", 3)
        monkeypatch.setattr(index, "MOST_LISTED", 5)
        monkeypatch.setattr(index, "KEYS_PER_QUESTION", 4)
        monkeypatch.setattr(index, "MOST_SQUARES", 2)
    chance = random.Random(seed)
    words = vocabulary(chance)
    plant_and_change(chance, words)
    jobs, worker = open_jobs(connection), Caller(WorkerFactory(location=None))
    skill_ids = sorted(Skill.objects.values_list("pk", flat=True))
    points = [(job.latitude, job.longitude) for job in jobs]
    rows = list(FeedText.objects.order_by("pk"))

    answered = 0
    for turn in range(60):
        meant = chance.sample(words, chance.choice([1, 1, 2]))
        search = " ".join(as_someone_types(chance, *word) for word in meant)
        everywhere = sorted(job.id for job in jobs if forgiving.finds(search, job.searched))
        in_python = [
            row.pk for row in rows if typed.surely_matches(search, words=row.words, runs=row.runs)
        ]
        surely = [job.id for job in jobs if forgiving.finds(search, job.searched, slips=False)]
        assert in_python == sorted(surely), search
        world = ok(worker.get("/worker/map", {"bbox": "-180,-90,180,90", "search": search}))
        assert world["count"] == len(everywhere), search

        parameters = random_parameters(chance, jobs, skill_ids) | {"search": search, "size": 20}
        parameters.pop("q", None)
        if turn % 2:
            view = {"bbox": random_box(chance, points), "search": search}
            assert not map_problems(jobs, view, ok(worker.get("/worker/map", view))), view
            parameters.pop("radius", None)
            parameters = {"fallback": "false"} | parameters | view
        elif "latitude" not in parameters:
            parameters["fallback"] = "true"
        _, expected = expected_feed(jobs, parameters)
        found = pages(worker, **parameters)
        assert [job for page in found for job in listed(page)] == expected, parameters
        assert found[0]["count"] == len(expected), parameters
        answered += bool(expected)
    assert answered > 10


def test_python_and_sql_fold_and_split_every_character_alike(db):
    # PostgreSQL 14 normalises by Unicode 13, so what later versions decompose is left out.
    def is_known(character):
        is_plain = unicodedata.is_normalized("NFKD", character)
        known_to = unicodedata if is_plain else unicodedata.ucd_3_2_0
        return known_to.category(character) not in ("Cn", "Cs", "Co")

    characters = list(filter(is_known, map(chr, range(1, sys.maxunicode + 1))))
    texts = [
        " ".join(f"x{each} {each}" for each in characters[start : start + 100])
        for start in range(0, len(characters), 100)
    ]
    stored = sql.planned("SELECT words, runs FROM unnest(%s::text[]) t, searched_text(t)", [texts])
    for sample, (words, runs) in zip(texts, stored, strict=True):
        held = {"words": set(words.split()), "runs": set(runs.split())}
        asked = map(typed.Word, split_words(fold_text(sample)))
        assert [word for word in asked if word.letters not in held[word.column]] == []

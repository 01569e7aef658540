"""`search` against brute force, in words of few letters, so that near misses are common."""

import random
import sys
import unicodedata
from collections import Counter
from datetime import timedelta

import pytest
from django.db import connection

from aroundu.accounts.models import Skill
from aroundu.accounts.services.skills import LEAVING, merge
from aroundu.core.postgres import sql
from aroundu.core.text import fold_text, split_words
from aroundu.trades import vocabulary as trades
from jobs.geo.reconcile import reconcile
from jobs.models import Block, FailedGeoSync, Job, JobStatus, Urgency
from jobs.search import blocked
from jobs.search.plans import count_and_sort
from jobs.words import index, rule, site_words, typed, wanted
from tests.jobs.feed.support import ask, pages, plant, random_box
from tests.jobs.feed.test_exactness import EPOCH, listed, random_parameters, somewhere
from tests.support import forgiving
from tests.support.api import Caller, ok
from tests.support.brute_force import expected_feed, matching, open_jobs, without_blocked
from tests.support.brute_force_map import map_problems
from tests.support.factories import ClientFactory, WorkerFactory

ALPHABETS = ["abcÁ", "əeıİłß", "αάΣςβ", "אבגד", "水管修理", "กขาไ", "a1水管"]
REAL_WORDS = [
    *("dog", "dogs", "walker", "dog walker", "plumber", "сантехник", "drips", "the", "shower"),
    *("show", "wifi", "wi fi", "baby", "babies", "собака", "собаки", "10115", "10117", "101150"),
    "plummer",
]


def vocabulary(chance):
    lengths = [1, 2, 3, 4, 5, 5, 6, 7, 9, 14, 70]
    return [(word, "xz") for word in REAL_WORDS] + [
        ("".join(chance.choices(alphabet, k=length)), alphabet)
        for alphabet in ALPHABETS
        for length in lengths
    ]


def text(chance, words, count):
    return chance.choice([" ", ", ", "-"]).join(word for word, _ in chance.sample(words, count))


def as_someone_types(chance, word, alphabet):
    if word in REAL_WORDS and chance.random() < 0.8:
        return word
    start = chance.choice([0, 0, chance.randrange(len(word))])
    part = word[start : start + chance.choice([1, 3, 4, 5, 6, 8, 30])]
    for _ in range(chance.choice([0, 1, 1, 2])):
        part = forgiving.with_a_slip(chance, part, alphabet) or part
    return chance.choice([part, part.upper()])


def plant_and_change(chance, words):
    names = [word[:20] for word, _ in words[len(REAL_WORDS) :: 12]]
    skills = [
        each.name for each in Skill.objects.named([*names, "plumbing", "dog walking", "drip"])
    ]
    job_ids = plant(
        *(
            {
                "at": somewhere(chance, []),
                "title": text(chance, words, 2),
                "description": text(chance, words, chance.randrange(12)),
                "skills": chance.sample(skills, chance.randrange(3)),
                "urgency": chance.choice(Urgency.values),
                "price_amount": chance.choice([10, 50, 1000]),
                "created_at": EPOCH + timedelta(milliseconds=chance.randrange(60)),
            }
            for _ in range(300)
        )
    )
    old, kept = (Skill.objects.get(name=name) for name in ("drip", "dog walking"))
    merge(skill=old, into=kept, staff_id=None)
    LEAVING.deliver()
    assert reconcile(reason="test").error == ""
    for job_id in chance.sample(job_ids, 20):
        change = chance.choice([{"title": text(chance, words, 2)}, {"status": JobStatus.CANCELLED}])
        Job.objects.filter(pk=job_id).update(**change)
    assert FailedGeoSync.objects.filter(resolved=False).exists()


def block_some(chance, worker):
    """Gives the open jobs that are left to the worker."""
    nuisance, jobs = ClientFactory(), open_jobs(connection)
    theirs = chance.sample(jobs, 40)
    Job.objects.filter(pk__in=[job.id for job in theirs]).update(client=nuisance)
    for job in theirs[:20]:
        Job.objects.filter(pk=job.id).update(
            hide_exact_location=True, hidden_latitude=job.latitude, hidden_longitude=job.longitude
        )
    job_ids = [job.id for job in theirs[:8]]
    Block.objects.bulk_create(
        Block(blocker=worker.user, blocked=nuisance, job_id=job_id) for job_id in [*job_ids, None]
    )
    return without_blocked(open_jobs(connection), job_ids=job_ids, client_ids=[nuisance.pk])


def alerted(search, job_id):
    [(words, runs, skill_ids, skills)] = sql.planned(
        f"SELECT words, runs, skill_ids, {site_words.SKILLS_OF_A_JOB} FROM feed_texts"
        " WHERE job_id = %s",
        [job_id],
    )
    site = site_words.of_one_job(words, skills)
    return rule.surely_matches(search, rule.Text(words, runs, skill_ids), site, trades.current())


@pytest.mark.parametrize(
    ("seed", "arrangement", "is_crowded"),
    [
        pytest.param(1, "redis", False, marks=pytest.mark.slow),
        pytest.param(2, "redis stopped", False, marks=pytest.mark.slow),
        (3, "redis", True),
        pytest.param(4, "postgres", True, marks=pytest.mark.slow),
    ],
)
def test_the_feed_and_the_map_equal_a_brute_force_scan(
    db, settings, monkeypatch, redis_server, seed, arrangement, is_crowded
):
    settings.AROUNDU_FEED_ENGINE = arrangement.split()[0]
    if is_crowded:
        # A small site then takes the paths of a large one.
        monkeypatch.setattr(count_and_sort, "MOST_SORTED", 3)
        monkeypatch.setattr(wanted, "MOST_LISTED", 5)
        monkeypatch.setattr(blocked, "MOST_LISTED", 5)
        monkeypatch.setattr(index, "KEYS_PER_QUESTION", 4)
        monkeypatch.setattr(index, "MOST_SQUARES", 2)
    chance, worker = random.Random(seed), Caller(WorkerFactory(location=None))
    words = vocabulary(chance)
    plant_and_change(chance, words)
    jobs = block_some(chance, worker) if seed < 4 else open_jobs(connection)
    skill_ids = sorted(Skill.objects.filter(merged_into=None).values_list("pk", flat=True))
    points = [(job.latitude, job.longitude) for job in jobs]
    if arrangement == "redis stopped":
        redis_server.kill()

    seen = Counter()
    for turn in range(70):
        meant = chance.sample(words, chance.choice([1, 1, 2]))
        search = " ".join(as_someone_types(chance, *word) for word in meant)
        world = {"bbox": "-180,-90,180,90"} | ({"search": search} if turn % 10 else {})
        assert not map_problems(jobs, world, ok(worker.get("/worker/map", world))), search
        sure = matching(jobs, {"search": search})
        for job in sure[:4] + chance.sample(jobs, 3):
            assert alerted(search, job.id) == (job in sure), (search, job)

        parameters = random_parameters(chance, jobs, skill_ids) | {"size": 20}
        parameters.pop("q", None)
        if turn % 7:
            parameters["search"] = search
            if chance.random() < 0.5:
                parameters["sortBy"] = "relevance"
        if turn % 2:
            view = {"bbox": random_box(chance, points), "search": search}
            assert not map_problems(jobs, view, ok(worker.get("/worker/map", view))), view
            parameters.pop("radius", None)
            parameters = {"fallback": "false"} | parameters | view
        elif "latitude" not in parameters or turn % 4:
            parameters["fallback"] = "true"
        mode, expected = expected_feed(jobs, parameters)
        found = pages(worker, **parameters)
        assert [job for page in found for job in listed(page)] == expected, parameters
        assert found[0]["count"] == len(expected), parameters
        are_guesses = (
            "search" in parameters and not {job.id for job in sure} >= dict(expected).keys()
        )
        assert {(page["mode"], page["approximate"]) for page in found} == {(mode, are_guesses)}
        second = ok(ask(worker, **parameters, page=2))
        assert (listed(second), second["approximate"]) == (expected[20:40], are_guesses), parameters
        seen.update(answered=bool(expected), guessed=are_guesses, paged=len(found) > 1)
    assert seen["answered"] > 15
    assert min(seen.values()) > 0, seen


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
    stored = sql.planned(
        "SELECT words, runs FROM unnest(%s::text[]) t, searched_part(t, 8000)", [texts]
    )
    for sample, (words, runs) in zip(texts, stored, strict=True):
        held = {"words": set(words.split()), "runs": set(runs.split())}
        asked = map(typed.Word, split_words(fold_text(sample)))
        assert [word for word in asked if word.letters not in held[word.column]] == []

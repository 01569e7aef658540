"""What the feed remembers or stores to save time must change no answer."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from aroundu.accounts.models import Skill
from aroundu.core.geometry import Point
from aroundu.core.postgres import sql
from jobs.geo import index
from jobs.models import Job
from jobs.search import skill_shares
from jobs.search.plans import count_and_sort, sift_nearest
from tests.jobs.feed.support import a_line_of_jobs, all_ids, ask, away, ids, plant, skill_id
from tests.support.api import job_body, ok
from tests.support.stack import wait_until


def test_a_card_says_what_the_jobs_own_page_does(owner, worker):
    text = 'a "b" \\ %s {c} </script> שלום 🙂'
    location = {"latitude": 32, "longitude": 1.2345678901234567e-7, "city": text}
    job_id = ok(owner.post("/jobs", job_body(title=text, location=location)), 201)["id"]
    ok(worker.post(f"/jobs/{job_id}/bids", {"price": job_body()["price"]}), 201)

    [card] = ok(ask(worker, (32, 0)))["results"]
    page = ok(worker.get(f"/jobs/{job_id}"))
    assert (card["title"], card.pop("location"), card.pop("distanceKm")) == (text, location, 0)
    assert card.pop("popularityScore") == 3
    assert card == {name: page[name] for name in card}


@pytest.mark.parametrize("sort", ["price", "popularity"])
def test_a_search_by_skill_follows_a_new_price_or_bid(worker, sort):
    first, second = plant(*a_line_of_jobs(2, skills=["a"]))
    if sort == "price":
        Job.objects.filter(pk=second).update(price_amount=200)
    else:
        ok(worker.post(f"/jobs/{second}/bids", {"price": {"amount": "5", "currency": "EUR"}}), 201)
    assert all_ids(worker, skillIds=skill_id("a"), sortBy=sort, size=1) == [second, first]


@pytest.mark.parametrize(("others_nearer", "statements"), [(50, 1), (600, 2)])
def test_a_common_skill_is_found_also_where_it_is_scarce(
    worker, django_assert_num_queries, others_nearer, statements
):
    plant(*a_line_of_jobs(others_nearer, skills=["other"]))
    wanted = plant(*({"at": away(5 + n / 100), "skills": ["common"]} for n in range(150)))
    sql.planned("ANALYZE feed_jobs")
    common = skill_id("common")
    assert ids(ok(ask(worker, skillIds=common, page=2))) == wanted[20:40]

    skill_shares.shares.cache_clear()
    with django_assert_num_queries(len(["user", "shares"]) + statements):
        assert ids(ok(ask(worker, skillIds=common, count="false"))) == wanted[:20]


def test_redis_is_not_asked_again_where_a_large_index_is_sparse(worker, redis_server):
    lonely = away(40)
    job_ids = plant(*a_line_of_jobs(30), {"at": lonely})
    for start in range(10**6, 10**6 + 51_000, 1000):
        index.write(add=dict.fromkeys(range(start, start + 1000), Point(0, 0)), remove=[])

    with redis_server.connect() as redis:
        for radius, asks_redis in [(10, True), (11, False)]:
            redis.config_resetstat()
            assert ids(ok(ask(worker, lonely, radius=radius))) == job_ids[-1:]
            assert ("cmdstat_geosearch" in redis.info("commandstats")) == asks_redis
    assert ask(worker)["X-Feed-Engine"] == "redis"


@pytest.mark.parametrize("radius", [25, 0.001])
def test_a_filter_that_the_nearest_jobs_fail_is_finished_by_a_scan(worker, monkeypatch, radius):
    monkeypatch.setattr(sift_nearest, "MOST_READ_WITH_FILTERS", 60)
    monkeypatch.setattr(count_and_sort, "MOST_SORTED", 0)
    specs = a_line_of_jobs(150)
    job_ids = plant(*(spec | {"price_amount": n + 1} for n, spec in enumerate(specs)))
    for least in (1, 50, 140, 151):
        found = all_ids(worker, radius=radius, currency="EUR", minPrice=least)
        assert found == job_ids[least - 1 :]


def test_a_skill_renamed_while_a_job_gains_it_has_its_new_name_on_the_card(worker, postgres_server):
    [job_id] = plant({"at": away(1)})
    [skill] = Skill.objects.named(["old"])
    waiting = "SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
    with (
        postgres_server.connect() as renaming,
        ThreadPoolExecutor() as pool,
        postgres_server.connect() as posting,
    ):
        posting.autocommit, renaming.autocommit = False, True
        posting.execute(
            "INSERT INTO job_skills (job_id, skill_id) VALUES (%s, %s)", [job_id, skill.pk]
        )
        renamed = pool.submit(renaming.execute, "UPDATE skills SET name = 'new'")
        wait_until(lambda: renamed.done() or sql.planned(waiting))
        posting.commit()
        renamed.result()
    assert ok(ask(worker))["results"][0]["skills"] == [
        {"id": skill.pk, "name": "new", "trade": None}
    ]

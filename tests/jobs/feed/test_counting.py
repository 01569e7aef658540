"""The count needs no statement of its own. Redis may prove it large, but never wrongly."""

import random

from aroundu.core.geometry import Point, destination, distance_km
from aroundu.core.redis import store
from jobs.geo import cells, index
from jobs.models import Job
from tests.jobs.feed.support import a_line_of_jobs, ask, plant, skill_id
from tests.support.api import ok
from tests.support.factories import TEL_AVIV


def test_the_cells_hold_the_centre_and_nothing_beyond_the_circle(db):
    chance = random.Random(1)
    for _ in range(200):
        centre = Point(chance.uniform(-75, 75), chance.uniform(-160, 160))
        radius_km = 10 ** chance.uniform(-2, 2.69)
        scores, firsts = cells.inside(centre, radius_km)
        # A cell's first and last scores are two of its corners, and these are the other two.
        corners = [0, (scores - 1) // 3, (scores - 1) // 3 * 2, scores - 1]
        members = {str(first + corner): first + corner for first in firsts for corner in corners}
        store().zadd("sample", members)
        for longitude, latitude in store().geopos("sample", *members):
            assert distance_km(centre, Point(latitude, longitude)) < radius_km

        near = destination(centre, chance.uniform(0, 360), radius_km / 100)
        index.write(add={1: near}, remove=[])
        assert any(0 <= store().zscore(index.KEY, 1) - first < scores for first in firsts)


def test_redis_spares_the_count_only_while_it_can_prove_it(worker, django_assert_num_queries):
    job_ids = plant(*a_line_of_jobs(1001))
    with django_assert_num_queries(len(["user", "page"])):
        page = ok(ask(worker, TEL_AVIV, radius=100))
    assert (page["count"], page["countIsExact"]) == (1000, False)

    Job.objects.filter(pk=job_ids[-1]).update(status="CANCELLED")
    answer = ask(worker, radius=101)
    assert (answer["X-Feed-Engine"], index.status().size) == ("redis", 1001)
    assert (ok(answer)["count"], ok(answer)["countIsExact"]) == (1000, True)


def test_a_page_by_skill_is_one_statement(worker, django_assert_num_queries):
    plant(*a_line_of_jobs(5, skills=["tiling"]), *a_line_of_jobs(2))
    tiling = {"skillIds": skill_id("tiling"), "size": 2}
    ok(ask(worker, TEL_AVIV, **tiling))  # A process first learns which skills are merged.
    for order in ({}, {"sortBy": "createdAt"}, {"page": 2}):
        with django_assert_num_queries(len(["user", "page and count"])):
            assert ok(ask(worker, TEL_AVIV, **tiling, **order))["count"] == 5

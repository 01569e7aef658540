"""Both engines against brute force and each other, with poles, the antimeridian and a backlog."""

import random
from collections import Counter
from itertools import product

import pytest
from django.db import connection

from aroundu.accounts.models import Address, Skill
from aroundu.core.geometry import Bounds, Point
from jobs.geo import backlog, index
from jobs.models import FailedGeoSync, Job
from jobs.search.map.grid import cells_under
from tests.jobs.feed.support import plant, random_box
from tests.jobs.feed.test_exactness import plant_world, random_parameters, somewhere
from tests.support.api import ok
from tests.support.brute_force import open_jobs
from tests.support.brute_force_map import map_problems

# Over 100 jobs at each, so that they are clusters at any zoom. The index moves all but the first.
CROWDS = [(0.0, 0.0), (90.0, 10.0), (-85.0505, -180.0), (85.05, 179.9999999), (12.0, 180.0)]
NOT_FOR_A_MAP = ("radius", "size", "fallback", "sortBy", "sortDirection")


def change_without_a_sync(chance, points):
    """Closes, opens and moves jobs, some of them twice."""
    jobs = list(Job.objects.order_by("pk").values_list("pk", "location_id"))
    for job_id, address_id in chance.choices(jobs[::8], k=90):
        if chance.random() < 0.4:
            status = chance.choice(["CANCELLED", "OPEN_FOR_BIDS"])
            Job.objects.filter(pk=job_id).update(status=status)
        else:
            latitude, longitude = somewhere(chance, points)
            Address.objects.filter(pk=address_id).update(latitude=latitude, longitude=longitude)
    assert 50 < FailedGeoSync.objects.count() <= backlog.LONG


def without_points(answer):
    return {**answer, "clusters": [(each["bbox"], each["count"]) for each in answer["clusters"]]}


@pytest.mark.parametrize(("seed", "has_backlog"), [(1, False), (2, True)])
def test_every_view_equals_a_brute_force_count(worker, seed, has_backlog):
    chance = random.Random(seed)
    plant(*({"at": at, "skills": ["cleaning"]} for at in CROWDS for _ in range(115)))
    points = [(job.latitude, job.longitude) for job in plant_world(chance)]
    if has_backlog:
        change_without_a_sync(chance, points)
    jobs, skill_ids = open_jobs(connection), sorted(Skill.objects.values_list("pk", flat=True))

    views = []
    for _ in range(100):
        filters = random_parameters(chance, jobs, skill_ids) if chance.random() < 0.5 else {}
        parameters = {name: filters[name] for name in filters if name not in NOT_FOR_A_MAP}
        views.append(parameters | {"bbox": random_box(chance, points)})
    seen = Counter()

    def look(view):
        response = worker.get("/worker/map", view)
        answer = ok(response)
        assert not map_problems(jobs, view, answer), view
        seen[response["X-Feed-Engine"], bool(answer["clusters"])] += 1
        return without_points(answer)

    with_the_index = list(map(look, views))
    index.drop()
    assert list(map(look, views)) == with_the_index
    assert all(seen[each] >= 3 for each in product(("redis", "postgres"), (True, False))), seen


def test_a_view_is_cut_into_at_most_256_cells_that_cover_it_and_stay_as_it_pans():
    chance = random.Random(1)
    for _ in range(2000):
        width = 10 ** chance.uniform(-6, 2.55)
        height = min(180, width * 10 ** chance.uniform(-2, 2))
        grids = set()
        for south in (-90, chance.uniform(-90, 90 - height), 90 - height):
            west = chance.choice([-180, 180, chance.uniform(-180, 180)])
            view = Bounds(west, south, west + width - 360 * (west + width > 180), south + height)
            block = cells_under(view)
            grids.add(block.grid)
            assert len(block.rows) * len(set(block.columns)) <= 256, view
            assert block.bounds().holds(Point(view.south, view.west)), view
            assert block.bounds().holds(Point(min(90, view.north), view.east)), view
        assert len(grids) == 1, view

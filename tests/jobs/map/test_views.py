import pytest

from aroundu.core.redis import store
from jobs.geo import backlog, index
from jobs.models import Job
from tests.jobs.feed.support import a_line_of_jobs, ask, away, plant
from tests.jobs.geo.support import outage, refusing
from tests.support.api import Caller, error, job_body, ok
from tests.support.factories import WorkerFactory

CITY, WORLD = "34.7,32.0,34.9,32.2", "-180,-90,180,90"


def look(worker, box=CITY, **parameters):
    return worker.get("/worker/map", {"bbox": box, **parameters})


def counted(worker, box=CITY):
    answer = look(worker, box)
    return ok(answer)["count"], answer["X-Feed-Engine"]


def test_a_hundred_jobs_come_as_the_feed_shows_them_and_one_more_makes_clusters(owner, worker):
    plant(*a_line_of_jobs(100))
    for caller, at in [(worker, {}), (worker, {"latitude": 1, "longitude": 2})]:
        cards = ok(ask(caller, bbox=CITY, size=100, **at))["results"]
        expected = {"count": 100, "approximate": False, "clusters": [], "jobs": cards}
        assert ok(look(caller, **at)) == expected
    nowhere = ok(look(Caller(WorkerFactory(location=None))))
    assert [job["distanceKm"] for job in nowhere["jobs"]] == [None] * 100

    ok(owner.post("/jobs", job_body()), 201)
    view = ok(look(worker))
    assert (view["count"], view["jobs"]) == (101, [])
    assert sum(cluster["count"] for cluster in view["clusters"]) == 101


def test_a_crowd_on_the_border_of_the_next_cell_does_not_make_one_job_a_cluster(worker):
    [alone, *_] = plant({"at": (-1e-6, 2e-6)}, *[{"at": (0, 0)}] * 101)
    view = ok(look(worker, "0.000002,-0.000001,0.000002,-0.000001"))
    assert ([job["id"] for job in view["jobs"]], view["clusters"]) == ([alone], [])


def test_a_clusters_box_lists_its_jobs_in_the_feed(worker):
    plant(*a_line_of_jobs(150))
    clusters = ok(look(worker))["clusters"]
    assert len(clusters) > 1
    for cluster in clusters:
        box = ",".join(map(str, cluster["bbox"]))
        assert ok(ask(worker, bbox=box))["count"] == cluster["count"]


def test_a_cluster_is_never_where_a_job_was_that_awaits_its_sync(worker):
    here, gone_from = away(0), away(50)
    job_ids = plant(*[{"at": gone_from}] * 190, *[{"at": here}] * 101)
    Job.objects.filter(pk__in=job_ids[:190]).update(status="CANCELLED")
    answer = look(worker, WORLD)
    [cluster] = ok(answer)["clusters"]
    assert (answer["X-Feed-Engine"], cluster["count"]) == ("redis", 101)
    assert (cluster["latitude"], cluster["longitude"]) == pytest.approx(here, abs=4e-6)


def test_the_feeds_engine_setting_leaves_the_map_on_the_index(worker, settings):
    settings.AROUNDU_FEED_ENGINE = "postgres"
    plant(*a_line_of_jobs(101))
    assert counted(worker, WORLD) == (101, "redis")


def test_jobs_at_the_poles_leave_the_rest_of_the_world_to_redis(worker):
    plant(*a_line_of_jobs(101), {"at": (90, 0)}, {"at": (-88, 180)})
    answer = look(worker, WORLD)
    south, _, north = ok(answer)["clusters"]
    assert answer["X-Feed-Engine"] == "redis"
    assert (north["latitude"], north["bbox"][3], north["count"]) == (90, 90, 1)
    assert (south["latitude"], south["bbox"][1], south["count"]) == (-88, -90, 1)


@pytest.mark.parametrize("how", ["dead", "frozen"])
def test_a_view_is_exact_during_an_outage_and_after_it(owner, worker, redis_server, how):
    plant(*a_line_of_jobs(120))
    assert counted(worker) == (120, "redis")
    with outage(redis_server, how):
        ok(owner.post("/jobs", job_body()), 201)
        assert counted(worker) == (121, "postgres")
    assert counted(worker) == (121, "redis" if how == "frozen" else "postgres")


@pytest.mark.parametrize(
    "damage",
    [
        lambda: store().flushall(),
        lambda: store().zpopmax(index.KEY),
        lambda: store().set(index.KEY, "text"),
        index.drop,
    ],
    ids=["flushed", "edited", "overwritten", "dropped"],
)
def test_a_damaged_index_is_not_counted(worker, damage):
    plant(*a_line_of_jobs(120))
    damage()
    assert counted(worker) == (120, "postgres")


def test_postgresql_counts_while_redis_refuses_or_the_backlog_is_long(worker, redis_server):
    job_ids = plant(*a_line_of_jobs(backlog.LONG + 150))
    with refusing(redis_server, "zcount"):
        assert counted(worker) == (350, "postgres")
    Job.objects.filter(pk__in=job_ids[: backlog.LONG]).update(status="CANCELLED")
    assert counted(worker) == (150, "redis")
    Job.objects.filter(pk=job_ids[-1]).update(status="CANCELLED")
    assert counted(worker) == (149, "postgres")


def test_a_view_is_required_and_has_no_pages(worker):
    assert error(worker.get("/worker/map"), 400)["attr"] == "bbox"
    assert error(look(worker, size=5), 400)["code"] == "unknown_parameter"


def test_the_map_has_a_rate_limit_of_its_own(worker, settings):
    settings.AROUNDU_THROTTLE = True
    settings.RATE_LIMITS = {**settings.RATE_LIMITS, "map": 2, "feed": 2}
    assert [look(worker).status_code for _ in range(3)] == [200, 200, 429]
    ok(ask(worker))

import json
import subprocess
import sys
import time

import httpx
import pytest

from aroundu.accounts.models import Address
from aroundu.core.background import enqueue
from aroundu.core.internals import metric_files
from aroundu.core.redis import store
from jobs.geo.reconcile import reconcile
from jobs.models import FailedGeoSync
from tests.observability.scraping import BEARER, Scrape
from tests.support.factories import ClientFactory, JobFactory, StaffFactory
from tests.support.stack import wait_until
from tests.support.staff import log_in_staff


@pytest.mark.parametrize("header", ["", "Bearer ", "Bearer wrong", "Bearer é", "Basic x"])
def test_metrics_need_the_token(client, header):
    assert client.get("/metrics", headers={"Authorization": header}).status_code == 401


def test_no_token_is_right_while_none_is_set(client, settings):
    settings.METRICS_TOKEN = ""
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 401


def test_staff_may_read_metrics_and_other_users_may_not(db, client):
    log_in_staff(client, ClientFactory())
    assert client.get("/metrics").status_code == 401
    log_in_staff(client, StaffFactory())
    assert Scrape(client.get("/metrics"))("postgres_up") == 1


def test_gauges_tell_the_state_of_the_index_and_the_backlog(db, client):
    jobs = JobFactory.create_batch(5)
    store().zrem("geo:jobs:open", jobs[0].pk)
    reconcile(reason="Test")
    Address.objects.exclude(pk=jobs[4].location_id).update(latitude=10)  # Sends no signal.
    for job, retries in zip(jobs, [0, 2, 5], strict=False):
        FailedGeoSync.objects.filter(job_id=job.pk).update(retry_count=retries, last_error="Down")
    assert enqueue("jobs.retry_geo_syncs")

    metric = Scrape(client.get("/metrics", headers={**BEARER, "Host": "10.1.2.3"}))

    assert metric("open_jobs") == metric("geo_index_size") == 5
    assert metric("geo_index_state", state="complete") == metric("geo_index_state") == 1
    for state in ("in_flight", "pending", "retrying", "abandoned"):
        assert metric("geo_backlog", state=state) == 1
    assert 0 < metric("geo_backlog_age_seconds") < 60
    assert metric("geo_last_reconcile_mended", kind="missing") == 1
    assert metric("geo_last_reconcile_failed") == 0
    assert time.time() - metric("geo_last_reconcile_success_timestamp_seconds") < 60
    assert metric("queue_length", queue="default") == 1
    assert metric("wolt_queue_depth") == 0


def test_made_up_paths_and_methods_make_no_new_series(db, client):
    client.generic("SAMPLE", "/api/made-up")
    response = client.get("/metrics", headers=BEARER)
    assert Scrape(response)("http_requests_total", route="other", method="OTHER", status="404")
    assert "made-up" not in response.text


@pytest.mark.usefixtures("short_redis_waits")
def test_metrics_and_readyz_answer_with_both_stores_down(postgres_server, redis_server, client):
    redis_server.freeze()
    metric = Scrape(client.get("/metrics", headers=BEARER))
    assert (metric("postgres_up"), metric("redis_up"), metric("geo_index_size")) == (1, 0, None)

    postgres_server.kill()
    metric = Scrape(client.get("/metrics", headers=BEARER))
    assert (metric("postgres_up"), metric("redis_up"), metric("open_jobs")) == (0, 0, None)
    assert client.get("/readyz").status_code == 503


def test_two_web_processes_and_a_worker_add_up_and_share_a_request_id(stack, tmp_path):
    stack.env |= {"METRICS_DIR": tmp_path / "metrics", "METRICS_TOKEN": "sample-metrics-token"}
    web = stack.web("--workers", "2", wait=False)
    sockets = stack.sockets(wait=False)
    worker = stack.worker(wait=False)
    stack.wait_ready()
    http = httpx.Client(trust_env=False, timeout=30, headers={"Connection": "close"})

    for server in [web] * 20 + [sockets] * 5:
        assert http.get(f"{server.url}/api/v1/me").status_code == 401
    http.post(
        f"{web.url}/api/v1/auth/password/reset",
        json={"email": ClientFactory().email},
        headers={"X-Request-ID": "sample-1"},
    )
    assert enqueue("jobs.retry_geo_syncs")
    assert enqueue("jobs.reconcile_geo_index", "more", "arguments", "than", "it", "takes")

    def tasks_have_run():
        metric = Scrape(http.get(f"{web.url}/metrics", headers=BEARER))
        return (
            metric("tasks_total", task="outbox.deliver", outcome="success")
            and metric("tasks_total", task="jobs.retry_geo_syncs", outcome="success")
            and metric("tasks_total", task="jobs.reconcile_geo_index", outcome="failure")
            and "sample-1" in worker.log()
        )

    wait_until(tasks_have_run)
    lines = [json.loads(line) for line in worker.log().splitlines() if line.startswith("{")]
    assert [(line["task"], line["request_id"]) for line in lines if line["event"] == "task"] == [
        ("outbox.deliver", "sample-1")
    ]
    assert '"request_id":"sample-1"' in web.log()

    web.kill()
    worker.kill()
    metric = Scrape(http.get(f"{sockets.url}/metrics", headers=BEARER))
    assert metric("http_requests_total", route="/api/v1/me", status="401") == 25
    assert metric("http_request_seconds_count", route="/api/v1/me") == 25
    assert metric("tasks_total", outcome="failure") == 1


COUNT = """
import os, pathlib, sys
from prometheus_client import Counter
from aroundu.core.internals import metric_files
os.getpid = lambda: 1  # As in every container.
metric_files.share(pathlib.Path(sys.argv[1]))
print(metric_files.are_shared(), flush=True)
counter = Counter("sample", "A sample.")
child = os.fork()
for _ in range(1000):
    counter.inc()
if child:
    os.wait()
"""


def count_in(folder):
    return subprocess.check_output([sys.executable, "-c", COUNT, folder], text=True).strip()


def total_in(folder):
    return sum(sample.value for each in metric_files.totals(folder) for sample in each.samples)


def test_processes_with_one_pid_lose_no_counts_and_restarts_leave_no_more_files(tmp_path):
    """Naming the files is a hook that the library does not promise, so its version is capped."""
    for _ in range(3):
        count_in(tmp_path)
    assert total_in(tmp_path) == 6000
    assert sorted(file.name for file in tmp_path.glob("*.db")) == ["counter_0.db", "counter_1.db"]


def test_a_damaged_file_stops_neither_a_scrape_nor_a_process(tmp_path):
    count_in(tmp_path)
    damaged = tmp_path / "counter_0.db"
    damaged.write_bytes(damaged.read_bytes()[:20])
    assert total_in(tmp_path) == 1000
    count_in(tmp_path)
    assert total_in(tmp_path) == 3000


def test_a_folder_that_cannot_be_made_stops_nothing_and_shows(db, client, monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    assert count_in(tmp_path / "file" / "metrics") == "False"

    monkeypatch.setattr(metric_files, "are_shared", lambda: False)
    metric = Scrape(client.get("/metrics", headers=BEARER))
    assert (metric("metrics_shared"), metric("postgres_up")) == (0, 1)

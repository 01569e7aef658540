from statistics import median

import httpx
import redis
from django.conf import settings

from aroundu.core.background import enqueue
from tests.jobs.geo.support import HERE, at_once, indexed
from tests.support.api import job_body
from tests.support.stack import wait_until

STATEMENT_TIMEOUT = 1


def assert_unavailable(answer):
    assert (answer.status_code, answer.headers["Retry-After"]) == (503, "2")
    assert answer.json()["errors"][0]["code"] == "database_unavailable"


def test_requests_get_a_prompt_503_without_postgresql_and_every_process_outlives_both_stores(
    owner, postgres_server, redis_server, stack
):
    web = stack.web(env={"DATABASE_STATEMENT_TIMEOUT": STATEMENT_TIMEOUT}, wait=False)
    worker, beat = stack.worker(wait=False), stack.beat(wait=False)
    stack.wait_ready()
    headers = {"Authorization": f"Bearer {owner.token}"}
    with httpx.Client(base_url=web.url, headers=headers, trust_env=False, timeout=20) as http:
        job = http.post("/api/v1/jobs", json=job_body(at=HERE)).raise_for_status().json()

        postgres_server.freeze()
        for answer in at_once(*[lambda: http.get("/api/v1/me")] * 8):
            assert_unavailable(answer)
        postgres_server.thaw()
        wait_until(lambda: http.get("/api/v1/me").is_success, timeout=10)
        wait_until(lambda: indexed() == {job["id"]: HERE})

        postgres_server.kill()
        login = {"email": "a", "password": "b"}
        reads = [http.get("/api/v1/jobs") for _ in range(20)]
        logins = [http.post("/api/v1/auth/token", json=login) for _ in range(20)]
        for answers in (reads, logins):
            for answer in answers:
                assert_unavailable(answer)
            # Were they to wait for the pool, each would take a quarter of a second.
            assert median(answer.elapsed.total_seconds() for answer in answers) < 0.2
        assert (http.get("/healthz").status_code, http.get("/readyz").status_code) == (200, 503)
        assert enqueue("jobs.retry_geo_syncs")
        wait_until(lambda: "OperationalError" in worker.log(), what="a task to meet the outage")

        postgres_server.start()
        assert http.get(f"/api/v1/jobs/{job['id']}").status_code == 200

    # Some versions of Celery exit if Redis dies while they hold a message for later.
    assert enqueue("jobs.retry_geo_syncs", countdown=600)
    with redis.Redis.from_url(settings.BROKER_REDIS_URL) as broker:
        wait_until(lambda: '"eta": "' in str(broker.hvals("unacked")))
    redis_server.kill()
    redis_server.start()
    wait_until(lambda: indexed() == {job["id"]: HERE}, what="beat and the worker to heal the index")
    assert web.is_running()
    assert worker.is_running()
    assert beat.is_running()

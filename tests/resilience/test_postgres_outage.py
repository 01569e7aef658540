import time

import httpx
from django.db import connection

from jobs.models import Job
from tests.geo.support import HERE, at_once, indexed
from tests.support.api import job_body
from tests.support.stack import wait_until

STATEMENT_TIMEOUT = 1


def assert_unavailable(answer):
    assert (answer.status_code, answer.headers["Retry-After"]) == (503, "2")
    assert answer.json()["errors"][0]["code"] == "database_unavailable"


def test_requests_get_a_prompt_503_without_postgresql_and_every_process_recovers(
    owner, postgres_server, stack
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
        began = time.monotonic()
        for _ in range(20):
            assert_unavailable(http.get("/api/v1/jobs"))
            assert_unavailable(
                http.post("/api/v1/auth/token", json={"email": "a", "password": "b"})
            )
        # Were each to wait for the pool, these would take ten seconds.
        assert time.monotonic() - began < 8
        assert (http.get("/healthz").status_code, http.get("/readyz").status_code) == (200, 503)
        wait_until(lambda: "OperationalError" in worker.log(), what="a task to meet the outage")

        postgres_server.start()
        assert http.get(f"/api/v1/jobs/{job['id']}").status_code == 200

    # It sends no signal, so only beat and the worker can bring it to the index.
    connection.close()
    Job.objects.update(status="CANCELLED")
    wait_until(lambda: indexed() == {}, what="the sweep")
    assert web.is_running()
    assert worker.is_running()
    assert beat.is_running()

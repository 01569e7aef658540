"""Two web, two socket and two Wolt worker processes behind the proxy, serving one set of users."""

import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import httpx
import pytest

from aroundu.accounts.tokens import issue_access
from jobs.models import Reconciliation
from tests.enrichment.helpers import found, place
from tests.enrichment.provider import KEY, Provider, venue
from tests.production.compose import PUBLIC_HOST, Compose, is_listening
from tests.sockets.clients import Site
from tests.support.api import error, job_body, ok
from tests.support.factories import ClientFactory, JobFactory, WorkerFactory
from tests.support.stack import Stack, wait_until

ADDRESS_LIMIT = 2


@pytest.fixture(scope="module")
def deployment(django_db_setup, django_db_blocker, tmp_path_factory):
    folder = tmp_path_factory.mktemp("compose")
    with Provider() as provider, Stack(folder / "logs") as stack:
        compose = Compose(
            stack,
            folder,
            AROUNDU_THROTTLE="true",
            RATE_LIMIT_ADDRESS=ADDRESS_LIMIT,
            WOLT_SEARCH_BACKEND="brave",
            WOLT_SEARCH_URL=provider.url,
            WOLT_SEARCH_API_KEY=KEY,
            WOLT_SEARCH_RATE=0,
        )
        migrated = compose.run("migrate")
        assert migrated.returncode == 0, migrated.stderr
        made = SimpleNamespace(
            stack=stack,
            provider=provider,
            web=[compose.start("web") for _ in range(2)],
            sockets=[compose.start("sockets") for _ in range(2)],
            wolt=[compose.start("wolt-worker") for _ in range(2)],
            worker=compose.start("worker"),
        )
        stack.wait_ready()
        made.proxy = compose.start_proxy(web=made.web, sockets=made.sockets)
        with django_db_blocker.unblock():
            wait_until(Reconciliation.objects.filter(reason="Start-up").exists)
        # Only now: a start-up sync that meets the watch's reconcile gives way and leaves no record.
        made.beat = compose.start("beat").wait_ready()
        yield made


@pytest.fixture
def site(deployment, db):
    with httpx.Client(base_url=deployment.proxy.url, trust_env=False, timeout=30) as client:
        yield client
    print(deployment.stack.logs()[-30_000:])


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def upstreams(deployment, path):
    entries = [json.loads(line) for line in deployment.proxy.log().splitlines() if line[0] == "{"]
    return {entry["upstream"] for entry in entries if entry["path"] == path}


def test_what_one_web_process_is_told_the_other_knows(deployment, site):
    login = {"email": "client@example.com", "password": "a long sample password"}
    account = {**login, "name": "Sample Client", "role": "CLIENT"}
    ok(site.post("/api/v1/auth/register", json=account), 201)
    owner = bearer(ok(site.post("/api/v1/auth/token", json=login))["access"])
    worker = bearer(issue_access(WorkerFactory()))

    posted = []
    for _ in range(2):
        posted.append(ok(site.post("/api/v1/jobs", json=job_body(), headers=owner), 201)["id"])
        for _ in range(4):
            feed = ok(
                site.get("/api/v1/worker/feed?latitude=32.08&longitude=34.78", headers=worker)
            )
            assert [job["id"] for job in feed["results"]] == posted

    both = {f"127.0.0.1:{web.port}" for web in deployment.web}
    wait_until(lambda: upstreams(deployment, "/api/v1/worker/feed") == both)
    assert "latitude" not in deployment.proxy.log()


def test_a_patch_crosses_from_either_worker_to_both_socket_processes(deployment, site):
    user = ClientFactory()
    with Site(deployment.proxy) as proxied:
        # The proxy gives each socket to the process that has fewer.
        sockets = [proxied.socket(user), proxied.socket(user)]

        def lookup_is_heard(name):
            deployment.provider.hold()
            request_id = proxied.ask(user, place(name, name))["requestId"]
            for each in sockets:
                assert each.subscribe(request_id)["type"] == "sub_ack"
            deployment.provider.release()
            for each in sockets:
                while (message := each.receive())["requestId"] != request_id:
                    pass  # A patch may arrive twice.
                assert message["patch"]["wolt"] == found(venue(name))

        first, second = deployment.wolt
        assert first.stop() == 0
        lookup_is_heard("Olivetta")
        first.start().wait_ready()
        assert second.stop() == 0
        lookup_is_heard("Saffronia")

    both = {f"127.0.0.1:{server.port}" for server in deployment.sockets}
    wait_until(lambda: upstreams(deployment, "/ws") == both)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has all of 127/8 as loopback.")
@pytest.mark.parametrize("route", ["through the proxy", "past the proxy"])
def test_a_header_cannot_fool_the_login_limit(deployment, site, route):
    url = (deployment.proxy if route == "through the proxy" else deployment.web[0]).url

    def log_in(address, n):
        claims = {"X-Forwarded-For": f"203.0.113.{n}, 127.0.0.1", "X-Real-IP": f"203.0.113.{n}"}
        body = {"email": f"guess{n}@example.com", "password": "not the password"}
        with httpx.Client(transport=httpx.HTTPTransport(local_address=address)) as client:
            return client.post(f"{url}/api/v1/auth/token", json=body, headers=claims, timeout=30)

    statuses = [log_in("127.0.0.7", n).status_code for n in range(ADDRESS_LIMIT + 1)]
    assert statuses == [401] * ADDRESS_LIMIT + [429]
    assert log_in("127.0.0.8", 99).status_code == 401


def test_the_public_name_is_served_over_https_only(site):
    plain = site.get("/admin/login/?next=/", headers={"Host": PUBLIC_HOST})
    assert plain.status_code == 308
    assert plain.headers["Location"] == f"https://{PUBLIC_HOST}/admin/login/?next=/"

    secure = site.get("/admin/login/", headers={"Host": PUBLIC_HOST, "X-Forwarded-Proto": "https"})
    assert secure.status_code == 200
    assert "Secure" in secure.headers["Set-Cookie"]
    assert "max-age" in secure.headers["Strict-Transport-Security"]


def test_static_files_need_no_collecting(site):
    style = site.get("/static/admin/css/base.css")
    assert style.headers["Content-Type"].startswith("text/css")
    assert style.headers["Content-Encoding"] == "gzip"


def test_the_proxy_compresses_json_that_is_read_and_no_answer_to_a_write(deployment, site):
    JobFactory.create_batch(20)
    worker, owner = bearer(issue_access(WorkerFactory())), bearer(issue_access(ClientFactory()))
    for path in ["/api/v1/worker/feed", "/api/v1/worker/map?bbox=34,32,35,33", "/api/schema"]:
        packed = site.get(path, headers=worker)
        plain = site.get(path, headers=worker | {"Accept-Encoding": "identity"})
        assert (packed.status_code, packed.headers["Content-Encoding"]) == (200, "gzip")
        assert "Accept-Encoding" in packed.headers["Vary"]
        assert packed.content == plain.content
        assert packed.num_bytes_downloaded < plain.num_bytes_downloaded / 4

    written = site.post("/api/v1/jobs", json=job_body(description="word " * 300), headers=owner)
    assert (written.status_code, "Content-Encoding" in written.headers) == (201, False)
    read = site.get(f"/api/v1/jobs/{written.json()['id']}", headers=owner)
    assert read.headers["Content-Encoding"] == "gzip"


def test_the_proxy_refuses_a_large_body_as_the_api_would(deployment, site):
    request = {"content": b" " * 263_000, "headers": {"Content-Type": "application/json"}}
    direct = site.post(f"{deployment.web[0].url}/api/v1/auth/token", **request)
    proxied = site.post("/api/v1/auth/token", **request)
    assert error(proxied, 413)["code"] == error(direct, 413)["code"]


def test_workers_and_beat_keep_their_health_checks_passing(deployment, site):
    now = time.time()
    for process in [deployment.worker, deployment.beat]:
        wait_until(lambda file=process.alive_file: file.stat().st_mtime > now)


def test_a_stopping_process_finishes_its_request_and_the_other_takes_over(
    deployment, site, postgres_server
):
    leaving, staying = deployment.web
    user = bearer(issue_access(ClientFactory()))
    waiting = "SELECT FROM pg_locks WHERE relation = 'skills'::regclass AND NOT granted"
    with postgres_server.connect() as database, ThreadPoolExecutor() as threads:
        with database.transaction():
            database.execute("LOCK TABLE skills")
            in_flight = threads.submit(site.get, f"{leaving.url}/api/v1/skills", headers=user)
            wait_until(lambda: database.execute(waiting).rowcount)
            exit_code = threads.submit(leaving.stop)
            wait_until(lambda: not is_listening(leaving.port), timeout=5)
            assert not in_flight.done()
        assert in_flight.result().status_code == 200
        assert exit_code.result() == 0

    assert {site.get("/api/v1/me", headers=user).status_code for _ in range(4)} == {200}
    assert staying.stop() == 0
    assert error(site.get("/api/v1/me", headers=user), 503)["code"] == "unavailable"

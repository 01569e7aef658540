import re

import pytest
from django.core.management import call_command

from config.http.content_policy import tile_origin
from tests.production.compose import PUBLIC_HOST
from tests.support.api import error

APP = "https://app.example.com"


def test_djangos_deployment_check_is_clean(stack):
    stack.env |= {"EMAIL_URL": "smtp://127.0.0.1", "DEFAULT_FROM_EMAIL": "jobs@site.example"}
    result = stack.run("check", "--deploy", "--fail-level", "WARNING")
    assert result.returncode == 0, result.stderr


def test_no_migration_is_missing(db):
    call_command("makemigrations", check=True, dry_run=True, skip_checks=True)


@pytest.mark.parametrize("path", ["/", "/admin/login/", "/api/docs"])
def test_pages_run_only_our_script_files(client, db, path):
    page = client.get(path)
    assert page.status_code == 200
    policy = page["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';")
    assert "script-src" not in policy
    for tag in re.findall(r"<script[^>]*>", page.text):
        assert 'src="/' in tag or "application/json" in tag, tag


def test_the_policy_lets_in_the_configured_tiles(client, db, settings):
    settings.MAP_TILE_URL = "https://tiles.example.com/{z}/{x}/{y}.png?key=sample"
    policy = client.get("/admin/login/")["Content-Security-Policy"]
    assert "img-src 'self' data: https://tiles.example.com;" in policy


@pytest.mark.parametrize(
    ("url", "origin"),
    [
        ("https://{s}.tiles.example.com/{z}/{x}/{y}.png", "https://*.tiles.example.com"),
        ("https://map-{s}-eu.example.com/{z}", "https://*.example.com"),
        ("http://localhost:8080/{z}/{x}/{y}", "http://localhost:8080"),
        ("//tiles.example.com/{z}", "tiles.example.com"),
        ("https://example.com; script-src *", "https://example.com"),
        ("/tiles/{z}/{x}/{y}.png", ""),
        ("", ""),
    ],
)
def test_a_tile_url_gives_its_origin_and_nothing_else(url, origin):
    assert tile_origin(url) == origin


@pytest.mark.parametrize(
    ("origin", "path", "allowed"),
    [
        (APP, "/api/v1/jobs", APP),
        (APP, "/admin/login/", None),
        ("https://other.example.com", "/api/v1/jobs", None),
    ],
)
def test_only_listed_origins_may_call_and_only_the_api(client, db, settings, origin, path, allowed):
    settings.CORS_ALLOWED_ORIGINS = [APP]
    answer = client.options(
        path, headers={"Origin": origin, "Access-Control-Request-Method": "POST"}
    )
    assert answer.get("Access-Control-Allow-Origin") == allowed
    if allowed:
        headers = answer["Access-Control-Allow-Headers"].split(", ")
        assert {"idempotency-key", "aroundu-version"} <= set(headers)


@pytest.mark.parametrize("path", ["/api/v1/me", "/api/v1/nothing", "/admin/login/", "/"])
def test_a_host_that_is_not_allowed_is_refused_everywhere(worker, path):
    answer = worker.get(f"http://testserver{path}", headers={"Host": "other.example.com"})
    assert error(answer, 400)["code"] == "disallowed_host"


@pytest.mark.parametrize(("peer", "believed"), [("10.0.0.5", True), ("203.0.113.9", False)])
def test_only_a_trusted_proxy_is_believed_about_https(client, db, settings, peer, believed):
    settings.TRUSTED_PROXIES = ["10.0.0.0/8"]
    page = client.get("/admin/login/", headers={"X-Forwarded-Proto": "https"}, REMOTE_ADDR=peer)
    assert ("Strict-Transport-Security" in page) == believed


@pytest.mark.parametrize(("host", "secure"), [("localhost:8000", False), (PUBLIC_HOST, True)])
def test_cookies_travel_without_https_on_this_machine_only(client, db, settings, host, secure):
    settings.ALLOWED_HOSTS = ["localhost", PUBLIC_HOST]
    page = client.get("/admin/login/", headers={"Host": host})
    assert bool(page.cookies["csrftoken"]["secure"]) == secure

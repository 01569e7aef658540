import logging
import re
import runpy

import httpx
import pytest
import structlog
from django.core.exceptions import ImproperlyConfigured

from aroundu.accounts import profiles
from config.observability import logs, repeats
from config.settings import observability
from tests.support.factories import JobFactory

log = structlog.get_logger("sample")
HOSTILE = "a\nb\rc\x1b[31md\u2028e\x85f"


def test_a_request_gets_one_line_with_its_id_and_without_its_query(worker, logged):
    response = worker.get("/skills?search=private-words")

    [line] = logged()
    assert re.fullmatch(r"[0-9a-f]{32}", response["X-Request-ID"])
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT[\d:]{8}\.\d{3}Z", line.pop("timestamp"))
    assert line.pop("ms") > 0
    assert line == {
        "level": "info",
        "logger": "aroundu.access",
        "event": "request",
        "method": "GET",
        "path": "/api/v1/skills",
        "status": 200,
        "request_id": response["X-Request-ID"],
    }


def test_probes_are_not_logged(client, logged):
    assert client.get("/healthz")["X-Request-ID"]
    assert logged() == []


def test_a_sane_request_id_is_kept(client):
    offered = "Root=1-67891233-abcdef"
    assert client.get("/healthz", headers={"X-Request-ID": offered})["X-Request-ID"] == offered


@pytest.mark.parametrize("offered", ["", "a b", "a\n", "x" * 129, "é", '"},{"'])
def test_any_other_request_id_is_replaced(client, offered):
    echoed = client.get("/healthz", headers={"X-Request-ID": offered})["X-Request-ID"]
    assert re.fullmatch(r"[0-9a-f]{32}", echoed)


def test_a_crash_is_logged_with_its_traceback_and_the_request_id(owner, logged, monkeypatch):
    monkeypatch.setattr(profiles, "load_profile", lambda *args: 1 / 0)
    owner.raise_request_exception = False

    response = owner.get("/me", headers={"X-Request-ID": "sample-1"})

    crash, access = logged()
    assert response.status_code == access["status"] == 500
    assert crash["request_id"] == access["request_id"] == "sample-1"
    assert "ZeroDivisionError" in crash["exception"]


def test_the_request_id_does_not_outlive_its_request(client, logged):
    client.get("/healthz")
    log.info("later")
    assert "request_id" not in logged()[0]


def test_text_from_a_caller_stays_in_its_json_line(client, logged):
    client.get("/api/a%0Ab%E2%80%A8c%FF")
    log.info("sample", title=HOSTILE + "\ud800")
    access, sample = logged()
    assert access["path"] == "/api/a\nb\u2028c%FF"
    assert sample["title"] == HOSTILE + "\ud800"


def test_text_from_a_caller_cannot_start_a_readable_line(logged, capsys):
    logs.configure({"level": "INFO", "format": "text"})
    logging.getLogger("library").warning("Saw %s", HOSTILE)
    try:
        raise ValueError(HOSTILE)
    except ValueError:
        log.exception("failed", job=7, title=HOSTILE)

    first, second, *trace = capsys.readouterr().err.splitlines()
    assert re.match(r"[\d:]{8} warning Saw a\\nb", first)
    assert re.match(r"[\d:]{8} error   failed job=7 title=a\\nb", second)
    assert "    ValueError: a" in trace
    assert all(line.startswith("    ") and line.isprintable() for line in trace)


@pytest.mark.parametrize(
    "text",
    [
        "Cannot connect to redis://:s3cr3t@redis:6379/2.",
        "postgresql://aroundu:s3cr3t@p@ss@db/aroundu",
        "GET /ws?ticket=s3cr3t failed",
        "Error for url 'https://search.example/find?q=pizza&key=s3cr3t'",
        "Authorization: Bearer s3cr3t",
        "Bad token eyJhbGciOi.s3cr3t.c2ln",
        "DETAIL:  Failing row contains (1, pbkdf2_sha256$s3cr3t).",
        "The key my-s3cr3t-search-key was refused",
    ],
)
def test_secrets_are_hidden_wherever_they_appear(logged, settings, text):
    settings.WOLT_SEARCH_API_KEY = "my-s3cr3t-search-key"
    logging.getLogger("celery.worker").error("Trouble: %s", text)
    log.error("sample", error=text, nested={"all": [text], "password": "s3cr3t"})
    log.error("crash", exc_info=ValueError(text), refresh_token="s3cr3t")

    lines = logged()
    assert len(lines) == 3
    assert "s3cr3t" not in str(lines)
    assert all("[hidden]" in str(line) for line in lines)


def test_httpx_does_not_log_the_urls_that_it_calls(logged):
    logs.configure({"level": "DEBUG", "format": "json"})
    transport = httpx.MockTransport(lambda request: httpx.Response(200))
    httpx.Client(transport=transport).get("http://localhost/private")
    assert logged() == []


def test_an_outage_logs_a_few_lines_and_later_says_how_many_it_dropped(
    redis_server, logged, monkeypatch
):
    redis_server.kill()
    JobFactory.create_batch(20)
    assert [line["event"] for line in logged()].count("geo_sync_failed") == 5

    monkeypatch.setattr(repeats, "WINDOW_SECONDS", 0)
    JobFactory()
    [line] = [line for line in logged() if line["event"] == "geo_sync_failed"]
    assert line["repeats_dropped"] == 15


def test_a_flood_of_one_error_does_not_hide_another(logged):
    for error in [ValueError()] * 10 + [KeyError()]:
        log.error("crash", exc_info=error)
    assert [line["exception"] for line in logged()] == ["ValueError"] * 5 + ["KeyError"]


def test_a_bad_log_setting_is_named(monkeypatch):
    monkeypatch.setenv("LOG_FORMAT", "xml")
    with pytest.raises(ImproperlyConfigured, match="LOG_FORMAT is 'xml'; it must be one of json"):
        runpy.run_path(observability.__file__)

"""Runs the commands of docs/operations.md, as they are written there."""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
from collections import defaultdict
from pathlib import Path
from wsgiref.simple_server import make_server

import pytest
import yaml
from django.core.handlers.wsgi import WSGIHandler
from prometheus_client import REGISTRY

from aroundu.core.redis import store
from jobs.geo import index
from jobs.geo.reconcile import reconcile
from jobs.models import FailedGeoSync
from tests.observability.scraping import BEARER, Scrape
from tests.support.factories import JobFactory
from tests.support.stack import CHECKOUT, free_port

pytestmark = pytest.mark.slow

MANUAL = (CHECKOUT / "docs/operations.md").read_text()
RULES = yaml.safe_load((CHECKOUT / "deploy/alerts.yml").read_text())["groups"][0]["rules"]


class Runbook:
    def __init__(self, env):
        self.env, self.scripts, self.used = env, defaultdict(str), set()
        for heading, script in re.findall(r"(?ms)^#+ ([^\n]+)|^```sh\n(.*?)^```", MANUAL):
            if heading:
                section = heading
            else:
                self.scripts[section] += script

    def run(self, section, *, through="Reach the embedded servers", status=0):
        self.used |= {section, through}
        script = self.scripts[through] + self.scripts[section]
        done = subprocess.run(
            ["bash", "-euo", "pipefail", "-c", script], env=self.env, capture_output=True, text=True
        )
        assert done.returncode == status, done.stderr
        assert status or not done.stderr
        return done.stdout


@pytest.fixture
def runbook(postgres_server, redis_server):
    servers = [postgres_server.bin_dir, redis_server.program.parent]
    path = os.pathsep.join(map(str, [Path(sys.executable).parent, *servers, *os.get_exec_path()]))
    if missing := [name for name in ("bash", "curl") if not shutil.which(name)]:
        pytest.skip(f"The runbook needs {missing}.")
    port = free_port()
    with make_server("127.0.0.1", 0, WSGIHandler()) as web, redis_server.connect() as redis:
        threading.Thread(target=web.serve_forever, args=[0.01], daemon=True).start()
        redis.config_set("bind", "127.0.0.1")
        redis.config_set("port", port)
        book = Runbook(
            os.environ
            | {"PATH": path, "no_proxy": "127.0.0.1", "METRICS_TOKEN": "sample-metrics-token"}
            | {"BASE_URL": f"http://127.0.0.1:{web.server_port}"}
            | {"REDIS_URL": f"redis://127.0.0.1:{port}/0"}
        )
        yield book
        web.shutdown()
        redis.config_set("port", 0)


def test_every_command_of_the_runbook_finds_or_mends_the_planted_drift(runbook):
    moved, missing, _ = (JobFactory(id=job_id) for job_id in (42, 43, 44))
    JobFactory(id=45, status="CANCELLED")
    reconcile(reason="Test")
    store().zrem(index.KEY, missing.pk)
    store().geoadd(index.KEY, [35, 31, moved.pk, 35, 31, 45, 35, 31, 999])
    FailedGeoSync.objects.create(job_id=43, operation="ADD", retry_count=5, last_error="Refused")

    assert json.loads(runbook.run("Operations"))["index"] == {"state": "edited", "size": 4}
    assert 'aroundu_geo_backlog{state="abandoned"} 1.0' in runbook.run("Metrics")
    assert (
        runbook.run("Count") == runbook.run("Count", through="Reach your own servers") == "3\n4\n"
    )
    assert runbook.run("Orphans and missing entries") == "orphan 45\norphan 999\nmissing 43\n"
    assert positions(runbook) == pytest.approx([34.78, 32.08, 35, 31], abs=1e-5)
    found = runbook.run("Check everything", status=1).splitlines()
    assert set(found[:-1]) == {"stale 45", "stale 999", "missing 43", "moved 42"}
    failed = runbook.run("Failed syncs")
    assert re.search(r"1 \| +5 \|.*\| Refused", failed)
    assert re.search(r"43 \| ADD +\| +5 \|", failed)

    assert "The index now equals PostgreSQL." in runbook.run("Force a resync")
    assert runbook.run("Count") == "3\n3\n"
    assert runbook.run("Orphans and missing entries") == ""
    assert positions(runbook) == pytest.approx([34.78, 32.08] * 2, abs=1e-5)
    assert runbook.run("Failed syncs").count("(0 rows)") == 2

    store().set(index.KEY, "of the wrong type")
    assert "3 open jobs: 3 missing" in runbook.run("Rebuild the index")
    history = runbook.run("The last reconciles")
    assert re.search(r"geo_index repair +\| +3 \| +0 \| +2 \| +1 \|", history)
    assert runbook.used == set(runbook.scripts)


def positions(runbook):
    return [
        float(number) for number in re.split(r"[|\n]", runbook.run("One job's position").strip())
    ]


def test_the_manual_explains_each_alert():
    explained = re.findall(r"(?m)^\| `(AroundU\w+)`", MANUAL)
    assert explained == [rule["alert"] for rule in RULES]


def test_alerts_and_the_manual_name_only_metrics_that_exist(db, client):
    reconcile(reason="Test")
    client.get("/api/v1/me")  # Loads the views, and with them their metrics.
    families = [*Scrape(client.get("/metrics", headers=BEARER)).families, *REGISTRY.collect()]
    exist = {family.name.removeprefix("aroundu_") for family in families}

    named = re.findall(r"aroundu_(\w+)", " ".join(rule["expr"] for rule in RULES))
    tables = MANUAL[MANUAL.index("| Counter or histogram") : MANUAL.index("**Across processes")]
    named += re.findall(r"(?m)^\| `(\w+)`", tables)
    assert len(named) > 30
    assert {re.sub("_(total|bucket)$", "", name) for name in named} <= exist

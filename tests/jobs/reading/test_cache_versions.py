"""A cached job is served only to the code and the settings that shaped it."""

import json
import shutil
import subprocess
import sys
from datetime import datetime, timedelta

from tests.support.api import job_body, ok
from tests.support.stack import CHECKOUT

READ_JOB = """
import json, django
django.setup()
from django.utils import timezone
from aroundu.accounts.models import User
from jobs.reading import jobs
owner, now = User.objects.get(), timezone.now()
[listed], _ = jobs.jobs_of(owner, party="CLIENT", statuses=[], size=20, cursor=None, now=now)
print(json.dumps([listed, jobs.job_for(owner, listed["id"], now=now)]))
"""


def test_a_field_added_by_an_upgrade_shows_at_once_though_redis_is_warm(owner, tmp_path):
    job = ok(owner.post("/jobs", job_body()), 201)
    assert ok(owner.get("/jobs"))["results"] == [ok(owner.get(f"/jobs/{job['id']}"))]

    for package in ("aroundu", "config", "enrichment", "jobs"):
        shutil.copytree(CHECKOUT / package, tmp_path / package)
    records = tmp_path / "jobs/reading/records.py"
    records.write_text(records.read_text().replace('"public": {', '"public": {"added": 1,'))
    upgraded = subprocess.check_output([sys.executable, "-c", READ_JOB], cwd=tmp_path)

    assert json.loads(upgraded) == [job | {"added": 1}] * 2
    assert ok(owner.get(f"/jobs/{job['id']}")) == job


def test_a_new_job_lifetime_shows_at_once_though_redis_is_warm(owner, settings):
    job_id = ok(owner.post("/jobs", job_body()), 201)["id"]

    def expiries():
        jobs = [ok(owner.get(f"/jobs/{job_id}")), *ok(owner.get("/jobs"))["results"]]
        return [datetime.fromisoformat(job["expiresAt"]) for job in jobs]

    before = expiries()
    settings.JOB_LIFETIME_DAYS += 1
    assert expiries() == [expiry + timedelta(days=1) for expiry in before]

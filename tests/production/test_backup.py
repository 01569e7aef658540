import subprocess

import httpx
from django.core.files.storage import default_storage

from aroundu.accounts.tokens import issue_access
from jobs.geo.reconcile import reconcile
from jobs.models import Job
from tests.photos.pictures import JPEG, photo_of, remove_files
from tests.support.api import job_body, ok
from tests.support.factories import JobFactory, WorkerFactory


def test_a_restored_dump_serves_what_it_held_and_takes_new_jobs(
    stack, owner, postgres_server, tmp_path
):
    """The steps of docs/deployment.md."""
    kept, worker = JobFactory(), WorkerFactory()
    photo = ok(owner.patch("/me", {"photoId": photo_of(owner)}))["photo"]
    tools, restored = postgres_server.bin_dir, postgres_server.url.replace("/aroundu?", "/copy?")
    dump = subprocess.check_output([tools / "pg_dump", "--format=custom", postgres_server.url])
    archive = subprocess.check_output(["tar", "-c", "-C", default_storage.location, "."])
    ok(owner.patch("/me", {"photoId": None}))
    remove_files()
    reconcile(reason="Start-up")
    lost = JobFactory(title="Posted after the backup")
    Job.objects.get(pk=kept.pk).delete()

    with postgres_server.connect() as connection:
        connection.execute("CREATE DATABASE copy")
    restore = [tools / "pg_restore", "--single-transaction", "--dbname", restored]
    subprocess.run(restore, input=dump, check=True)
    subprocess.run([tools / "vacuumdb", "--analyze-only", "--quiet", restored], check=True)

    (folder := tmp_path / "photos").mkdir()
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)

    web = stack.web(env={"DATABASE_URL": restored, "STORAGE_URL": folder.as_uri()})
    assert httpx.get(web.url + photo["url"], trust_env=False).content == JPEG
    with httpx.Client(base_url=f"{web.url}/api/v1", trust_env=False, timeout=30) as api:
        as_owner = {"Authorization": f"Bearer {owner.token}"}
        new = ok(api.post("/jobs", json=job_body(), headers=as_owner), 201)
        feed = ok(
            api.get("/worker/feed", headers={"Authorization": f"Bearer {issue_access(worker)}"})
        )
    assert lost.id < new["id"] < 2**53
    assert {(job["id"], job["title"]) for job in feed["results"]} == {
        (kept.id, kept.title),
        (new["id"], new["title"]),
    }

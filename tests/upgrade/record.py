"""Remakes a release's fixtures: `python -m tests.upgrade.record COMMIT FOLDER`.

It needs the git history, and runs the release on the libraries that are installed here.
"""

import hashlib
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.mail_server import MailServer
from tests.support.receiver import LOOPBACK, Receiver
from tests.support.stack import CHECKOUT, wait_until
from tests.upgrade.installation import RECORDED_FROM, installation
from tests.upgrade.sample import HERE, Sample, place
from tests.upgrade.sample_dealings import Dealings
from tests.upgrade.visitors import PASSWORD, Admin, Api, email_of

FEED = "/worker/feed?size=3"
FEEDS = [
    FEED,
    *(
        f"{FEED}&sortBy={key}&sortDirection={direction}"
        for key in ("distance", "createdAt", "price", "popularity")
        for direction in ("ASC", "DESC")
    ),
    f"{FEED}&q=sample&urgency=NORMAL&currency=ILS&minPrice=100&maxPrice=500.5&radius=7.5",
    f"{FEED}&latitude={HERE['latitude']}&longitude=34.8&skillIds={{plumbing}}",
    f"{FEED}&search=sample",
    f"{FEED}&latitude=0&longitude=0&skillIds={{plumbing}}",
]
LIST_TASKS = "from config.celery import app; app.loader.import_default_modules(); print(*app.tasks)"


def record(checkout, folder):
    with (
        installation(RECORDED_FROM, checkout=checkout) as site,
        MailServer() as mail,
        Receiver() as receiver,
    ):
        site.stack.env["WEBHOOK_ALLOWED_NETWORKS"] = LOOPBACK
        site.stack.env["EMAIL_URL"] = f"smtp://127.0.0.1:{mail.server_address[1]}"
        site.command("migrate")
        staff = ["--noinput", "--email", email_of("staff"), "--name", "Sample staff"]
        site.command("createsuperuser", *staff, env={"DJANGO_SUPERUSER_PASSWORD": PASSWORD})
        web = site.stack.web()
        background = [site.stack.worker(), site.stack.worker("wolt"), site.stack.beat()]
        api, admin = Api(web, {}), Admin(web)
        admin.log_in(email_of("staff"), seconds_behind=site.seconds_behind)
        sample = Sample(site, api, admin)
        dealings = Dealings(sample, mail, receiver)
        sample.make(dealings)
        api(None, "POST", "/auth/password/reset", {"email": email_of("forgetful")})
        wait_until(lambda: is_idle(site))
        fail_once(sample, mail, receiver)
        for process in reversed(background):
            process.stop()
        recording = {
            "pending": leave_work_undone(sample),
            "reset_token": mail.mail_to(email_of("forgetful"))[-1]
            .get_body("plain")
            .get_content()
            .split()[-1],
            "answers": read_everything(sample, dealings),
            "exports": {
                kind: site.command("export", kind, "--format", "jsonl").splitlines()
                for kind in ("jobs", "bids")
            },
            "webhooks": dealings.webhooks,
            "bids": dealings.bids,
            "forms": {page: settings_on(admin.form(page)) for page in sample.forms},
            "tokens": api.tokens,
            "cookies": dict(admin.http.cookies),
            "jobs": sample.jobs,
            "skills": sample.skills,
            "tasks": sorted(site.command("shell", "-v0", "-c", LIST_TASKS).split()),
            "ended_at": site.now(),
        }
        save(folder / "schema.json", api.http.get("/api/schema?format=json").json())
        web.stop()
        save(folder / "recording.json", recording)
        save(folder / "redis.json", site.save_redis())
        save(folder / "migrations.json", checksums(checkout))
        (folder / "dump.sql").write_text(dump(site.postgres))


def is_idle(site):
    due = "SELECT FROM outbox WHERE due_at < now() + interval '1 minute'"
    return not count(site, f"{due} UNION SELECT FROM lookups WHERE status = 'PENDING'")


def count(site, query):
    with site.postgres.connect() as connection:
        return connection.execute(query).rowcount


def fail_once(sample, mail, receiver):
    """Leaves a mail and a webhook delivery that wait for their second attempt."""
    mail.busy, receiver.status = True, 503
    body = {"email": email_of("moving"), "password": PASSWORD}
    sample.api("rival", "POST", "/me/email", body)
    sample.post("Refused by the receiver")
    wait_until(lambda: count(sample.site, "SELECT FROM outbox WHERE failures > 0") == 2)


def leave_work_undone(sample):
    """With no worker running. One job is posted by a process that cannot reach Redis."""
    site, api = sample.site, sample.api
    cut_off = site.stack.web(env={"REDIS_URL": f"unix://{site.postgres.data}/no-redis.sock"})
    api(None, "POST", "/auth/password/reset", {"email": email_of("waiting")})
    return {
        "unannounced": sample.post("Unannounced"),
        "unsynced": sample.post("Unsynced", api=Api(cut_off, api.tokens)),
        "lookup": sample.ask(place("saffron", "Saffron Noodles")),
    }


def read_everything(sample, dealings):
    api, answers = sample.api, []

    def note(*request):
        response = api.send(*request)
        answers.append({"request": request, "status": response.status_code})
        answers[-1]["body"] = response.json()
        return response.json()

    def note_pages(who, path, most=100):
        for _ in range(most):
            if not (path := note(who, "GET", path)["next"]):
                break

    logged_out = api.log_in("worker")["refresh"]
    api(None, "POST", "/auth/logout", {"refresh": logged_out})
    note(None, "POST", "/auth/token/refresh", {"refresh": logged_out})
    for who in sample.users:
        note(who, "GET", "/me")
    for who in ("client", "worker", "rival", "watcher"):
        for path in ("/jobs?size=15", "/bids?size=15", "/notifications?size=15"):
            note_pages(who, path)
        note(who, "GET", "/saved-searches")
    for who in ("watcher", "forgetful"):
        note(who, "GET", "/me/blocks")
    for who, other in [("client", "worker"), ("client", "rival"), ("worker", "client")]:
        for part in ("", "/reviews"):
            note(who, "GET", f"/users/{sample.users[other]}{part}")
    for title in ("Disputed", "Finished"):
        note_pages("client", f"/bids/{dealings.bids[title]}/messages?size=2")
    for title in ("Reviewed", "Reviewed, hidden", "Half reviewed"):
        for who in ("client", "worker"):
            note(who, "GET", f"/jobs/{sample.jobs[title]}/reviews")
    note_pages("operator", "/events?size=100")
    for who, webhook in dealings.webhooks.items():
        note(who, "GET", "/webhooks")
        note(who, "GET", f"/webhooks/{webhook['id']}/deliveries?size=5")
    note("worker", "GET", "/worker/map?bbox=34.7,32,34.9,32.2")
    for job in sample.jobs.values():
        for who in ("client", "worker"):
            for part in ("", "/bids", "/history"):
                note(who, "GET", f"/jobs/{job}{part}")
    plumbing = note("worker", "GET", "/skills?search=plumb")["results"][0]["id"]
    for feed in FEEDS:
        # Thrice, so that the recorded Redis holds cached pages.
        for _ in range(2):
            api("worker", "GET", feed.format(plumbing=plumbing))
        note_pages("worker", feed.format(plumbing=plumbing), most=3)
    for request in sample.requests:
        note("worker", "GET", f"/search/{request}")
    note(*sample.keyed)
    return answers


def settings_on(form):
    """A box that is not ticked is missing from a form, so `enabled` is spelt out."""
    kept = ("name", "enabled", "crontab", "minute", "hour", "timezone", "place_id", "url")
    return {name: form.get(name) for name in kept}


def checksums(checkout):
    files = [*checkout.glob("**/migrations/0*.py"), *checkout.glob("**/migrations/sql/*")]
    return {
        str(file.relative_to(checkout)): hashlib.sha256(file.read_bytes()).hexdigest()
        for file in sorted(files)
    }


def dump(postgres):
    """Plain statements, without what only psql or only some versions of PostgreSQL accept."""
    options = ["--no-owner", "--rows-per-insert=1000", "--exclude-schema=clock"]
    text = subprocess.check_output(
        [postgres.bin_dir / "pg_dump", *options, "--dbname", postgres.url], text=True
    )
    unwanted = r"--( .*)?|\\\w+ .*|SET transaction_timeout .*|SELECT pg_catalog.set_config.*"
    text = re.sub(rf"(?m)^({unwanted})\n", "", text).replace(f"{postgres.data}/", "")
    return re.sub(r"\n{3,}", "\n\n", re.sub(r"\bclock\.(?=\w+\()", "", text)).strip() + "\n"


def save(path, data):
    """A line for each entry, which keeps the files small and their diffs readable."""

    def spread(value, depth):
        if depth and value and isinstance(value, dict):
            lines = [f"{json.dumps(key)}: {spread(each, depth - 1)}" for key, each in value.items()]
            return "{\n" + ",\n".join(lines) + "\n}"
        if depth and value and isinstance(value, list):
            return "[\n" + ",\n".join(spread(each, 0) for each in value) + "\n]"
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

    path.write_text(spread(data, 2) + "\n")


if __name__ == "__main__":
    commit, fixtures = sys.argv[1:]
    Path(fixtures).mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as released:
        archive = subprocess.check_output(["git", "archive", commit], cwd=CHECKOUT)
        subprocess.run(["tar", "-x", "-C", released], input=archive, check=True)
        record(Path(released), Path(fixtures))

"""What release 0.2 stored, cached, issued and left undone, after `aroundu migrate`.

The tests share one site, and run in order: those that read come before those that write.
"""

import hashlib
import json
import re

import pytest

from tests.support.mail_server import MailServer
from tests.support.receiver import LOOPBACK, Receiver
from tests.support.stack import CHECKOUT, wait_until
from tests.upgrade.comparing import differences
from tests.upgrade.installation import HERE, installation
from tests.upgrade.sample import VENUE, money
from tests.upgrade.visitors import Admin, Api, email_of

FIXTURES = HERE / "0.2"
RECORDED = json.loads((FIXTURES / "recording.json").read_text())
JOBS, PENDING = RECORDED["jobs"], RECORDED["pending"]
ROUTES = [
    *("/auth/", "/me", "/skills", "/jobs", "/bids", "/notifications", "/saved-searches"),
    *("/worker/", "/search/", "/users/", "/events", "/webhooks"),
]


@pytest.fixture(scope="module")
def site():
    with (
        # Late enough for the first retries to be due, and too early for any other clock.
        installation(RECORDED["ended_at"] + 15) as site,
        MailServer() as site.mail,
        Receiver() as site.receiver,
    ):
        with site.postgres.connect() as connection:
            connection.execute((FIXTURES / "dump.sql").read_text())
        site.load_redis(json.loads((FIXTURES / "redis.json").read_text()))
        site.stack.env["EMAIL_URL"] = f"smtp://127.0.0.1:{site.mail.server_address[1]}"
        site.stack.env["WEBHOOK_ALLOWED_NETWORKS"] = LOOPBACK
        site.command("migrate")
        site.web = site.stack.web()
        yield site


@pytest.fixture
def api(site):
    return Api(site.web, dict(RECORDED["tokens"]))


@pytest.fixture(scope="module")
def admin(site):
    return Admin(site.web).log_in(email_of("staff"), seconds_behind=site.seconds_behind)


def route_of(answer):
    path = answer["request"][2].split("/api/v1")[-1]
    return next(route for route in ROUTES if path.startswith(route))


def test_the_release_s_migrations_and_their_sql_are_unedited():
    for name, checksum in json.loads((FIXTURES / "migrations.json").read_text()).items():
        file = CHECKOUT / name.replace("aroundu/integrations/", "jobs/integrations/")
        assert hashlib.sha256(file.read_bytes()).hexdigest() == checksum, name


@pytest.mark.parametrize("route", ROUTES)
def test_old_tokens_cursors_and_keys_get_the_answers_that_the_release_gave(api, route):
    answers = [answer for answer in RECORDED["answers"] if route_of(answer) == route]
    assert answers
    wrong = []
    for answer in answers:
        response = api.send(*answer["request"])
        today = {"status": response.status_code, "body": response.json()}
        released = {name: answer[name] for name in today}
        wrong += [f"{answer['request'][:3]}: {each}" for each in differences(released, today)]
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize("kind", ["jobs", "bids"])
def test_an_export_has_all_that_the_release_s_had(site, kind):
    today = site.command("export", kind, "--format", "jsonl").splitlines()
    released = RECORDED["exports"][kind]
    assert not list(differences([*map(json.loads, released)], [*map(json.loads, today)]))


def test_stored_skills_have_joined_their_trades(site):
    with site.postgres.connect() as connection:
        trades = dict(connection.execute("SELECT name, trade_id FROM skills").fetchall())
    right = {"plumbing": "plumbing", "κηπουρος": "gardening", "ניקיון": "cleaning", "straße": None}
    assert {name: trades[name] for name in right} == right


def test_stored_jobs_are_found_by_trade_and_stored_blocks_are_marked(site, api):
    found = api("watcher", "GET", "/worker/feed?search=Klempner&fallback=true&sortBy=relevance")
    assert found["results"]
    assert all("plumbing" in [each["trade"] for each in job["skills"]] for job in found["results"])
    with site.postgres.connect() as connection:
        blockers = set(connection.execute("SELECT blocker_id FROM blocks"))
        assert set(connection.execute("SELECT id FROM users WHERE has_blocks")) == blockers != set()


def test_a_staff_session_that_gave_only_a_password_opens_nothing(site):
    old = Admin(site.web, {"sessionid": RECORDED["cookies"]["sessionid"]}).http
    for page in ("/admin/", "/admin/login/enrol/"):
        assert old.get(page).headers["Location"].startswith("/admin/login/")
    assert old.get("/metrics").status_code == 401


def test_staff_see_their_pins_schedules_and_reports(admin):
    for page, released in RECORDED["forms"].items():
        form = admin.form(page)
        assert {name: form.get(name) for name in released} == released
    assert "Sample words from the worker" in admin.page("jobs/report/1/change/")


def test_the_upgrade_has_counted_the_figures(site):
    with site.postgres.connect() as connection:
        [(figures,)] = connection.execute("SELECT figures FROM figures_snapshot")
        [(completed,)] = connection.execute("SELECT count(completed_at) FROM jobs")
    assert sum(figures["completed"]) == completed > 0


def test_the_open_dispute_and_the_stalled_job_still_wait_for_staff(admin):
    queue = admin.page("jobs/dispute/")
    assert len(set(re.findall(r"jobs/dispute/(\d+)/change/", queue))) == 2
    assert "Sample: the tap still drips" in queue
    assert "Stalled" in queue


def test_an_old_block_holds_for_a_new_account_on_the_same_inbox(site, api):
    email = email_of("rival").replace("@", "+again@")
    body = {"email": email, "password": "a long sample phrase", "name": "Sample", "role": "WORKER"}
    again = api(None, "POST", "/auth/register", body)["id"]
    with site.postgres.connect() as connection:
        blocks = connection.execute("SELECT count(*) FROM blocks WHERE blocked_id = %s", [again])
        assert blocks.fetchone() == (1,)


def test_an_old_reset_token_works_once(api):
    body = {"token": RECORDED["reset_token"], "newPassword": "another sample passphrase"}
    api(None, "POST", "/auth/password/confirm", body)
    api.log_in("forgetful", body["newPassword"])
    assert api.send(None, "POST", "/auth/password/confirm", body).status_code == 400


def test_work_that_the_release_left_undone_gets_done_once(site, api):
    def alerts():
        told = api("watcher", "GET", "/notifications?size=100")["results"]
        return sorted(each["jobId"] for each in told if each["kind"] == "JOB_NEARBY")

    def mailed():
        """But for the welcome of the account that an earlier test registered."""
        return sorted(each["To"] for each in site.mail.messages if "+again" not in each["To"])

    def link():
        request = api("worker", "GET", f"/search/{PENDING['lookup']}")
        return request["results"][0]["providers"]["wolt"]

    with site.postgres.connect() as connection:
        connection.execute("UPDATE webhooks SET url = %s", [site.receiver.url])
    unannounced = [PENDING["unannounced"], PENDING["unsynced"]]
    expected = sorted([*alerts(), *unannounced])
    site.stack.worker(wait=False)
    site.stack.worker("wolt", wait=False)
    site.stack.beat(wait=False)
    site.stack.wait_ready()

    wait_until(lambda: len(alerts()) >= len(expected), what="the alerts")
    wait_until(lambda: link()["status"] != "PENDING", what="the lookup")
    wait_until(lambda: len(mailed()) >= 2, what="the mail")
    wait_until(lambda: len(site.receiver.calls) >= 3, what="the deliveries")
    assert alerts() == expected
    assert link()["url"] == f"{VENUE}saffron-noodles"
    assert mailed() == [email_of("moving"), email_of("waiting")]
    delivered = sorted(json.loads(call.body)["data"]["jobId"] for call in site.receiver.calls)
    assert delivered == [JOBS["Refused by the receiver"], *unannounced]
    assert "unregistered task" not in site.stack.logs()


def test_hiring_goes_on_from_where_the_release_left_it(api, admin):
    def step(who, title, action, body=None):
        return api(who, "POST", f"/jobs/{JOBS[title]}/{action}", body)

    assert step("worker", "Awaiting", "confirm")["agreedPrice"] == money(90)
    assert step("worker", "Stalled", "start")["status"] == "IN_PROGRESS"
    assert step("client", "Finished", "complete")["status"] == "COMPLETED"
    assert step("worker", "Half reviewed", "reviews", {"rating": 5})["published"]
    refused = api.send("client", "POST", f"/jobs/{JOBS['Disputed']}/complete")
    assert refused.json()["errors"][0]["code"] == "job_disputed"
    (waiting,) = set(re.findall(r"jobs/dispute/(\d+)/change/", admin.page("jobs/dispute/")))
    admin.post(f"jobs/dispute/{waiting}/act/complete/", confirmed=1, reason="Sample verdict")
    assert api("client", "GET", f"/jobs/{JOBS['Disputed']}")["status"] == "COMPLETED"

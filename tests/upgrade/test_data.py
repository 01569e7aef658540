"""What release 0.1 stored, cached, issued and left undone, after `aroundu migrate`.

The tests share one site, and run in order: those that read come before those that write.
"""

import json
import re

import pytest

from config.schedules import REMOVED_TASKS
from tests.support.mail_server import MailServer
from tests.support.stack import wait_until
from tests.upgrade.comparing import differences, skill_key
from tests.upgrade.installation import HERE, installation
from tests.upgrade.sample import SKILLS, VENUE, money
from tests.upgrade.visitors import PASSWORD, Admin, Api, email_of

FIXTURES = HERE / "0.1"
RECORDED = json.loads((FIXTURES / "recording.json").read_text())
JOBS, PENDING = RECORDED["jobs"], RECORDED["pending"]
USERS = ["client", "forgetful", "waiting", "worker", "rival", "watcher"]
ANSWERS = [answer for answer in RECORDED["answers"] if answer["request"][0] in USERS]
LATER_ACTIONS = {"finish", "dispute", "unaccept", "reject"}
ROUTES = [
    *("/me", "/skills", "/jobs", "/bids", "/notifications", "/saved-searches"),
    *("/worker/feed", "/search/"),
]


@pytest.fixture(scope="module")
def site():
    with installation(RECORDED["ended_at"] + 5) as site, MailServer() as site.mail:
        with site.postgres.connect() as connection:
            connection.execute((FIXTURES / "dump.sql").read_text())
        site.load_redis(json.loads((FIXTURES / "redis.json").read_text()))
        site.stack.env["EMAIL_URL"] = f"smtp://127.0.0.1:{site.mail.server_address[1]}"
        site.command("migrate")
        site.web = site.stack.web()
        site.tokens = {who: Api(site.web, {}).log_in(who) for who in USERS}
        yield site


@pytest.fixture
def api(site):
    return Api(site.web, dict(site.tokens))


@pytest.fixture(scope="module")
def admin(site):
    return Admin(site.web).log_in(email_of("staff"), seconds_behind=site.seconds_behind)


def as_then(fields):
    if "allowedActions" in fields:
        fields["allowedActions"] = [a for a in fields["allowedActions"] if a not in LATER_ACTIONS]
    return fields


def route_of(answer):
    path = answer["request"][2].split("/api/v1")[-1]
    return next(route for route in ROUTES if path.startswith(route))


@pytest.mark.parametrize("route", ROUTES)
def test_the_same_questions_get_the_answers_that_the_release_gave(api, route):
    answers = [answer for answer in ANSWERS if route_of(answer) == route]
    assert answers
    wrong, todays_link = [], {}
    for answer in answers:
        who, method, path, *rest = answer["request"]
        response = api.send(who, method, todays_link.get(path, path), *rest)
        today = {"status": response.status_code, "body": response.json(object_hook=as_then)}
        if link := answer["body"].get("next"):
            todays_link[link] = today["body"]["next"]
        released = {name: answer[name] for name in today}
        wrong += [f"{answer['request'][:3]}: {each}" for each in differences(released, today)]
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize("skill", SKILLS[:5])
def test_a_skill_s_old_id_still_finds_its_job(api, skill):
    old_id = RECORDED["skills"][skill.casefold()]
    feed = api("worker", "GET", f"/worker/feed?skillIds={old_id}&fallback=false")["results"]
    assert JOBS[f"Wanted: {skill}"] in [job["id"] for job in feed]
    assert {skill_key(job["title"]) for job in feed} == {skill_key(f"Wanted: {skill}")}


def test_the_event_feed_begins_with_the_history_that_the_release_stored(site, api):
    key = site.command("api_key", "create", "--name", "Sample", "--operator").split()[-1]
    api.tokens["operator"] = {"access": key}
    events, link = [], "/events?size=7"
    while link:
        page = api("operator", "GET", link)
        events, link = events + page["results"], page["next"]
    with site.postgres.connect() as connection:
        stored = connection.execute("SELECT job_id, status FROM job_events ORDER BY id").fetchall()
    of_jobs = [each["data"] for each in events if each["type"] != "notification.created"]
    assert [(each["jobId"], each["status"]) for each in of_jobs] == stored
    completed = [each["data"]["agreedPrice"] for each in events if each["type"] == "job.completed"]
    assert completed
    assert all(completed)


def test_old_bids_say_why_they_ended_and_old_notifications_name_their_job(api):
    def bids_on(title):
        """Oldest first."""
        return api("client", "GET", f"/jobs/{JOBS[title]}/bids")["results"][::-1]

    for title, causes in {
        "Awaiting": [None, None],
        "Completed": ["NOT_CHOSEN", None],
        "Cancelled": ["NOT_CHOSEN", "JOB_CANCELLED"],
        "Declined": [None, "DECLINED"],
        "Left": ["NOT_CHOSEN", "WORKER_LEFT"],
        "Expired": ["JOB_EXPIRED"],
        "Edited": [None, "WITHDRAWN", "WITHDRAWN", "WITHDRAWN"],
    }.items():
        assert [bid["endedBecause"] for bid in bids_on(title)] == causes, title
    assert [bids_on(title)[0]["jobChanged"] for title in ("Edited", "Declined")] == [True, False]
    told = api("worker", "GET", "/notifications?size=100")["results"]
    titles = {each["jobId"]: each["jobTitle"] for each in told}
    assert (titles[JOBS["Left"]], titles[JOBS["Of a deleted-client"]]) == ("Left", None)


def test_staff_see_their_pins_and_edited_schedules(admin):
    for page, released in RECORDED["forms"].items():
        form = admin.form(page)
        assert {name: form.get(name) for name in released} == released


def test_profiles_count_the_hires_that_the_release_recorded(api):
    # Of the ended hires, one was completed, the client cancelled one, and the worker left one.
    job = api("client", "GET", f"/jobs/{JOBS['Completed']}")
    for party, rate in [("worker", 0.6667), ("client", 0.5)]:
        profile = api("client", "GET", f"/users/{job[party]['id']}")
        assert (profile["completedJobs"], profile["completionRate"]) == (1, rate)
    api("client", "POST", f"/jobs/{job['id']}/reviews", {"rating": 5})


def test_the_release_s_tokens_are_refused_and_closed_accounts_stay_closed(site, api):
    old = Api(site.web, RECORDED["tokens"])
    for who, pair in RECORDED["tokens"].items():
        assert old.send(who, "GET", "/me").status_code == 401
        assert old.send(None, "POST", "/auth/token/refresh", pair).status_code == 401
        if who.startswith(("suspended", "deleted")):
            login = {"email": email_of(who), "password": PASSWORD}
            assert api.send(None, "POST", "/auth/token", login).status_code == 401


def test_an_old_password_logs_in(api):
    api.tokens["reinstated"] = api.log_in("reinstated")
    assert api("reinstated", "GET", "/me")["email"] == email_of("reinstated")


def test_work_that_the_release_left_undone_gets_done_once(site, api, admin):
    def alerts():
        told = api("watcher", "GET", "/notifications?size=100")["results"]
        return sorted(each["jobId"] for each in told if each["kind"] == "JOB_NEARBY")

    def link():
        request = api("worker", "GET", f"/search/{PENDING['lookup']}")
        return request["results"][0]["providers"]["wolt"]

    def unsynced():
        metrics = admin.http.get("/metrics").text
        counts = re.findall(r"(?m)^aroundu_geo_backlog\{.*\} (.*)$", metrics)
        assert counts
        return sum(map(float, counts))

    expected = sorted([*alerts(), PENDING["unannounced"], PENDING["unsynced"]])
    assert link()["status"] == "PENDING"
    site.stack.worker(wait=False)
    site.stack.worker("wolt", wait=False)
    site.stack.beat(wait=False)
    site.stack.wait_ready()

    wait_until(lambda: len(alerts()) >= len(expected), what="the alerts")
    wait_until(lambda: link()["status"] != "PENDING", what="the lookup")
    wait_until(lambda: site.mail.mail_to(email_of("waiting")), what="the reset mail")
    wait_until(lambda: not unsynced(), what="the geo syncs")
    assert alerts() == expected
    assert link()["url"] == f"{VENUE}saffron-noodles"
    # The suspended are mailed their link when they try to log in, as they do in another test.
    mailed = [message["To"] for message in site.mail.messages]
    assert [to for to in mailed if not to.startswith("suspended")] == [email_of("waiting")]
    assert set(re.findall(r"unregistered task of type \W*([\w.]+)", site.stack.logs())) <= {
        *REMOVED_TASKS
    }


def test_hiring_goes_on_from_where_the_release_left_it(api):
    def step(who, title, action):
        return api(who, "POST", f"/jobs/{JOBS[title]}/{action}")

    assert step("worker", "Awaiting", "confirm")["agreedPrice"] == money(90)
    assert step("worker", "Ready", "start")["status"] == "IN_PROGRESS"
    assert step("client", "In progress", "complete")["status"] == "COMPLETED"
    bid = api("watcher", "POST", f"/jobs/{JOBS['Left']}/bids", {"price": money(70)})
    assert api("client", "POST", f"/bids/{bid['id']}/accept")["status"] == "SELECTED"

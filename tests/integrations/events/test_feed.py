import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta
from threading import Event

import pytest
import time_machine
from django.db import connection, transaction
from django.utils import timezone

from aroundu.accounts.services import users
from jobs.hiring import events
from jobs.integrations import tasks
from jobs.integrations.events import pruning, publishing, types
from jobs.integrations.models import EventBatch
from jobs.models import Job, JobAction, JobEvent, Notification, Party
from tests.integrations.support import follow, types_of
from tests.jobs.hiring.steps import OPEN, PLACE, READY, Deal, bid, post, price, results
from tests.support.api import Caller, error, ok
from tests.support.stack import CHECKOUT


def record(job_id, *actions):
    job = Job.objects.get(pk=job_id)
    changes = [events.of_job(job, action) for action in actions]
    events.record(changes, party=Party.SYSTEM, actor_id=None, alert=None)


@contextmanager
def left_open(write):
    """Another connection makes the write, and commits it when the block ends."""
    written, may_commit = Event(), Event()

    def run():
        with transaction.atomic():
            write()
            written.set()
            may_commit.wait(60)
        connection.close()

    with ThreadPoolExecutor(1) as pool:
        done = pool.submit(run)
        assert written.wait(20), done.result()
        try:
            yield
        finally:
            may_commit.set()
        done.result()


def days_later(days):
    return time_machine.travel(timezone.now() + timedelta(days=days))


def test_a_jobs_life_is_told_in_order_with_its_state_at_each_step(db):
    deal = Deal("COMPLETED", externalId="A-1")
    seen = follow(deal.owner, size=3)
    assert [(each["type"], each["data"]["agreedPrice"]) for each in seen] == [
        *(("job.posted", None), ("bid.placed", None), ("bid.placed", None), ("bid.accepted", None)),
        *(("job.confirmed", price("110.00")), ("bid.rejected", price("110.00"))),
        *(("job.started", price("110.00")), ("job.completed", price("110.00"))),
    ]
    assert seen[0]["data"]["status"] == OPEN
    assert seen[-1]["data"] == {
        "jobId": deal.id,
        "externalId": "A-1",
        "status": "COMPLETED",
        "by": "CLIENT",
        "agreedPrice": price("110.00"),
        "price": price("110.00"),
        "clientId": deal.owner.user.pk,
        "workerId": deal.worker.user.pk,
        "bidId": int(deal.bid_url.rpartition("/")[2]),
    }


def test_a_price_is_no_longer_agreed_once_the_worker_has_left(db):
    deal = Deal(READY)
    ok(deal.act(deal.worker, "cancel"))
    ok(deal.act(deal.owner, "cancel"))
    seen = follow(deal.owner, type="job.confirmed,job.worker_left, job.cancelled", size=1)
    assert [each["data"]["agreedPrice"] for each in seen] == [price("110.00"), None, None]


def test_a_client_sees_their_own_and_an_operator_all_with_notifications(owner, operator):
    deal, own = Deal(READY), post(owner)
    assert [each["data"]["jobId"] for each in follow(owner)] == [own["id"]]
    everything = follow(operator)
    of_jobs = [each for each in everything if each["type"] != "notification.created"]
    assert of_jobs == follow(deal.owner) + follow(owner)

    notes = [each["data"] for each in follow(operator, type="notification.created")]
    stored = Notification.objects.order_by("pk").values_list("pk", "user", "kind")
    assert [(each["notificationId"], each["userId"], each["kind"]) for each in notes] == [*stored]
    assert (notes[0]["status"], notes[-1]["status"]) == (OPEN, READY)
    error(owner.get("/events?type=notification.created"), 403)
    error(deal.worker.get("/events"), 403)


def test_no_event_holds_what_a_person_wrote_or_where_they_are(operator):
    Deal("COMPLETED", place=PLACE, description="Side door", hideExactLocation=True)
    text = json.dumps([each["data"] for each in follow(operator)])
    assert not re.search(r"Sample|Tel Aviv|Olive|tap|door|Ring|\+972|32\.0|34\.7|@", text)


def test_a_deleted_job_keeps_its_external_id_until_its_account_is_erased(owner, operator):
    post(owner, externalId="Kept")
    ok(owner.delete(f"/jobs/{post(owner, externalId='Gone')['id']}"), 204)
    seen = follow(operator)
    assert types_of(seen) == ["job.posted", "job.posted", "job.deleted"]
    assert [each["data"]["externalId"] for each in seen] == ["Kept", "Gone", "Gone"]
    users.delete_account(user=owner.user, now=timezone.now())
    assert {each["data"]["externalId"] for each in follow(operator)} == {None}


def test_erased_notifications_do_not_stall_a_follower(owner, worker, operator):
    for _ in range(4):
        bid(worker, post(owner))
    last = Notification.objects.latest("pk").pk
    Notification.objects.exclude(pk=last).delete()
    [left] = results(operator, "/events?type=notification.created&size=1")
    assert left["data"]["notificationId"] == last


def test_a_slow_transaction_holds_up_nobody_and_is_not_skipped(owner):
    slow = post(owner)
    [first] = follow(owner)
    with left_open(lambda: record(slow["id"], JobAction.EDITED)):
        post(owner)
        [quick] = follow(owner, after=first["id"])
    [late] = follow(owner, after=quick["id"])
    assert types_of([quick, late]) == ["job.posted", "job.edited"]
    # It had the lower row id, so following those would have skipped it.
    assert JobEvent.objects.latest("pk").action == JobAction.POSTED


def test_followers_among_overlapping_writers_miss_none_and_see_none_twice(owner, monkeypatch):
    monkeypatch.setattr(publishing, "EVENTS_PER_BATCH", 2)
    monkeypatch.setattr(publishing, "BATCHES_PER_STEP", 3)
    job_ids, written = [post(owner)["id"] for _ in range(4)], Event()

    def write(job_id):
        for turn in range(20):
            with transaction.atomic(), connection.cursor() as cursor:
                record(job_id, *[JobAction.EDITED] * 3)
                cursor.execute("SELECT pg_sleep(%s)", [(turn * job_id) % 5 / 200])
                transaction.set_rollback(turn % 5 == 0)
        connection.close()

    def keep_following(size):
        caller, seen = Caller(owner.user), []
        while True:
            was_last_look = written.is_set()
            new = follow(caller, after=seen[-1]["id"] if seen else "", size=size)
            seen += new
            if was_last_look and not new:
                connection.close()
                return seen

    with ThreadPoolExecutor(7) as pool:
        followers = [pool.submit(keep_following, size) for size in (3, 7, 100)]
        try:
            list(pool.map(write, job_ids))
        finally:
            written.set()
    whole = follow(owner)
    assert len({each["id"] for each in whole}) == JobEvent.objects.count() == 4 + 4 * 16 * 3
    assert [follower.result() for follower in followers] == [whole] * 3


def test_a_cursor_that_a_restore_lost_is_refused_and_never_given_out_again(owner):
    post(owner), post(owner)
    kept, lost = follow(owner)
    EventBatch.objects.latest("pk").delete()
    assert error(owner.get("/events", {"after": lost["id"]}), 410)["code"] == "events_lost"
    job = post(owner)
    assert "backup" in error(owner.get("/events", {"after": lost["id"]}), 410)["detail"]
    assert [each["data"]["jobId"] for each in follow(owner, after=kept["id"])] == [job["id"]]


def test_a_clock_that_goes_back_hides_no_event(owner):
    with days_later(3):
        post(Caller(owner.user))
        [first] = follow(Caller(owner.user))
    post(owner)
    assert len(follow(owner, after=first["id"])) == 1


@pytest.mark.parametrize("pruned", [False, True])
def test_only_a_follower_who_has_missed_something_gets_a_410(db, operator, pruned, monkeypatch):
    monkeypatch.setattr(pruning, "BATCHES_PER_STEP", 2)
    deal = Deal("COMPLETED")
    history, (*_, behind, last) = deal.history, follow(deal.owner)
    last_bid, last_of_all = follow(deal.owner, type="bid.placed")[-1], follow(operator)[-1]
    with days_later(89):
        tasks.prune()
        assert follow(Caller(deal.owner.user), after=behind["id"]) == [last]
    with days_later(91):
        owner = deal.owner = Caller(deal.owner.user)
        post(owner)
        if pruned:
            tasks.prune()
            kept = EventBatch.objects.exclude(position=None).values_list("action", "row_ids")
            assert (len(kept), {len(ids) for _, ids in kept}) == (len(dict(kept)), {0})
        for caller in (owner, operator):
            gone = error(caller.get(f"/events?after={behind['id']}"), 410)
            assert (gone["code"], gone["attr"]) == ("events_expired", "after")
        assert (
            types_of(follow(owner)) == types_of(follow(owner, after=last["id"])) == ["job.posted"]
        )
        assert types_of(follow(operator, after=last_of_all["id"])) == ["job.posted"]
        assert follow(owner, after=last_bid["id"], type="bid.placed") == []
        assert deal.history == history


def test_a_follower_who_starts_at_the_oldest_event_has_time_to_go_on(owner):
    post(owner), post(owner)
    first, second = follow(owner)
    with days_later(90.001):
        tasks.prune()
        assert follow(Caller(owner.user), after=first["id"]) == [second]


@pytest.mark.parametrize(
    "query", ["after=7", "after=evt_%C2%B2", f"after=evt_{'9' * 18}", "type=job.done", "size=101"]
)
def test_a_bad_parameter_is_named(owner, query):
    assert error(owner.get(f"/events?{query}"), 400)["attr"] == query.partition("=")[0]


def test_every_action_has_a_type_of_its_own_which_the_guide_lists():
    guide = (CHECKOUT / "docs/integrations.md").read_text()
    table = guide.partition("### Event types")[2].partition("\n#")[0]
    listed = set(re.findall(r"`([a-z]+\.[a-z_]+)`", table))
    assert listed == types.ACTIONS.keys()
    assert len(listed) == len(JobAction) + len(types.FOR_OPERATORS)


def test_a_followers_page_of_any_kinds_takes_four_queries(operator, django_assert_num_queries):
    deal = Deal()
    last = follow(operator)[-1]["id"]
    deal.advance_to(READY)
    ok(deal.owner.post("/reports", {"userId": deal.worker.user.pk, "reason": "Sample"}), 201)
    with django_assert_num_queries(4):
        kinds = types_of(follow(operator, after=last))
    assert {"job.confirmed", "notification.created", "report.created"} <= set(kinds)

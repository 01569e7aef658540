"""The home page. Its figures are checked against a diary that the test keeps as it acts."""

import random
import re
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from statistics import median

import pytest
import time_machine
from django.core.management import call_command
from django.utils import timezone

from aroundu.accounts.models import Skill
from jobs.integrations.events import pruning
from jobs.models import Hire
from jobs.overview import charts, counting, snapshots, tasks
from jobs.overview.models import Snapshot
from jobs.tasks import publish_reviews
from tests.admin.support import Staff, staff_who_may
from tests.jobs.hiring.steps import READY, Deal, post, price
from tests.support.api import Caller, ok
from tests.support.cards import card_site
from tests.support.factories import (
    ClientFactory,
    JobFactory,
    StaffFactory,
    WorkerFactory,
    payment_for,
)
from tests.support.moderation import hold, take_down

HOME = "/admin/"
MONDAY = datetime(2031, 12, 29, tzinfo=UTC)  # Its week runs into the next year.
WEEK, MINUTE = timedelta(weeks=1), timedelta(minutes=1)


@pytest.fixture
def clock(db):
    with time_machine.travel(MONDAY, tick=False) as moving:
        yield moving


@pytest.fixture
def large_site(db, monkeypatch):
    monkeypatch.setattr(snapshots, "SMALL_SITE_BYTES", -1)


def home():
    return Staff(StaffFactory()).get(HOME).text.replace("\N{NO-BREAK SPACE}", " ")


def table(page, after):
    """The first table after this text, as a list of cells for each row's heading."""
    body = re.search(rf"{after}.*?<tbody>(.*?)</tbody>", page, re.DOTALL)[1]
    rows = re.findall(r'<th scope="row">(.*?)</th>(.*?)</tr>', body)
    return {heading: re.findall(r"<td>(.*?)</td>", cells) for heading, cells in rows}


def weekly(page):
    return table(page, "Jobs and people, as a table")


class Diary:
    """Acts through the API, and notes each fact under its ISO week."""

    def __init__(self, clock):
        self.clock, self.chance = clock, random.Random(27)
        self.facts = defaultdict(list)

    def note(self, what, value=1, at=None):
        self.facts[what, (at or timezone.now()).isocalendar()[:2]].append(value)

    def person(self, factory):
        self.note("new")
        return factory(created_at=timezone.now())

    def act(self, user, path, body=None, method="post"):
        response = getattr(Caller(user), method)(path, body)
        assert response.status_code < 300, response.content
        self.note("active", user.pk)
        return response.json() if response.content else None

    def wait(self):
        self.clock.shift(self.chance.randrange(4000) * MINUTE)

    def job(self, at, client, worker, rival):
        self.clock.move_to(at)
        offer = price(f"{self.chance.randrange(20, 900)}.50", self.chance.choice(["EUR", "ILS"]))
        job = f"/jobs/{post(Caller(client), price=offer)['id']}"
        self.note("posted")
        self.note("active", client.pk)
        reach = self.chance.randrange(5)
        if reach >= 1:
            self.wait()
            first = self.act(rival, f"{job}/bids", {"price": offer})
            self.note("waits", (timezone.now() - at).total_seconds(), at)
            self.act(rival, f"/bids/{first['id']}/withdraw")
            self.wait()
            bid = self.act(worker, f"{job}/bids", {"price": offer})
        if reach >= 2:
            self.act(client, f"/bids/{bid['id']}/accept")
            self.act(worker, f"{job}/{'confirm' if reach >= 3 else 'decline'}")
        if reach >= 3:
            self.note("hired", at=at)
            self.wait()
            self.act(client, f"{job}/{'complete' if reach == 4 else 'cancel'}")
        if reach == 4:
            self.note("completed")
            self.note(offer["currency"], Decimal(offer["amount"]))
        if reach < 3 and self.chance.random() < 0.5:
            self.wait()
            self.act(client, job, method="delete")

    def of(self, what):
        weeks = [MONDAY - ago * WEEK for ago in reversed(range(12))]
        return [self.facts[what, week.isocalendar()[:2]] for week in weeks]


def test_the_figures_equal_a_plain_count(clock):
    diary, people = Diary(clock), []
    for ago in (13, 11, 11, 3):
        clock.move_to(MONDAY - ago * WEEK)
        people.append([diary.person(each) for each in (ClientFactory, *[WorkerFactory] * 2)])
    StaffFactory(created_at=timezone.now())
    mondays = [MONDAY - ago * WEEK for ago in (11, 2, 1)]
    edges = [at - timedelta(milliseconds=before) for at in mondays for before in (0, 1)]
    for at in edges * 2 + [MONDAY - diary.chance.randrange(40_000) * MINUTE for _ in range(24)]:
        diary.job(at, *diary.chance.choice(people))
    clock.move_to(MONDAY + WEEK - MINUTE)
    for erased in people[1]:
        ok(Caller(erased).delete("/me"), 204)
    pruning.prune(now=timezone.now() + 50 * WEEK)

    figures = counting.count(now=timezone.now())
    counted = {"posted": "posted", "with_bid": "waits", "with_hire": "hired"}
    for figure, fact in (counted | {"completed": "completed", "new_users": "new"}).items():
        assert figures[figure] == [len(each) for each in diary.of(fact)], figure
        assert sum(figures[figure]) > 3
    assert figures["active_users"] == [len(set(each)) for each in diary.of("active")]
    waits = [median(each) if each else None for each in diary.of("waits")]
    assert figures["seconds_to_bid"] == pytest.approx(waits)
    agreed = {each["currency"]: list(map(Decimal, each["agreed"])) for each in figures["money"]}
    assert agreed == {name: list(map(sum, diary.of(name))) for name in ("EUR", "ILS")}


def test_a_late_bid_counts_in_its_job_s_week_and_a_late_review_in_none(clock):
    clock.move_to(MONDAY - MINUTE)
    client, worker = (each(created_at=timezone.now()) for each in (ClientFactory, WorkerFactory))
    job, *_ = [post(Caller(client))["id"] for _ in range(3)]
    clock.shift(90 * MINUTE)
    bid = ok(Caller(worker).post(f"/jobs/{job}/bids", {"price": price("1100.00")}), 201)
    ok(Caller(client).post(f"/bids/{bid['id']}/accept"))
    ok(Caller(worker).post(f"/jobs/{job}/confirm"))
    ok(Caller(client).post(f"/jobs/{job}/complete"))
    ok(Caller(client).post(f"/jobs/{job}/reviews", {"rating": 5}), 201)
    clock.shift(2 * WEEK + MINUTE)
    publish_reviews()
    page, none = home(), charts.NO_VALUE
    assert list(weekly(page).items())[:4] == [
        ("12 Jan 2032", ["0", none, none, none, "0", "0", "0"]),
        ("5 Jan 2032", ["0", none, none, none, "0", "0", "0"]),
        ("29 Dec 2031", ["0", none, none, none, "1", "0", "2"]),
        ("22 Dec 2031", ["3", "33.3%", "33.3%", "90 min", "0", "2", "1"]),
    ]
    assert table(page, "Money in ILS, as a table")["29 Dec 2031"][0] == "1,100.00 ILS"


def test_the_shares_leave_out_what_staff_kept_from_workers(clock):
    deal = Deal(READY)
    post(deal.owner)
    held, deleted, removed = (post(deal.owner) for _ in range(3))
    hold(held)
    hold(deleted)
    ok(deal.owner.delete(f"/jobs/{deleted['id']}"), 204)
    take_down("JOB", removed["id"])

    assert weekly(home())["29 Dec 2031"][:3] == ["5", "50%", "50%"]


def test_card_money_is_net_of_refunds_and_stays_in_its_currency(db):
    with card_site() as site:
        for hire in (site.paid("120.00", "EUR"), site.paid("500.00", "ILS")):
            hire.complete()
        site.stripe.visit(hire.by_client("tip", amount=20)["url"])
        site.paid("70.00", "EUR").by_client("cancel")
        site.paid("30.00", "EUR")
        site.work()
    assert table(home(), "Money in all 12 weeks") == {
        "EUR": ["120.00 EUR", "150.00 EUR", "12.00 EUR"],
        "ILS": ["500.00 ILS", "520.00 ILS", "50.00 ILS"],
    }


def test_a_trade_is_unserved_until_an_active_worker_has_one_of_its_skills(db):
    JobFactory(skills=["plumbing", "plumber"])
    JobFactory(skills=["plumber", "cleaning"])
    JobFactory(skills=["gardening", "of no trade"])
    JobFactory(skills=["gardening"], status="CANCELLED")
    for person, skill in [
        (WorkerFactory(), "cleaner"),
        (WorkerFactory(is_active=False), "plumbing"),
        (WorkerFactory(chosen_roles=["CLIENT"]), "gardening"),
    ]:
        person.skills.set(Skill.objects.named([skill]))
    assert table(home(), "but no workers") == {"Plumbing": ["2"], "Gardening": ["1"]}


def test_a_large_site_says_how_old_its_figures_are(clock, large_site):
    JobFactory()
    tasks.count_figures()
    JobFactory()
    clock.shift(10 * MINUTE)
    page = home()
    assert weekly(page)["29 Dec 2031"][0] == "1"
    assert "10 minutes ago" in page
    assert "Check that a worker" not in page
    clock.shift(3 * WEEK)
    page = home()
    assert next(iter(weekly(page))) == "29 Dec 2031"
    assert re.search("counted .*3 weeks ago.*Check that a worker", page)


def test_a_large_site_has_no_figures_until_migrate_counts_them(clock, large_site):
    JobFactory()
    Snapshot.objects.all().delete()
    assert "have not been counted yet" in home()
    call_command("migrate", verbosity=0)
    assert weekly(home())["29 Dec 2031"][0] == "1"


def test_figures_need_their_permission(db):
    assert "Jobs posted" not in staff_who_may("view_job").get(HOME).text
    assert "Jobs posted" in staff_who_may("view_figures").get(HOME).text


def awaiting(staff):
    links = re.findall(r'<a href="([^"]+)"[^>]*>([^<]+) <strong>(\d+)', staff.get(HOME).text)
    return {label: (int(count), url) for url, label, count in links}


def test_what_awaits_links_to_its_rows_and_is_shown_to_those_who_may_see_them(staff):
    *disputed, stalled = [Deal(READY) for _ in range(3)]
    for deal in disputed:
        ok(deal.act(deal.worker, "dispute", reason="Sample reason"))
    Hire.objects.filter(job__in=[stalled.id, deal.id]).update(stalled_at=timezone.now())
    hire = Hire.objects.get(job=stalled.id)
    for verdict in ("", "UPHELD"):
        hire.cases.create(is_contest=True, raised_at=timezone.now(), verdict=verdict)
    incidents = payment_for(hire).incidents
    incidents.create(kind="REFUSED")
    incidents.create(kind="UNPAID", handled_at=timezone.now())

    of_hires = {"Disputes": 2, "Stalled jobs": 1, "Contested no-shows": 1}
    shown = awaiting(staff)
    for label, count in (of_hires | {"Payment incidents": 1}).items():
        assert shown[label][0] == count
        assert len(staff.get(shown[label][1]).context["cl"].result_list) == count
    assert set(awaiting(staff_who_may("view_dispute"))) == set(of_hires)
    assert set(awaiting(staff_who_may("view_incident"))) == {"Payment incidents"}
    assert awaiting(staff_who_may("view_job", "view_figures")) == {}


def test_a_week_of_refunds_hangs_below_the_line():
    drawn = charts.chart("Takings", [MONDAY] * 4, [Decimal(30), Decimal(-10), None, 0], str)
    assert drawn.zero_y == 75
    assert [(bar.y, bar.height) for bar in drawn.bars] == [(0, 75), (75, 25), (75, 0), (75, 0)]

import re
from decimal import Decimal

import pytest
from django.contrib import admin
from django.contrib.auth.models import Group
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from aroundu.accounts.models import Address, User
from aroundu.core.admin import lists
from aroundu.core.models import OutboxItem
from aroundu.site.models import Site
from enrichment import links
from enrichment.catalog import records
from enrichment.lookups import runner
from enrichment.models import CatalogVenue, ImportedPlace, Pin, SearchGate
from jobs.geo.reconcile import reconcile
from jobs.hiring import bids
from jobs.integrations.models import ApiKey, Delivery, Webhook
from jobs.models import ConversationReading, FailedGeoSync, Job, Review, ScreeningRule
from jobs.trust.safety import reports
from tests.admin.support import (
    HEALTH,
    JOBS,
    SKILLS,
    SYNCS,
    USERS,
    job_that_redis_refused,
    staff_who_may,
)
from tests.jobs.hiring.steps import READY, Deal
from tests.photos.pictures import photo_of
from tests.support.api import Caller
from tests.support.factories import ClientFactory, JobFactory, WorkerFactory, payment_for
from tests.support.push_service import unused_subscription
from tests.support.site import publish

HOSTILE = '"><script>alert(1)</script>{0}'
INLINE_CODE = re.compile(r'<script(?![^>]*(src=|type="application/json"))|<[^>]*\son[a-z]+=')


def url_of(model, page, *args):
    return reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_{page}", args=args)


def fill_every_table():
    worker = WorkerFactory(name=HOSTILE, phone=HOSTILE)
    job = job_that_redis_refused(
        client=ClientFactory(name=HOSTILE), title=HOSTILE, description=HOSTILE, skills=[HOSTILE]
    )
    JobFactory(title=HOSTILE, description=HOSTILE, skills=[HOSTILE], status="CANCELLED")
    photo_of(Caller(worker))
    Caller(worker).post("/me/push-subscriptions", unused_subscription())
    worker.skills.set(job.skills.all())
    price = {"amount": Decimal(90), "currency": "ILS"}
    bids.place_bid(worker=worker, job_id=job.pk, price=price, message=HOSTILE, now=timezone.now())
    deal = Deal(READY, title=HOSTILE, description=HOSTILE)
    deal.act(deal.worker, "dispute", reason=HOSTILE)
    payment = payment_for(deal.worker.user.hires.get())
    payment.calls.create(kind="REFUND", amount=1, refusal=HOSTILE)
    payment.incidents.create(kind="REFUSED", subject=HOSTILE, detail=HOSTILE)
    contest = {"party": "WORKER", "is_contest": True, "raised_at": timezone.now()}
    payment.hire.cases.create(**contest, reason=HOSTILE)
    payment.hire.cases.create(**contest, verdict="UPHELD", verdict_reason=HOSTILE)
    Review.objects.create(
        hire=deal.worker.user.hires.get(),
        job=job,
        author=worker,
        subject=job.client,
        by_client=False,
        job_was_hidden=False,
        rating=1,
        text=HOSTILE,
        publish_by=timezone.now(),
    )
    reports.report(
        reporter=worker, kind="job", target_id=job.pk, reason=HOSTILE, now=timezone.now()
    )
    words = dict.fromkeys(["sentence", "quote", "appeal_text"], HOSTILE)
    worker.decisions.create(kind="JOB", target_id=job.pk, appealed_at=timezone.now(), **words)
    Address.objects.update(address=HOSTILE, city=HOSTILE)
    reconcile(reason=HOSTILE)
    FailedGeoSync.objects.update(last_error=HOSTILE)
    OutboxItem.objects.create(kind=HOSTILE, payload={HOSTILE: HOSTILE}, last_error=HOSTILE)
    Group.objects.create(name=HOSTILE)
    worker.acceptances.create(version=publish(body=HOSTILE).version)
    ScreeningRule.objects.create(text=HOSTILE, note=HOSTILE)
    ConversationReading.objects.create(job_id=job.pk, reader=worker, shown=HOSTILE)
    ApiKey.objects.create(name=HOSTILE, client=job.client)
    webhook = Webhook.objects.create(client=job.client, url=HOSTILE, off_because="OWNER")
    Delivery.objects.create(webhook=webhook, action="POSTED", batch_id=1, row_id=1, outcome=HOSTILE)
    url = "https://wolt.com/en/isr/tel-aviv/restaurant/sample"
    records.save_places([ImportedPlace(place_id="p1", name=HOSTILE, city=HOSTILE)])
    records.save_venues([CatalogVenue(url=url, name=HOSTILE)])
    links.request_link(user_id=worker.pk, place={"placeId": "p2", "name": HOSTILE})
    runner.run_next()
    Pin.objects.create(place_id="p3", url=url)
    SearchGate.objects.get_or_create(backend="catalog")


def test_every_page_opens_with_no_inline_script_and_hostile_text_stays_text(staff):
    fill_every_table()
    request = staff.get("/admin/").wsgi_request
    urls = ["/admin/", "/admin/password_change/", f"{USERS}{staff.user.pk}/password/"]
    for model, model_admin in admin.site._registry.items():
        rows = model_admin.get_queryset(request).order_by("pk")[: 2 if model in (Job, User) else 1]
        assert rows, f"fill_every_table() makes no {model.__name__}"
        urls += [url_of(model, "changelist"), f"/admin/{model._meta.app_label}/"]
        urls += [url_of(model, "change", row.pk) for row in rows]
        if model_admin.has_add_permission(request):
            urls.append(url_of(model, "add"))

    pages = {url: staff.get(url, follow=url == url_of(Site, "changelist")) for url in set(urls)}
    job = Job.objects.earliest("pk")
    pages["confirmation"] = staff.post(f"{JOBS}{job.pk}/act/cancel/")

    for url, page in pages.items():
        assert page.status_code == 200, url
        assert not INLINE_CODE.search(page.text), url
    for url in (JOBS, USERS, SKILLS, SYNCS, HEALTH, f"{JOBS}{job.pk}/change/", "confirmation"):
        assert "&lt;script&gt;alert(1)" in pages[url].text, url


def test_bad_input_to_any_list_gives_no_server_error(staff):
    ours = [{"q": "9" * 30}, {"q": "²"}, {"q": "a@b " + "w" * 3000}, {"p": "-1"}, {"id__lt": "x"}]
    for model in admin.site._registry:
        url = url_of(model, "changelist")
        queries = [{"q": "'\" % \\ {", "o": "99.x"}, {"q": "\x00"}, {"status__exact": "\x00"}]
        for query in queries + (ours if url in (JOBS, USERS, SYNCS) else []):
            assert staff.get(url, query).status_code in (200, 302, 400), (url, query)
        for row in ("%00", "9" * 30):
            assert staff.get(f"{url}{row}/change/").status_code in (302, 400), (url, row)
    assert staff.post(JOBS, {"action": "cancel", "_selected_action": "x"}).status_code == 400


def test_only_a_superuser_changes_what_a_group_may_do(db):
    group, member = Group.objects.create(name="Support"), staff_who_may("change_group")
    assert member.post(url_of(Group, "change", group.pk), {"name": "Mine"}).status_code == 403


def test_tokens_and_unused_schedules_are_not_offered(staff):
    menu = staff.get("/admin/").text
    assert "Periodic tasks" in menu
    assert "Index health" in menu
    assert not re.search("token_blacklist|solar|clocked", menu, re.IGNORECASE)


@pytest.mark.parametrize(
    "url", [f"{JOBS}?description__icontains=a", f"{USERS}?password__startswith=m"]
)
def test_an_address_cannot_ask_for_a_filter_that_is_not_offered(staff, url):
    assert staff.get(url).status_code == 400


def test_an_address_cannot_ask_for_another_order(staff):
    jobs = [JobFactory(title=title) for title in "abc"]
    assert staff.listed(JOBS, o="2") == jobs[::-1]


def test_a_long_list_is_not_counted_and_can_still_be_followed_to_its_end(staff, monkeypatch):
    monkeypatch.setattr(lists, "COUNTED", 4)
    monkeypatch.setattr(admin.site.get_model_admin(Job), "list_per_page", 2)
    jobs = JobFactory.create_batch(6)[::-1]
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE jobs")

    assert re.search(r"About 6\s+jobs", staff.get(JOBS).text)
    page = staff.get(JOBS, {"status": "OPEN_FOR_BIDS", "p": 2})
    assert re.search(r"4 or more\s+jobs", page.text)
    older = staff.get(JOBS + page.context["cl"].older_url)
    assert list(older.context["cl"].result_list) == jobs[4:]


def test_a_longer_page_takes_no_more_queries(staff):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            for url in (JOBS, USERS, SYNCS):
                staff.get(url)
        return len(captured)

    job_that_redis_refused()
    with_one = queries()
    JobFactory.create_batch(4)
    assert queries() == with_one

import pytest
from django.contrib import admin
from django.contrib.auth.models import Permission
from django.urls import reverse

from jobs.models import Bid, ConversationReading
from tests.admin.support import DISPUTES, JOBS, Staff, staff_who_may
from tests.jobs.hiring.steps import READY, Deal
from tests.support.api import ok
from tests.support.trust import report, say

READINGS = "/admin/jobs/conversationreading/"


@pytest.fixture
def deal(db):
    deal = Deal(READY)
    Bid.objects.update(message="Private words with a bid")
    say(deal.owner, deal.bid_url, "Private words <b>")
    deal.page = f"{READINGS}bid/{deal.worker.user.bids.get().pk}/"
    return deal


def test_support_reads_a_conversation_and_colleagues_see_that(deal):
    support, colleague = staff_who_may("view_job", "read_conversations"), staff_who_may("view_job")
    job_page = f"{JOBS}{deal.id}/change/"
    assert deal.page in support.get(job_page).text
    assert colleague.get(deal.page).status_code == 403
    assert not ConversationReading.objects.exists()

    page = support.get(deal.page).text

    assert "Private words &lt;b&gt;" in page
    assert "Private words with a bid" in page
    for url in (READINGS, job_page):
        assert support.user.email in colleague.get(url).text
    assert len(colleague.listed(READINGS, q=deal.id)) == 1
    assert colleague.listed(READINGS, q=colleague.user.email) == []
    assert support.get(f"{READINGS}bid/{10**30}/").status_code == 404


def test_nobody_can_change_the_log_and_it_outlives_the_job(staff):
    deal = Deal()
    staff.get(f"{READINGS}bid/{deal.worker.user.bids.get().pk}/")
    reading = ConversationReading.objects.get()
    for page in ("change", "delete"):
        assert staff.post(f"{READINGS}{reading.pk}/{page}/", {"post": "yes"}).status_code == 403
    ok(deal.owner.delete(deal.url), 204)
    assert staff.listed(READINGS) == [reading]


def test_staff_cannot_read_a_job_in_which_they_have_a_part(deal):
    rival = deal.rival.user
    rival.is_staff = rival.is_superuser = True
    rival.save()
    assert "Private words" not in Staff(rival).get(deal.page).text


def test_no_other_page_shows_messages_without_the_permission_or_the_log(deal, staff):
    reported = say(deal.owner, deal.bid_url, "Reported words")
    report(deal.worker, messageId=reported["id"])
    ok(deal.act(deal.worker, "dispute", reason="Unpaid"))
    others = Permission.objects.exclude(codename="read_conversations")
    without = staff_who_may(*others.values_list("codename", flat=True))
    request, urls = staff.get("/admin/").wsgi_request, ["/admin/"]
    for model, model_admin in admin.site._registry.items():
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        urls.append(reverse(f"{name}_changelist"))
        rows = model_admin.get_queryset(request)[:2]
        urls += [reverse(f"{name}_change", args=[row.pk]) for row in rows]

    shown = "".join(without.get(url, follow=True).text for url in urls)
    assert "Reported words" in shown
    assert "Private words" not in shown

    with_messages = [url for url in urls if "Private words" in staff.get(url, follow=True).text]
    assert f"{DISPUTES}{deal.id}/change/" in with_messages
    assert ConversationReading.objects.count() == len(with_messages) == 2

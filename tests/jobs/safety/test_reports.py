from datetime import timedelta

import pytest
from django.utils import timezone

from jobs.hiring import closing
from jobs.models import Block, Message, Report, Review
from jobs.tasks import prune_evidence
from tests.jobs.hiring.steps import Deal, results
from tests.photos.pictures import photo_of
from tests.support.api import error, ok
from tests.support.trust import block, exported, profile, report, review, say

pytestmark = pytest.mark.usefixtures("db")


def test_a_report_tells_staff_whom_it_accuses_and_tells_the_reporter_nothing():
    deal = Deal(hideExactLocation=True)
    message = say(deal.owner, deal.bid_url, "Pay me first")
    for target in ({"jobId": deal.id}, {"messageId": message["id"]}):
        answer = report(deal.worker, **target)
        assert answer.keys() == {"id", *target, "reason", "outcome", "createdAt"}
    theirs = exported(deal.worker)
    assert [*theirs["reports"][0]] == [
        *("id", "kind", "targetId", "reason", "name"),
        *("createdAt", "closedAt", "outcome"),
    ]
    assert [*theirs["messages"][0]] == [
        "id",
        "bidId",
        "text",
        "photos",
        "createdAt",
        "read",
        "direction",
    ]
    assert exported(deal.owner)["reports"] == []

    ok(deal.owner.delete(deal.url), 204)
    kept = Report.objects.order_by("pk").values_list("accused", "quote")
    assert list(kept) == [
        (deal.owner.user.pk, "Fix a tap\n\nSkills: plumbing"),
        (deal.owner.user.pk, "Pay me first"),
    ]


def test_one_reports_one_thing_of_anothers_that_one_can_see(settings):
    deal = Deal("COMPLETED", hideExactLocation=True)
    message = say(deal.owner, deal.bid_url)["id"]
    of_worker, of_client = review(deal.owner, deal)["id"], review(deal.worker, deal)["id"]
    for caller, body, status in [
        (deal.stranger, {"jobId": deal.id}, 404),
        (deal.rival, {"messageId": message}, 404),
        (deal.rival, {"reviewId": of_client}, 404),
        (deal.rival, {"userId": 10**9}, 404),
        (deal.rival, {"photoId": 10**9}, 404),
        (deal.owner, {"photoId": photo_of(deal.owner)}, 400),
        (deal.owner, {"jobId": deal.id}, 400),
        (deal.owner, {"messageId": message}, 400),
        (deal.owner, {}, 400),
        (deal.worker, {"jobId": deal.id, "messageId": message}, 400),
        (deal.worker, {"jobId": deal.id, "reason": " "}, 400),
        (deal.worker, {"jobId": deal.id, "reason": "x" * 2001}, 400),
    ]:
        error(caller.post("/reports", {"reason": "Sample reason", **body}), status)
    assert not Report.objects.exists()
    report(deal.owner, reviewId=of_client)
    settings.AROUNDU_THROTTLE = True
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"reports": 1}
    report(deal.stranger, reviewId=of_worker)
    again = deal.stranger.post("/reports", {"reason": "x", "reviewId": of_worker})
    assert "an hour" in error(again, 429)["detail"]


@pytest.mark.parametrize("order", [1, -1], ids=["the client", "the worker"])
def test_erasing_an_account_covers_its_messages_reviews_reports_and_blocks(order, monkeypatch):
    monkeypatch.setattr(closing, "ROWS_PER_BATCH", 1)
    deal = Deal("COMPLETED")
    leaver, other = (deal.owner, deal.worker)[::order]
    for caller, text in [(leaver, "Mine"), (leaver, "Mine too"), (other, "Theirs")]:
        say(caller, deal.bid_url, text)
    for caller, about in [(leaver, other), (other, leaver)]:
        review(caller, deal, 4, text="Sample review")
        report(caller, userId=about.user.pk)
        block(caller, about)

    ok(leaver.delete("/me"), 204)
    closing.CLOSURES.deliver()
    assert [each.text for each in Message.objects.all()] == ["Theirs"]
    assert (Report.objects.count(), Block.objects.count(), Review.objects.count()) == (2, 1, 1)
    [kept] = results(other, f"{deal.url}/reviews")
    assert (kept["author"]["name"], kept["text"]) == ("Deleted user", "")
    assert profile(other, other)["rating"] == {"average": 4, "count": 1}
    error(other.post(f"{deal.url}/reviews", {"rating": 1}), 409)


def test_a_stranger_s_report_of_a_review_of_an_erased_user_goes_in_time_too():
    deal = Deal("COMPLETED")
    of_worker = review(deal.owner, deal, text="Sample Worker was late")["id"]
    review(deal.worker, deal)
    report(deal.stranger, reviewId=of_worker)
    of_its_author = report(deal.rival, userId=deal.owner.user.pk)["id"]
    ok(deal.worker.delete("/me"), 204)
    Report.objects.update(closed_at=timezone.now() - timedelta(days=91))
    prune_evidence()
    assert [each.pk for each in Report.objects.all()] == [of_its_author]

from jobs.models import JobEvent, Review
from tests.jobs.hiring.steps import Deal, results
from tests.support.api import error
from tests.support.trust import onlooker, profile, report, review, say

REPORTS, REVIEWS = "/admin/jobs/report/", "/admin/jobs/review/"
MARKUP = "<script>alert(1)</script>"


def test_reports_wait_in_a_queue_and_show_users_text_as_text(staff):
    deal = Deal("COMPLETED")
    say(deal.owner, deal.bid_url, f"Earlier {MARKUP}")
    targets = {
        "jobId": deal.id,
        "userId": deal.owner.user.pk,
        "reviewId": review(deal.owner, deal, text=MARKUP)["id"],
        "messageId": say(deal.owner, deal.bid_url, MARKUP)["id"],
    }
    review(deal.worker, deal)
    ids = [report(deal.worker, MARKUP, **{name: id})["id"] for name, id in targets.items()]
    pages = [REVIEWS, f"{REVIEWS}{targets['reviewId']}/change/", REPORTS]
    for url in pages + [f"{REPORTS}{id}/change/" for id in ids]:
        page = staff.get(url).text
        assert "&lt;script&gt;" in page
        assert MARKUP not in page
    assert "Earlier" in page
    assert len(staff.listed(REPORTS, state="all", accused=deal.owner.user.pk)) == 4


def test_a_review_that_is_taken_down_leaves_every_list_and_average(staff):
    deal = Deal("COMPLETED")
    review(deal.owner, deal, 1)
    [unfair] = staff.listed(REVIEWS, q=deal.worker.user.email)
    assert staff.act(REVIEWS, "take_down", unfair) == ["Took down 1 review."]
    review(deal.worker, deal, 5)
    assert JobEvent.objects.filter(action="REVIEW_PUBLISHED").get().party == "WORKER"
    assert [each["rating"] for each in results(deal.owner, f"{deal.url}/reviews")] == [5]
    assert results(onlooker(), f"/users/{deal.worker.user.pk}/reviews") == []
    assert profile(onlooker(), deal.worker)["rating"]["count"] == 0
    error(deal.owner.post(f"{deal.url}/reviews", {"rating": 1}), 409)

    assert "Restored 1 review." in staff.act(REVIEWS, "restore", *Review.objects.all())
    assert profile(onlooker(), deal.worker)["rating"] == {"average": 1, "count": 1}

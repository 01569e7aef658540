from tests.integrations.support import follow, types_of, with_key
from tests.jobs.hiring.steps import AWAITING, WORKING, Deal
from tests.support.api import error, ok
from tests.support.trust import block, report, review, say


def test_a_key_takes_the_later_steps_and_hears_of_each(db):
    deal = Deal(AWAITING)
    partner = with_key(deal.owner.user)
    before = follow(partner)[-1]["id"]
    ok(partner.post(f"{deal.bid_url}/unaccept"))
    ok(partner.post(f"{deal.rival_url}/reject"))
    say(partner, deal.bid_url)
    deal.advance_to(WORKING)
    ok(deal.act(deal.worker, "finish"))
    ok(deal.act(partner, "complete"))
    review(partner, deal)
    assert types_of(follow(partner, after=before)) == [
        *("bid.unaccepted", "bid.rejected", "message.sent", "bid.accepted", "job.confirmed"),
        *("job.started", "job.finished", "job.completed"),
    ]
    review(deal.worker, deal)
    published = follow(partner, type="review.published")
    assert [each["data"]["by"] for each in published] == ["CLIENT", "WORKER"]


def test_disputes_reach_the_client_but_reports_and_blocks_only_operators(operator):
    deal = Deal(WORKING)
    before = follow(operator)[-1]["id"]
    ok(deal.act(deal.worker, "dispute", reason="Sample reason"))
    made = report(deal.worker, jobId=deal.id)
    block(deal.worker, deal.owner), block(deal.worker, deal.owner)

    assert types_of(follow(deal.owner, after=before)) == ["job.disputed"]
    error(deal.owner.get("/events?type=block.created"), 403)
    reported, blocked = (
        each["data"] for each in follow(operator, type="report.created,block.created")
    )
    people = {"userId": deal.worker.user.pk, "otherUserId": deal.owner.user.pk}
    assert reported.items() >= {**people, "reportId": made["id"], "jobId": deal.id}.items()
    of_no_job = dict.fromkeys(["jobId", "externalId", "status", "agreedPrice", "bidId"])
    assert blocked == people | of_no_job

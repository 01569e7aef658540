"""A worker's bids stay in their list when a job is deleted."""

from tests.jobs.hiring.steps import Deal, bid, post, results
from tests.support.api import ok
from tests.support.trust import exported, say


def test_its_bids_stay_ended_in_their_workers_lists_and_in_order(db):
    deal = Deal(hideExactLocation=True, title="Fix a gate")
    later = bid(deal.worker, post(deal.owner))
    say(deal.owner, deal.bid_url)
    ok(deal.rival.post(f"{deal.rival_url}/withdraw"))
    before = ok(deal.worker.get(deal.bid_url))
    ok(deal.owner.delete(deal.url), 204)

    kept = ok(deal.worker.get(deal.bid_url))
    assert kept == before | {
        "status": "REJECTED",
        "endedBecause": "JOB_DELETED",
        "deletedJobTitle": "Fix a gate",
        "allowedActions": [],
        "canMessage": False,
        "updatedAt": kept["updatedAt"],
    }
    first = ok(deal.worker.get("/bids?size=1&withJob=true"))
    assert [each["job"]["id"] for each in first["results"]] == [later["jobId"]]
    assert results(deal.worker, first["next"].partition("/api/v1")[2]) == [kept]
    assert results(deal.worker, "/bids?status=REJECTED&unread=true") == [kept]
    assert len(results(deal.worker, "/bids?status=PENDING")) == 1
    assert [each["endedBecause"] for each in results(deal.rival, "/bids")] == ["WITHDRAWN"]
    assert [each["id"] for each in results(deal.owner, "/bids")] == [later["id"]]
    for other in (deal.owner, deal.rival):
        assert other.get(deal.bid_url).status_code == 404
    assert deal.worker.get(f"{deal.url}/bids").status_code == 404
    assert exported(deal.worker)["bids"][1]["message"] == "Ring twice"

    ok(deal.owner.delete("/me"), 204)
    assert ok(deal.worker.get(deal.bid_url))["deletedJobTitle"] == "Deleted job"

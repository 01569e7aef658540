"""Every job shows roughly how its client has done, over their hidden jobs too."""

from tests.jobs.hiring.steps import Deal, feed, post, read
from tests.support.trust import block, onlooker, profile, review


def test_it_counts_hidden_jobs_and_shows_only_half_stars_and_rough_numbers(db):
    first = Deal(hideExactLocation=True)
    owner, worker = first.owner, first.stranger
    hidden, plain = post(owner, hideExactLocation=True), post(owner)
    seen = [read(worker, hidden)["clientStanding"]]
    for stars in (5, 4, 4, 4, 4):
        deal = Deal("COMPLETED", owner=owner, hideExactLocation=True)
        review(deal.worker, deal, stars)
        assert read(worker, hidden)["clientStanding"]["rating"] == seen[-1]["rating"]  # Blind.
        review(owner, deal)
        seen.append(read(worker, hidden)["clientStanding"])
    assert [(each["rating"], each["hires"]) for each in seen] == [
        *[(None, "none"), (5, "few"), (4.5, "few")],
        *[(4.5, "few"), (4.5, "few"), (4, "many")],
    ]

    # Nothing else moved with it, and a block makes no difference to it.
    block(owner, first.worker)
    assert read(first.worker, hidden)["clientStanding"] == seen[-1]
    assert read(worker, plain)["clientStanding"] == seen[-1]
    assert read(worker, hidden)["updatedAt"] == hidden["updatedAt"]
    shown = profile(onlooker(), owner)
    assert (shown["rating"]["count"], shown["completedJobs"]) == (0, 0)
    assert "clientStanding" not in feed(worker)[0]

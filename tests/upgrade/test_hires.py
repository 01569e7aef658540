"""The hires that `aroundu migrate` makes of each release's jobs, some of them changed by SQL."""

import json
from collections import defaultdict

import pytest

from tests.upgrade.installation import HERE, installation

pytestmark = pytest.mark.slow

BY_HAND = """
    UPDATE jobs SET job_status = 'COMPLETED' WHERE title = 'In progress';
    UPDATE jobs SET job_status = 'OPEN_FOR_BIDS', worker_id = NULL, agreed_amount = NULL
    WHERE title = 'Ready';
"""
HISTORY_LOST = """
    DELETE FROM job_events
    WHERE job_id IN (SELECT id FROM jobs WHERE title IN ('Finished', 'Verdict: complete'));
    DELETE FROM job_events WHERE job_id IN (SELECT id FROM jobs WHERE title = 'Half reviewed');
    UPDATE jobs SET job_status = 'OPEN_FOR_BIDS', worker_id = NULL, agreed_amount = NULL
    WHERE title = 'Half reviewed';
"""
FINISHED_EARLY = "UPDATE jobs SET starts_at = '2090-01-01Z' WHERE title = 'Finished';"
# By title, each hire's ending, who ended it, and whether it was confirmed.
OF_BOTH = {
    "Awaiting": [("", "", False)],
    "Ready": [("REOPENED", "", True)],
    "In progress": [("COMPLETED", "", True)],
    "Completed": [("COMPLETED", "CLIENT", True)],
    "Cancelled": [("CANCELLED", "CLIENT", True)],
    "Declined": [("DECLINED", "WORKER", False)],
    "Left": [("WORKER_LEFT", "WORKER", True)],
    "Cancelled by staff": [],
    "Expired": [],
}
OF_0_2 = {
    "Stalled": [("", "", True)],
    "Finished": [("", "", True)],
    "Completed by the clock": [("COMPLETED", "SYSTEM", True)],
    "Timed out": [("TIMED_OUT", "SYSTEM", False)],
    "Hired twice": [("WORKER_LEFT", "WORKER", True), ("COMPLETED", "CLIENT", True)],
    "Unaccepted": [("UNACCEPTED", "CLIENT", False)],
    "Hired a deleted worker": [("COMPLETED", "CLIENT", True)],
    "Hired a suspended worker": [("WORKER_LEFT", "SYSTEM", True)],
    "Hired by a deleted client": [("CANCELLED", "SYSTEM", True)],
    "Half reviewed": [("REOPENED", "", True)],
    "Verdict: complete": [("COMPLETED", "", True)],
    "Verdict: cancel": [("CANCELLED", "STAFF", True)],
    "Verdict: reopen": [("REOPENED", "STAFF", True)],
    "Verdict: resume": [("", "", True)],
}
COLUMNS_BEFORE = "SELECT id, worker_id, agreed_amount, confirm_by FROM jobs ORDER BY id"
COLUMNS_AFTER = """
    SELECT jobs.id, worker_id, CASE WHEN confirmed_at IS NOT NULL THEN amount END, confirm_by
    FROM jobs LEFT JOIN hires ON hires.id = hire_id ORDER BY jobs.id
"""


def migrated(release, by_hand):
    with installation(
        json.loads((HERE / release / "recording.json").read_text())["ended_at"]
    ) as site:
        with site.postgres.connect() as connection:
            connection.execute((HERE / release / "dump.sql").read_text())
        with site.postgres.connect() as connection:
            connection.execute(by_hand)
            before = connection.execute(COLUMNS_BEFORE).fetchall()
        site.command("migrate")
        with site.postgres.connect() as connection:
            yield lambda statement: connection.execute(statement).fetchall(), before


@pytest.fixture(scope="module")
def of_0_1():
    yield from migrated("0.1", BY_HAND)


@pytest.fixture(scope="module")
def of_0_2():
    yield from migrated("0.2", BY_HAND + HISTORY_LOST + FINISHED_EARLY)


@pytest.mark.parametrize(("site", "expected"), [("of_0_1", OF_BOTH), ("of_0_2", OF_BOTH | OF_0_2)])
def test_each_acceptance_becomes_a_hire_that_ended_as_it_did(request, site, expected):
    rows, before = request.getfixturevalue(site)
    found = defaultdict(list)
    for title, *hire in rows("""
        SELECT title, ending, ended_by, confirmed_at IS NOT NULL
        FROM hires JOIN jobs ON jobs.id = job_id ORDER BY hires.id"""):
        found[title].append(tuple(hire))

    assert {title: found[title] for title in expected} == expected
    assert rows(COLUMNS_AFTER) == before
    assert not rows("""
        SELECT title FROM hires JOIN jobs ON jobs.id = hires.job_id
        LEFT JOIN bids ON bids.id = bid_id
        WHERE title <> 'Half reviewed' AND (hires.worker_id, amount, hires.client_id)
              IS DISTINCT FROM (bids.worker_id, bids.price_amount, bids.client_id)""")


def test_disputes_keep_their_reasons_and_gain_their_verdicts(of_0_2):
    rows, _ = of_0_2
    reason = "Sample: the tap still drips"
    assert rows("""
        SELECT title, party, reason, verdict, is_staff, verdict_reason, dispute_id IS NOT NULL
        FROM hire_cases JOIN hires ON hires.id = hire_cases.hire_id JOIN jobs ON jobs.id = job_id
        LEFT JOIN users ON users.id = decided_by_id ORDER BY title""") == [
        ("Disputed", "CLIENT", reason, "", None, "", True),
        ("Verdict: cancel", "WORKER", reason, "CANCELLED", True, "Sample", True),
        ("Verdict: complete", "WORKER", reason, "", None, "", True),
        # The release erased these two reasons.
        ("Verdict: reopen", "WORKER", "", "REOPENED", True, "", True),
        ("Verdict: resume", "WORKER", "", "RESUMED", True, "", False),
    ]


def test_clocks_run_on_and_reviews_hang_on_their_hires(of_0_2):
    rows, _ = of_0_2
    for clock, title in [
        ("stalled_at", "Stalled"),
        ("reminded_at", "Reminded"),
        ("auto_complete_at", "Finished"),
    ]:
        running = (
            f"SELECT title FROM jobs JOIN hires ON hires.id = hire_id WHERE {clock} IS NOT NULL"
        )
        assert rows(running) == [(title,)]
    assert rows("""
        SELECT count(*) FROM reviews JOIN hires ON hires.id = hire_id
        WHERE hires.job_id = reviews.job_id AND worker_id IN (author_id, subject_id)""") == [(5,)]


def test_a_completion_clock_waits_for_the_start_and_clients_have_their_standing(of_0_2):
    rows, _ = of_0_2
    clocks = "SELECT round(extract(epoch FROM auto_complete_at - starts_at) / 3600) FROM hires"
    assert rows(f"{clocks} WHERE auto_complete_at IS NOT NULL") == [(72,)]
    stored = dict(rows("SELECT figure, sum(amount) FROM profile_figures GROUP BY figure"))
    [(hires,)] = rows("SELECT count(*) FROM hires WHERE ending = 'COMPLETED'")
    [(stars,)] = rows(
        "SELECT sum(rating) FROM reviews WHERE is_published AND NOT (by_client OR is_taken_down)"
    )
    assert (stored["all_hires"], stored["all_stars"]) == (hires, stars)

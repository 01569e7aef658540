import csv
import io
import json
from datetime import timedelta

import pytest
import time_machine
from django.core.management import CommandError, call_command
from django.utils import timezone

from aroundu.core.files.spreadsheet import as_text
from jobs.integrations import exporting
from tests.integrations.support import follow
from tests.jobs.hiring.steps import Deal, bid, post, price, read
from tests.support.api import ok

FORMULAS = ["=1+1", "+1+1", "-1+1", "@SUM(A1)", "＝1+1"]


def export(*arguments):
    call_command("export", *arguments, stdout=(output := io.StringIO(newline="")))
    return output.getvalue()


def rows(text, **dialect):
    return list(csv.DictReader(io.StringIO(text, newline=""), **dialect))


def lines(*arguments):
    return [json.loads(line) for line in export(*arguments, "--format", "jsonl").split("\n")[:-1]]


def test_each_export_agrees_with_the_api_across_batches(operator, monkeypatch):
    monkeypatch.setattr(exporting, "BATCH_SIZE", 4)
    deal = Deal("COMPLETED", externalId="A-1", skills=["tiling", "plumbing"])
    others = [post(deal.owner, price=price("1.125", "KWD"))["id"] for _ in range(4)]
    shown = read(deal.owner, deal.job)

    job, *rest = lines("jobs")
    assert [(each["id"], each["price"]) for each in rest] == [(pk, "1.125") for pk in others]
    same = ["id", "externalId", "status", "title", "createdAt", "updatedAt", "completedAt"]
    assert [job[name] for name in same] == [shown[name] for name in same]
    assert (job["price"], job["agreedPrice"], job["currency"]) == ("120.00", "110.00", "ILS")
    assert (job["skills"], job["address"]) == (["plumbing", "tiling"], "1 Sample Street")
    assert rows(export("jobs"))[0]["skills"] == "plumbing|tiling"
    assert [(each["price"], each["message"], each["externalId"]) for each in lines("bids")] == [
        ("110.00", "Ring twice", "A-1"),
        ("130.00", "", "A-1"),
    ]

    events, flat = lines("events"), rows(export("events"))
    assert events == follow(operator)
    assert [each["id"] for each in flat] == [each["id"] for each in events]
    assert {name for each in events for name in each["data"]} <= set(flat[0])
    [done] = [each for each in flat if each["type"] == "job.completed"]
    assert (done["agreedPrice"], done["currency"], done["externalId"]) == ("110.00", "ILS", "A-1")


def test_since_is_inclusive_and_goes_by_the_last_change(owner, worker):
    edited, untouched = post(owner), post(owner)
    bid(worker, untouched)
    with time_machine.travel(timezone.now() + timedelta(minutes=1)):
        since = ok(owner.patch(f"/jobs/{edited['id']}", {"title": "Later"}))["updatedAt"]
    assert [each["id"] for each in lines("jobs", "--since", since)] == [edited["id"]]
    assert [each["type"] for each in lines("events", "--since", since)] == ["job.edited"]
    assert export("bids", "--since", since) == ",".join(exporting.BID_COLUMNS) + "\r\n"
    assert len(lines("bids", "--since", "2001-02-03")) == 1
    with pytest.raises(CommandError, match="'03/02/2001' is not a time such as"):
        export("jobs", "--since", "03/02/2001")


def test_the_command_keeps_text_from_becoming_a_formula_in_any_locale(owner, stack):
    words = 'שלום, "all"\n- a list;=1+1\n=2+2'
    for formula in FORMULAS:
        post(owner, at=(-33.87, -70.6), title=formula, externalId=formula, description=words)
    done = stack.run("export", "jobs", env={"PYTHONIOENCODING": "ascii"})
    jobs = rows(done.stdout)
    assert [(job["title"], job["externalId"]) for job in jobs] == [
        (f"'{each}", f"'{each}") for each in FORMULAS
    ], done.stderr
    assert jobs[0]["description"] == "שלום, \"all\"\n- a list;'=1+1\n'=2+2"
    assert (jobs[0]["latitude"], jobs[0]["longitude"]) == ("-33.87", "-70.6")
    assert [(job["title"], job["description"]) for job in lines("jobs")] == [
        (each, words) for each in FORMULAS
    ]


def test_a_formula_behind_spaces_or_another_separator_is_text_too():
    assert [as_text(each) for each in (" =1", "\t1", "a;-cmd|x", 'a;"+SUM(1)', "a-b; c=d")] == [
        *("' =1", "'\t1", "a;'-cmd|x", "a;'\"+SUM(1)", "a-b; c=d")
    ]

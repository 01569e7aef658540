import pytest

from aroundu.core.api import versions
from jobs.hiring import rules
from jobs.models import JobAction
from jobs.notifications import inbox
from tests.jobs.hiring.steps import READY, Deal
from tests.support.api import error, ok

SECOND = {"HTTP_AROUNDU_VERSION": "2"}


@pytest.fixture
def later_kinds(monkeypatch):
    """Two kinds that version 1 lacks. It has a true value for one of them."""
    monkeypatch.setitem(versions.NOTIFICATION_KINDS._for_first, "JOB_MOVED", "JOB_NEARBY")
    return ["JOB_MOVED", "JOB_PRAISED"]


def test_later_history_lines_go_only_to_those_who_ask_and_leave_no_short_page(db):
    deal = Deal(READY)
    deal.act(deal.worker, "start")

    def last_two(**headers):
        first = ok(deal.owner.get(f"{deal.url}/history?size=4", **headers))
        page = ok(deal.owner.get(first["next"].replace("size=4", "size=2"), **headers))
        return [each["action"] for each in page["results"]]

    assert last_two() == last_two(HTTP_AROUNDU_VERSION="1") == ["CONFIRMED", "STARTED"]
    assert last_two(**SECOND) == ["CONFIRMED", "BID_REJECTED"]


def test_a_later_notification_is_the_nearest_true_one_or_left_out(owner, later_kinds):
    inbox.send([(owner.user.pk, 1, kind) for kind in later_kinds])

    def kinds(**headers):
        return [each["kind"] for each in ok(owner.get("/notifications", **headers))["results"]]

    assert (kinds(), kinds(**SECOND)) == (["JOB_NEARBY"], later_kinds[::-1])


def test_a_later_action_is_offered_only_to_those_who_ask(db, monkeypatch):
    deal = Deal()
    monkeypatch.setattr(rules, "JOB_ACTIONS", ("edit", "repost"))
    monkeypatch.setitem(rules.ACTIONS, "repost", rules.ACTIONS["cancel"])
    assert ok(deal.owner.get(deal.url))["allowedActions"] == ["edit"]
    assert ok(deal.owner.get(deal.url, **SECOND))["allowedActions"] == ["edit", "repost"]


def test_an_unknown_version_is_refused_and_caches_are_told_of_the_header(owner):
    assert error(owner.get("/me", HTTP_AROUNDU_VERSION="two"), 400)["attr"] == "AroundU-Version"
    assert "AroundU-Version" in owner.get("/me")["Vary"]


def test_the_schema_has_closed_enums_for_version_one_and_open_ones_for_two(client):
    def growing_enums(**headers):
        schemas = client.get("/api/schema?format=json", **headers).json()["components"]["schemas"]
        return [each for each in schemas.values() if "it is open" in each.get("description", "")]

    closed, opened = growing_enums(), growing_enums(**SECOND)
    assert len(closed) == len(opened) == 4
    assert versions.HISTORY_ACTIONS.first_values in [each["enum"] for each in closed]
    assert not any("enum" in each for each in opened)
    assert JobAction.values in [each["x-extensible-enum"] for each in opened]

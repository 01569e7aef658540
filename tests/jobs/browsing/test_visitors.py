"""PUBLIC_BROWSING: what a caller with no login gets."""

from datetime import timedelta

import pytest
from django.db import connection
from drf_spectacular.generators import SchemaGenerator

from aroundu.accounts.tokens import issue_access
from aroundu.core.postgres import sql
from aroundu.trades import vocabulary
from jobs.geo.reconcile import reconcile
from jobs.models import Job
from tests.jobs.hiring.steps import PLACE, feed_ids, post, read
from tests.photos.pictures import fetch, photo_of
from tests.support.api import Caller, error, job_body, ok

HERE = "latitude=32.08&longitude=34.78"
QUERIES = {
    "/worker/feed": HERE,
    "/worker/map": f"bbox=34.7,32,34.9,32.2&{HERE}",
    "/jobs/{id}": "",
    "/skills": "",
    "/trades": "search=plumb",
    "/towns": "search=haifa",
    "/towns/nearest": HERE,
}


def paths(job):
    return [f"{route.format(id=job['id'])}?{query}" for route, query in QUERIES.items()]


def open_in_the_schema():
    return {
        path.removeprefix("/api/v1")
        for path, operations in SchemaGenerator().get_schema(public=True)["paths"].items()
        if operations.get("get", {}).get("security") == [{"bearer": []}, {}]
    }


def test_by_default_each_needs_a_login(anonymous, owner):
    assert {anonymous.get(path).status_code for path in paths(post(owner))} == {401}
    assert open_in_the_schema() == set()


def test_a_visitor_gets_what_a_worker_gets_less_the_client(visitor, owner, worker):
    post(owner, hideExactLocation=True)
    job = post(owner, externalId="crm-1", place=PLACE, photoIds=[photo_of(owner)])
    assert read(worker, job)["client"]["id"] == owner.user.pk

    for path in paths(job):
        expected = ok(worker.get(path))
        if path.startswith("/jobs"):
            expected |= {"client": None, "allowedActions": []}
        assert ok(visitor.get(path)) == expected
    assert fetch(read(visitor, job)["photos"][0]["url"]).status_code == 200
    assert open_in_the_schema() == QUERIES.keys()


def test_a_job_that_is_not_on_offer_is_one_that_never_existed(visitor, owner, not_on_offer):
    closed = post(owner, photoIds=[photo_of(owner)])
    [photo] = read(visitor, closed)["photos"]
    ok(owner.post(f"/jobs/{closed['id']}/cancel"))
    overdue = post(owner)
    Job.objects.filter(pk=overdue["id"]).update(starts_at="2020-01-01T00:00Z")

    never = ok(visitor.get("/jobs/9999"), 404)
    for job in (closed, overdue, *not_on_offer):
        assert ok(visitor.get(f"/jobs/{job['id']}"), 404) == never
    assert feed_ids(visitor, HERE) == []
    assert fetch(photo["url"]).status_code == 404


def test_a_bad_token_is_still_refused_and_so_is_every_write(visitor, owner):
    job = post(owner)
    expired = issue_access(owner.user, timedelta(minutes=-5))
    for header in (f"Bearer {expired}", "Bearer junk", "Bearer", "Bearer au_junk", owner.token):
        caller = Caller(HTTP_AUTHORIZATION=header)
        assert {caller.get(path).status_code for path in paths(job)} == {401}, header
    for method in (visitor.patch, visitor.delete):
        assert error(method(f"/jobs/{job['id']}", job_body()), 401)


def test_a_visitor_sees_staffs_edit_of_a_trade_at_once(visitor, owner, monkeypatch):
    job = post(owner)
    earlier = vocabulary.refreshed()
    sql.planned("UPDATE trades SET is_hidden = true WHERE slug = 'plumbing'")
    vocabulary.raise_version()
    for path in paths(job)[:5]:
        # As in a process that no user has called since.
        monkeypatch.setattr(vocabulary, "_latest", earlier)
        answer = visitor.get(path).content
        assert b'"trade":"plumbing"' not in answer, path
        assert b'"slug":"plumbing"' not in answer, path
        assert b'"trade":null' in answer or path.startswith("/trades")


@pytest.mark.parametrize(
    ("spender", "neighbour", "other"),
    [("192.0.2.1", "192.0.2.1", "192.0.2.2"), ("2001:db8::1", "2001:db8::2", "2001:db8:1::1")],
)
def test_an_address_has_one_limit_which_spares_its_users(
    visitor, owner, worker, settings, spender, neighbour, other
):
    routes = paths(post(owner))
    settings.AROUNDU_THROTTLE, settings.TRUSTED_PROXIES = True, ["127.0.0.1"]
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"browsing": len(routes)}
    for path in routes:
        ok(visitor.get(path, HTTP_X_FORWARDED_FOR=spender))

    refused = visitor.get(routes[0], HTTP_X_FORWARDED_FOR=neighbour)
    assert (error(refused, 429)["code"], "Retry-After" in refused) == ("throttled", True)
    ok(visitor.get(routes[0], HTTP_X_FORWARDED_FOR=other))
    ok(worker.get(routes[0], HTTP_X_FORWARDED_FOR=spender))


def test_a_visitor_writes_nothing_and_makes_no_more_round_trips_than_a_worker(
    visitor, owner, worker
):
    routes = paths(post(owner, place=PLACE))
    reconcile(reason="Test")

    def sent_by(caller, path):
        sent = []

        def note(execute, statement, *rest):
            sent.append(statement.split()[0])
            return execute(statement, *rest)

        with connection.execute_wrapper(note):
            ok(caller.get(path))
        return sent

    for path in routes:
        first = sent_by(visitor, path)
        assert len(first) <= 4, path
        assert set(first) <= {"SELECT", "WITH"}, path
        assert len(sent_by(visitor, path)) <= len(sent_by(worker, path)), path
    assert sent_by(visitor, routes[0])

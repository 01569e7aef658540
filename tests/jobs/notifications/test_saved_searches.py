from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from aroundu.accounts.models import Skill
from jobs.models import Notification, SavedSearch
from jobs.notifications.inbox import send
from tests.support.api import Caller, error, ok
from tests.support.factories import WorkerFactory

SEARCH = {"latitude": 32.08, "longitude": 34.78, "radius": 5}


def test_a_worker_saves_edits_and_deletes_a_search(worker):
    (skill,) = Skill.objects.named(["plumbing"])
    saved = ok(worker.post("/saved-searches", {**SEARCH, "skillIds": [skill.pk, skill.pk]}), 201)
    assert saved.items() >= {**SEARCH, "skillIds": [skill.pk]}.items()
    assert saved["skills"] == [{"id": skill.pk, "name": "plumbing", "trade": "plumbing"}]

    path = f"/saved-searches/{saved['id']}"
    assert ok(worker.patch(path, {})) == saved
    assert ok(worker.patch(path, {"radius": 0})) == {**saved, "radius": 0}
    assert ok(worker.get("/saved-searches")) == {"next": None, "results": [{**saved, "radius": 0}]}

    ok(worker.delete(path), 204)
    assert ok(worker.get("/saved-searches"))["results"] == []


def test_searches_are_for_workers_and_private(worker, owner, anonymous):
    path = f"/saved-searches/{ok(worker.post('/saved-searches', SEARCH), 201)['id']}"
    stranger = Caller(WorkerFactory())
    assert ok(stranger.get("/saved-searches"))["results"] == []
    assert stranger.patch(path, {"radius": 1}).status_code == 404
    assert stranger.delete(path).status_code == 404
    assert worker.delete(f"/saved-searches/{10**30}").status_code == 404
    assert owner.post("/saved-searches", SEARCH).status_code == 403
    assert anonymous.get("/saved-searches").status_code == 401


@pytest.mark.parametrize(
    "change", [{"latitude": "nan"}, {"radius": 500.1}, {"radius": -1}, {"skillIds": [404_404]}]
)
def test_a_bad_field_is_named(worker, change):
    (name,) = change
    assert error(worker.post("/saved-searches", {**SEARCH, **change}), 400)["attr"] == name


def test_racing_requests_stop_at_twenty_searches(worker):
    SavedSearch.objects.bulk_create(SavedSearch(worker=worker.user, **SEARCH) for _ in range(18))

    def save(_):
        try:
            return Caller(worker.user).post("/saved-searches", SEARCH).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        assert sorted(pool.map(save, range(8))) == [201] * 2 + [409] * 6
    assert SavedSearch.objects.count() == 20


def test_deleting_an_account_removes_its_searches_and_notifications(worker):
    ok(worker.post("/saved-searches", SEARCH), 201)
    send([(worker.user.pk, 1, "BID_ACCEPTED")])
    ok(worker.delete("/me"), 204)
    send([(worker.user.pk, 1, "BID_REJECTED")])
    assert not SavedSearch.objects.exists()
    assert not Notification.objects.exists()

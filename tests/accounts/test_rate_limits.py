from contextlib import nullcontext

import pytest
from django.db.models.functions import Now
from django.test import RequestFactory

from aroundu.accounts import tasks
from aroundu.core import rate_limits
from aroundu.core.api.client_address import client_address
from aroundu.core.errors import TooManyRequests
from aroundu.core.models import RateCounter
from tests.jobs.geo.support import at_once, outage
from tests.support.api import Caller, error, job_body
from tests.support.factories import PASSWORD, WorkerFactory


@pytest.fixture(autouse=True)
def small_limits(settings):
    settings.AROUNDU_THROTTLE = True
    small = {"login": 3, "address": 8, "posting": 2, "feed": 4}
    settings.RATE_LIMITS = {**settings.RATE_LIMITS, **small}


def attempt(email, password="wrong", **extra):
    return Caller().post("/auth/token", {"email": email, "password": password}, **extra)


@pytest.mark.parametrize("redis_is", ["up", "dead", "frozen"])
def test_login_posting_and_the_feed_are_limited(owner, worker, redis_server, redis_is):
    with nullcontext() if redis_is == "up" else outage(redis_server, redis_is):
        logins = [attempt(owner.user.email) for _ in range(4)]
        posts = [owner.post("/jobs", job_body()) for _ in range(3)]
        reads = [worker.get("/worker/feed") for _ in range(5)]
        assert attempt(worker.user.email, PASSWORD).status_code == 200
        assert owner.get("/jobs").status_code == 200
        assert Caller(WorkerFactory()).get("/worker/feed").status_code == 200
    for (*allowed, refused), status in ((logins, 401), (posts, 201), (reads, 200)):
        assert {answer.status_code for answer in allowed} == {status}
        assert error(refused, 429)["code"] == "throttled"
        assert 1 <= int(refused["Retry-After"]) <= 60


def test_the_login_limit_holds_across_spellings_addresses_races_and_a_flush(owner, redis_server):
    email = owner.user.email
    guesses = [
        lambda n=n, spelling=spelling: attempt(spelling, REMOTE_ADDR=f"192.0.2.{n}")
        for n, spelling in enumerate([email, email.upper(), f" {email}\t"] * 2)
    ]
    assert sorted(answer.status_code for answer in at_once(*guesses)) == [401] * 3 + [429] * 3
    redis_server.flush()
    assert attempt(email, PASSWORD).status_code == 429
    RateCounter.objects.update(resets_at=Now())
    assert attempt(email, PASSWORD).status_code == 200
    tasks.prune()
    assert RateCounter.objects.count() == 2


def test_guesses_at_the_old_password_count_as_logins(owner):
    change = {"oldPassword": "wrong", "newPassword": "another sample phrase"}
    answers = [owner.post("/auth/password/change", change).status_code for _ in range(4)]
    assert answers == [400, 400, 400, 429]


def test_one_address_cannot_try_many_accounts_whatever_it_claims_to_be(db):
    answers = [
        attempt(f"user{n}@example.com", HTTP_X_FORWARDED_FOR=f"192.0.2.{n}") for n in range(9)
    ]
    assert [answer.status_code for answer in answers] == [401] * 8 + [429]


@pytest.mark.parametrize("store", ["postgres", "redis", "process"])
def test_a_scope_has_its_own_window_and_a_refused_cost_is_not_counted(
    db, redis_server, monkeypatch, store
):
    scope = rate_limits.Scope(
        window=rate_limits.HOUR,
        durable=store == "postgres",
        refusal=lambda excess: f"{excess.cost} of {excess.left}",
        tells_wait=False,
    )
    monkeypatch.setitem(rate_limits.SCOPES, "sample", scope)

    def refusal(cost):
        with pytest.raises(TooManyRequests) as refused:
            rate_limits.spend("sample", store, cost, limit=5)
        assert refused.value.retry_after == pytest.approx(3600, abs=30)
        return refused.value.detail

    with outage(redis_server, "dead") if store == "process" else nullcontext():
        assert refusal(6) == "6 of 5"
        rate_limits.spend("sample", store, 3, limit=5)
        assert refusal(3) == "3 of 2"
        rate_limits.spend("sample", store, 2, limit=5)
        assert refusal(1) == "1 of 0"


def test_the_limits_can_be_lifted(worker, settings):
    settings.AROUNDU_THROTTLE = False
    assert {attempt(worker.user.email).status_code for _ in range(9)} == {401}
    assert {worker.get("/worker/feed").status_code for _ in range(5)} == {200}


@pytest.mark.parametrize(
    ("peer", "forwarded", "expected"),
    [
        ("192.0.2.1", "198.51.100.1", "192.0.2.1"),
        ("10.0.0.1", "203.0.113.9, 198.51.100.1", "198.51.100.1"),
        ("::ffff:10.0.0.1", "198.51.100.1, 10.0.0.2", "198.51.100.1"),
        ("10.0.0.1", "198.51.100.1, nonsense", "10.0.0.1"),
        ("10.0.0.1", "2001:db8::1234", "2001:db8::/64"),
        ("::1", "", "::/64"),
        ("", "198.51.100.1", "unknown"),
    ],
)
def test_only_trusted_proxies_can_name_the_caller(settings, peer, forwarded, expected):
    settings.TRUSTED_PROXIES = ["10.0.0.0/8"]
    request = RequestFactory().get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded)
    assert client_address(request) == expected

"""What a decision's subject is told, their appeal, and what a suspension leaves open to them."""

import json
from datetime import timedelta

import pytest
from django.utils import timezone

from aroundu.accounts.models import User
from aroundu.accounts.services import users
from aroundu.core.errors import Refusal
from aroundu.photos.models import Photo
from jobs.models import Decision
from jobs.moderation import appeals, telling
from jobs.trust.safety import erasure
from tests.api.conftest import openapi  # noqa: F401
from tests.integrations.support import follow, types_of, with_key
from tests.jobs.hiring.steps import heard, post, read, results
from tests.jobs.moderation.walk import routes_of
from tests.photos.pictures import photo_of
from tests.support.api import Caller, error, ok
from tests.support.factories import PASSWORD, ClientFactory, StaffFactory
from tests.support.moderation import SENTENCE, take_down, undo
from tests.support.trust import exported

pytestmark = pytest.mark.usefixtures("db")


def appealing(caller, decision, text="It is a real job."):
    return caller.post(f"/decisions/{decision.pk}/appeal", {"text": text})


def decide(decision, outcome, answer="Sample answer"):
    staff, now = StaffFactory(), timezone.now()
    appeals.decide(decision_id=decision.pk, outcome=outcome, answer=answer, staff=staff, now=now)


def logging_in(user, password=PASSWORD):
    return Caller().post("/auth/token", {"email": user.email, "password": password})


def registering(email):
    account = {"email": email, "password": PASSWORD, "name": "Sample", "role": "CLIENT"}
    return Caller().post("/auth/register", account)


@pytest.fixture
def mailed(mailoutbox):
    def send_all():
        telling.MAILS.deliver()
        return [each.body for each in mailoutbox]

    return send_all


def by_link(text):
    return Caller().use(text.partition("/#/decisions?token=")[2].split()[0])


@pytest.mark.parametrize("verified_at", [None, timezone.now()], ids=["unverified", "verified"])
def test_the_subject_hears_what_why_and_how_to_contest(mailed, verified_at):
    owner = Caller(ClientFactory(email_verified_at=verified_at, email_notifications=False))
    job = post(owner)

    take_down("JOB", job["id"])

    [text] = mailed()
    for part in (f"job {job['id']}", "A scam or fraud", SENTENCE, "appeal", "/#/decisions\n"):
        assert part in text
    assert ("Fix a tap" in text) == bool(verified_at)
    assert "DECISION_MADE" in heard(owner)
    [told] = results(owner, "/me/decisions")
    assert (told["kind"], told["ground"], told["canAppeal"]) == ("JOB", "SCAM", True)
    assert exported(owner)["decisions"] == [told]
    assert Decision.objects.get().mailed_at


@pytest.mark.parametrize(
    ("outcome", "moderation", "news", "event"),
    [
        ("UPHELD", None, "DECISION_UNDONE", "decision.undone"),
        ("REJECTED", "REMOVED", "APPEAL_REJECTED", "decision.appeal_rejected"),
    ],
)
def test_an_appeal_is_made_and_decided_once(owner, mailed, outcome, moderation, news, event):
    job = post(owner)
    decision = take_down("JOB", job["id"])
    ok(appealing(Caller(ClientFactory()), decision), 404)
    assert error(appealing(owner, decision, " "), 400)["attr"] == "text"
    assert ok(appealing(owner, decision), 201)["appeal"]["outcome"] is None
    assert error(appealing(owner, decision), 409)["code"] == "already_appealed"

    decide(decision, outcome)

    [told] = results(owner, "/me/decisions")
    assert (told["appeal"]["outcome"], bool(told["undoneAt"])) == (outcome, not moderation)
    assert (read(owner, job)["moderation"], heard(owner)[-1]) == (moderation, news)
    assert "Sample answer" in mailed()[-1]
    with pytest.raises(Refusal, match="No appeal"):
        decide(decision, "UPHELD")
    events = [each for each in follow(with_key()) if each["type"].startswith("decision.")]
    assert types_of(events) == ["decision.made", "decision.appealed", event]
    assert {each["data"]["decisionId"] for each in events} == {decision.pk}
    assert "job.taken_down" in types_of(follow(owner))
    assert "decision.made" not in types_of(follow(owner))


def test_a_suspended_login_says_why_only_to_the_right_password(owner, mailed):
    take_down("ACCOUNT", owner.user.pk)

    refusal = error(logging_in(owner.user), 401)

    assert (refusal["code"], SENTENCE in refusal["detail"]) == ("suspended", True)
    assert error(logging_in(owner.user, "wrong"), 401)["code"] == "invalid_credentials"
    assert len(mailed()) == 1
    ok(logging_in(owner.user), 401)
    assert len(mailed()) == 2


def test_the_link_opens_four_routes_until_they_are_reinstated(owner, mailed, openapi):  # noqa: F811
    decision = take_down("ACCOUNT", owner.user.pk)
    suspended = by_link(mailed()[0])

    def status(caller, method, path):
        return getattr(caller, method)(path.format_map(ANY_ID), {}).status_code

    opened = {
        (method, path)
        for method, path in routes_of(openapi)
        if status(suspended, method, path) not in (401, status(Caller(), method, path))
    }
    assert opened == {
        ("get", "/me/decisions"),
        ("post", "/decisions/{id}/appeal"),
        ("get", "/me/export"),
    }  # The next test erases.
    assert exported(suspended)["profile"]["email"] == owner.user.email
    ok(Caller().use(suspended.token[:-2]).get("/me/decisions"), 401)
    ok(appealing(suspended, decision), 201)
    decide(decision, "UPHELD")
    ok(logging_in(owner.user))
    take_down("ACCOUNT", owner.user.pk)
    ok(suspended.get("/me/decisions"), 401)


ANY_ID = dict.fromkeys(["id", "userId", "jobId", "workerId", "externalId", "requestId"], 1)


def test_erasing_takes_the_words_and_is_no_way_out_of_a_suspension(mailed):
    owner = Caller(ClientFactory(email="sample@example.com"))
    take_down("JOB", post(owner, photoIds=[photo_of(owner)])["id"])
    take_down("PROFILE", owner.user.pk)
    decision = take_down("ACCOUNT", owner.user.pk)
    suspended = by_link(mailed()[-1])
    ok(appealing(suspended, decision), 201)

    ok(suspended.delete("/me"), 204)

    left = json.dumps(list(Decision.objects.values()), default=str)
    assert [word for word in ("Fix a tap", "real job", SENTENCE) if word in left] == []
    assert (Decision.objects.open_appeals().count(), Photo.objects.count()) == (0, 0)
    ok(suspended.get("/me/export"), 401)
    erasure.prune(now=timezone.now() + timedelta(days=364))
    for email in ("sample@example.com", "Sample+2@example.com"):
        assert error(registering(email), 400)["code"] == "unique"
    erasure.prune(now=timezone.now() + timedelta(days=366))
    ok(registering("sample@example.com"), 201)


def test_only_an_inbox_that_was_shown_to_be_theirs_is_barred():
    take_down("ACCOUNT", ClientFactory(email="one+x@example.com", email_verified_at=None).pk)
    verified = ClientFactory(email="two@example.com", email_verified_at=timezone.now())
    decision = take_down("ACCOUNT", verified.pk)

    ok(registering("one@example.com"), 201)
    ok(registering("two+x@example.com"), 400)
    undo(decision)
    ok(registering("two+x@example.com"), 201)


def test_a_suspension_from_before_decisions_can_be_appealed(owner, mailed):
    users.suspend(user=owner.user, now=timezone.now())

    assert error(logging_in(owner.user), 401)["code"] == "suspended"

    suspended = by_link(mailed()[0])
    assert results(suspended, "/me/decisions")[0]["ground"] is None
    ok(appealing(suspended, Decision.objects.get()), 201)
    decide(Decision.objects.get(), "UPHELD")
    assert User.objects.get(pk=owner.user.pk).is_active

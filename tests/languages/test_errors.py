"""`Accept-Language` translates an error's `detail`, and nothing else of it."""

import gc
import json
import re

from django.urls import get_resolver
from rest_framework import serializers

from aroundu.core import languages
from aroundu.core.languages import libraries
from tests.languages.support import entry
from tests.support.api import Caller, error, job_body, ok
from tests.support.factories import ClientFactory

SWEDISH = {"HTTP_ACCEPT_LANGUAGE": "sv"}
NEWCOMER = {"email": "new@example.com", "name": "Sample", "role": "CLIENT"}


def test_every_source_of_errors_is_translated(marked, owner, anonymous, settings):
    price = {"amount": "1.234", "currency": "EURO"}
    requests = [
        lambda **more: anonymous.get("/me", **more),
        lambda **more: Caller().use("wrong").get("/me", **more),
        lambda **more: anonymous.post("/auth/register", NEWCOMER | {"password": "123"}, **more),
        lambda **more: owner.get("/jobs/1", **more),
        lambda **more: owner.get("/nothing/", **more),
        lambda **more: owner.get("/worker/feed", **more),
        lambda **more: owner.get("/jobs", {"size": "x", "page": 0}, **more),
        lambda **more: owner.put("/jobs", **more),
        lambda **more: owner.post("/jobs", {}, **more),
        lambda **more: owner.post("/jobs", "{", content_type="application/json", **more),
        lambda **more: owner.post("/jobs", "x", content_type="text/plain", **more),
        lambda **more: owner.post("/jobs", job_body(title="x" * 5000, price=price), **more),
        lambda **more: owner.post("/jobs", job_body(urgency="?", skills=1, startsAt="x"), **more),
        lambda **more: owner.post("/jobs", job_body(), HTTP_IDEMPOTENCY_KEY="é", **more),
        lambda **more: owner.post("/jobs", job_body(title="x" * 300_000), **more),
        lambda **more: owner.get("/me", HTTP_HOST="elsewhere.example", **more),
    ]
    for request in requests:
        english, swedish = request(), request(**SWEDISH)
        assert swedish.status_code == english.status_code >= 400
        assert "Accept-Language" in swedish["Vary"]
        for plain, other in zip(english.json()["errors"], swedish.json()["errors"], strict=True):
            assert re.fullmatch("(«[^«»]+» ?)+", other["detail"])
            # Swedish groups a number's digits with spaces.
            unmarked = re.sub("[«»]", "", other["detail"]).replace("\N{NO-BREAK SPACE}", ",")
            assert other | {"detail": unmarked} == plain


def test_a_rate_limit_is_translated(marked, owner, settings):
    settings.AROUNDU_THROTTLE = True
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"other": 1}
    ok(owner.get("/me"))
    detail = error(owner.get("/me", **SWEDISH), 429)["detail"]
    assert re.fullmatch(r"«The limit is 1 request a minute.» «Try again in \d+ s.»", detail)


def fields_within(field):
    yield field
    children = field.fields.values() if isinstance(field, serializers.Serializer) else []
    for child in [*children, *([field.child] if hasattr(field, "child") else [])]:
        yield from fields_within(child)


def test_every_message_that_a_field_can_give_is_in_the_catalog(marked, db):
    """An upgrade of DRF that rewords one fails here."""
    assert get_resolver().url_patterns
    ours = [
        kind
        for kind in gc.get_objects()
        if type(kind) is serializers.SerializerMetaclass
        and kind.__module__.startswith(("aroundu", "enrichment", "jobs"))
    ]
    assert len(ours) > 30
    with languages.using("sv"):
        messages = {
            re.sub(r"\{\w+(:X)?\}|%\(\w+\)[sd]", "2", str(message))
            for kind in ours
            for field in fields_within(kind())
            # It only describes an upload in the schema.
            if not isinstance(field, serializers.FileField)
            for message in [
                *field.error_messages.values(),
                *(each.message for each in field.validators if hasattr(each, "message")),
            ]
        }
        assert [each for each in messages if "«" not in libraries.translated(each)] == []


def test_a_replay_is_the_first_answer_and_a_refusal_is_worded_anew(marked, owner):
    key = {"HTTP_IDEMPOTENCY_KEY": "one"}
    assert "«" in error(owner.post("/jobs", {}, **key, **SWEDISH), 400)["detail"]
    assert "«" not in error(owner.post("/jobs", {}, **key), 400)["detail"]
    first = ok(owner.post("/jobs", job_body(), **key), 201)
    assert ok(owner.post("/jobs", job_body(), **key, **SWEDISH), 201) == first
    assert "«" in error(owner.post("/jobs", job_body(title="B"), **key, **SWEDISH), 409)["detail"]


def test_a_value_cannot_reorder_a_sentence_that_runs_the_other_way(wording, worker):
    wording("he.po", entry("Give {name} only once.", "יש לציין את {name} פעם אחת."))
    answer = worker.get("/worker/feed?radius=1&radius=2", HTTP_ACCEPT_LANGUAGE="he")
    assert error(answer, 400)["detail"] == "יש לציין את \u2068radius\u2069 פעם אחת."


def test_the_admin_stays_in_english(marked, db, client, settings):
    settings.OFFERED_LANGUAGES = ["sv"]
    settings.AROUNDU_THROTTLE = True
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"login": 1}
    guess = {"username": "staff@example.com", "password": "wrong"}
    pages = [client.post("/admin/login/", guess, **SWEDISH).text for _ in range(2)]
    assert "Try again in" in pages[1]
    assert "«" not in pages[1]


def test_an_account_has_the_language_that_it_registered_in_until_that_is_edited(db, settings):
    body = NEWCOMER | {"password": "a long sample phrase"}
    ok(Caller().post("/auth/register", body, HTTP_ACCEPT_LANGUAGE="ja, he-IL;q=0.9"), 201)
    caller = Caller().use(ok(Caller().post("/auth/token", body))["access"])
    assert ok(caller.get("/me"))["language"] == "he"
    assert ok(caller.patch("/me", {"language": "FI"}))["language"] == "fi"
    assert ok(caller.get("/me"))["language"] == "fi"
    assert json.loads(caller.get("/me/export").getvalue())["profile"]["language"] == "fi"
    refusal = error(caller.patch("/me", {"language": "ja"}), 400)
    assert (refusal["attr"], refusal["code"]) == ("language", "invalid_choice")

    settings.OFFERED_LANGUAGES = ["ru", "en"]
    assert ok(caller.patch("/me", {}))["language"] == "ru"
    assert ok(Caller(ClientFactory()).get("/me"))["language"] == "ru"

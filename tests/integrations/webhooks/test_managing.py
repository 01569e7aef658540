import json

from jobs.integrations.webhooks.managing import MOST_WEBHOOKS
from tests.integrations.support import subscribe, with_key
from tests.jobs.hiring.steps import results
from tests.support.api import Caller, error, ok
from tests.support.factories import ClientFactory


def test_a_webhook_is_its_owners_alone_and_its_secret_is_shown_once(
    owner, partner, operator, worker, receiver
):
    own, operators = subscribe(partner, receiver), subscribe(operator, receiver)
    assert own.pop("secret").startswith("whsec_")
    assert results(owner, "/webhooks") == results(partner, "/webhooks") == [own]
    assert [each["id"] for each in results(operator, "/webhooks")] == [operators["id"]]
    exported = owner.get("/me/export").getvalue()
    assert [each["url"] for each in json.loads(exported)["webhooks"]] == [receiver.url]
    assert b"whsec_" not in exported

    other_client, other_operator = Caller(ClientFactory()), with_key()
    strangers = [(other_client, own), (operator, own), (owner, operators)]
    for caller, webhook in [*strangers, (other_operator, operators)]:
        path = f"/webhooks/{webhook['id']}"
        answers = caller.get(path), caller.patch(path, {}), caller.delete(path)
        answers += caller.get(f"{path}/deliveries"), caller.post(f"{path}/rotate-secret")
        assert {answer.status_code for answer in answers} == {404}
    assert error(worker.get("/webhooks"), 403)


def test_bad_terms_are_refused_by_name_and_change_nothing(owner, receiver, settings):
    webhook = subscribe(owner, receiver, types=["job.posted", "bid.placed", "job.posted"])
    assert webhook["types"] == ["bid.placed", "job.posted"]
    for _ in range(MOST_WEBHOOKS - 1):
        subscribe(owner, receiver)
    too_many = owner.post("/webhooks", {"url": receiver.url})
    assert error(too_many, 409)["code"] == "too_many_webhooks"

    path = f"/webhooks/{webhook['id']}"
    assert error(owner.patch(path, {"types": ["job.complete"]}), 400)["attr"] == "types"
    assert error(owner.patch(path, {"types": ["notification.created"]}), 403)["attr"] == "types"
    settings.WEBHOOK_ALLOWED_NETWORKS = []
    for send, to in ((owner.post, "/webhooks"), (owner.patch, path)):
        refusal = error(send(to, {"url": receiver.url, "types": []}), 400)
        assert (refusal["code"], refusal["attr"]) == ("address_not_public", "url")
    assert ok(owner.patch(path, {})) | {"secret": webhook["secret"]} == webhook


def test_a_login_cannot_get_the_secret_of_a_keys_webhook(owner, partner, receiver):
    own, keyed = (f"/webhooks/{subscribe(each, receiver)['id']}" for each in (owner, partner))
    assert error(owner.post(f"{keyed}/rotate-secret"), 403)["code"] == "api_key_required"
    assert ok(partner.post(f"{keyed}/rotate-secret"))["secret"]
    assert ok(owner.post(f"{own}/rotate-secret"))["secret"]

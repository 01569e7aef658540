"""Every key to users is exported and erased, or is listed here with the reason why not."""

import json

from django.contrib.auth.models import Group, Permission

from aroundu.accounts import personal_data
from aroundu.accounts.models import Authenticator, User
from jobs.integrations.keys import issuing
from jobs.integrations.models import Delivery
from jobs.payments.models import PayoutAccount
from tests.jobs.hiring.steps import PLACE, READY, Deal, bid, post, price
from tests.photos.pictures import photo_of
from tests.support.api import job_body, ok
from tests.support.factories import PASSWORD, payment_for
from tests.support.moderation import take_down
from tests.support.push_service import unused_subscription
from tests.support.site import publish
from tests.support.trust import block, report, review

IN_THE_PROFILE = {"accounts.User_groups", "accounts.User_skills", "accounts.User_user_permissions"}
NOT_EXPORTED = {
    "admin.LogEntry": "What staff did to others' records.",
    "enrichment.Pin": "Staff's work on the catalog.",
    "jobs.ConversationReading": "What staff did to others' records.",
    "jobs.MailPace": "Two times, which pace the mail.",
    "sockets.Ticket": "A secret.",
}
NOT_ERASED = {
    "admin.LogEntry.user": "The record of what staff did.",
    "enrichment.Pin.pinned_by": "The same.",
    "jobs.Bid.worker": "The other party's history. Its texts are erased.",
    "jobs.Job.client": "The same, and its address is erased.",
    "jobs.Bid.client": "A copy of the job's.",
    "jobs.Case.author": "The other party's history. Its reason is erased.",
    "jobs.Case.decided_by": "The record of what staff did.",
    "jobs.Decision.appeal_decided_by": "The record of what staff did.",
    "jobs.Decision.decided_by": "The same.",
    "jobs.Decision.undone_by": "The same.",
    "jobs.Decision.subject": "The same. Its words and photos are erased.",
    "jobs.ConversationReading.reader": "The record of what staff did.",
    "jobs.Hire.client": "The other party's history. It holds no text.",
    "jobs.Hire.worker": "The same.",
    "jobs.JobEvent.actor": "The same. It holds no text or position.",
    "jobs.JobEvent.worker": "The same.",
    "jobs.MailPace.user": "The scan deletes it. Erasing would wait for a mail being sent.",
    "jobs.Message.recipient": "It is its sender's.",
    "jobs.Proposal.author": "The other party's history. Its reason is erased.",
    "jobs.Report.accused": "Evidence, until 90 days after it is settled.",
    "jobs.Report.reporter": "The same.",
    "jobs.Report.closed_by": "The record of what staff did.",
    "jobs.Review.author": "The other party has earned the rating. Its text is erased.",
    "payments.Payment.client": "The site's books. It holds no text.",
    "payments.Payment.worker": "The same.",
    "payments.PayoutAccount.worker": "A daily task deletes it once they are owed nothing.",
    "sockets.Ticket.user": "It is void at once, and expires within a minute.",
}

KEYS = {
    f"{key.related_model._meta.label}.{key.field.name}": key
    for key in User._meta.get_fields(include_hidden=True)
    if key.auto_created and not key.concrete and not key.many_to_many
}


def keys_that_name(users):
    return {
        name
        for name, key in KEYS.items()
        if key.related_model._base_manager.filter(**{f"{key.field.name}__in": users}).exists()
    }


def use_everything(log_in):
    """A client and a worker, who between them have a row for each key that is erased."""
    deal = Deal("COMPLETED", place=PLACE)
    client, worker = deal.owner, deal.worker
    log_in(client.user)
    ok(client.post("/me/push-subscriptions", unused_subscription()), 201)
    Authenticator.from_seed(client.user, "a sample seed").save()
    ok(client.post("/me/terms", {"version": publish().version}))
    disputed = Deal(READY, owner=client)
    ok(disputed.act(client, "changes", price=price("90.00")), 201)
    ok(disputed.act(client, "dispute", reason="Nobody came"))
    client.user.groups.add(Group.objects.create(name="Support"))
    client.user.user_permissions.add(Permission.objects.first())
    webhook = ok(client.post("/webhooks", {"url": "https://shop.invalid", "active": False}), 201)
    Delivery.objects.create(webhook_id=webhook["id"], action="POSTED", batch_id=1, row_id=1)
    issuing.create(name="A sample", client=client.user)
    ok(client.post("/me/email", {"email": "new@example.com", "password": PASSWORD}), 204)
    ok(client.post("/jobs", job_body(), HTTP_IDEMPOTENCY_KEY="once"), 201)
    ok(client.post(f"{deal.bid_url}/messages", {"text": "Thank you"}), 201)
    ok(worker.patch("/me", {"skills": ["tiling"]}))
    ok(worker.post("/saved-searches", {"latitude": 1, "longitude": 2, "radius": 3}), 201)
    photo_of(worker)
    payment_for(worker.user.hires.get())
    PayoutAccount.objects.create(worker=worker.user)
    review(client, deal, text="Sample review")
    report(client, userId=worker.user.pk)
    again = ok(client.post("/jobs", job_body(visibility="PRIVATE")), 201)["id"]
    ok(client.post(f"/jobs/{again}/invitations", {"workerId": worker.user.pk}), 201)
    deleted = post(client)
    bid(worker, deleted)
    ok(client.delete(f"/jobs/{deleted['id']}"), 204)
    take_down("JOB", post(client)["id"])
    block(client, worker)
    return client, worker


def test_every_model_with_a_key_to_users_is_exported(db, log_in):
    held = {model._meta.label for part in personal_data.parts.values() for model in part.holds}
    models = {key.related_model._meta.label for key in KEYS.values()}
    assert models - held - IN_THE_PROFILE == NOT_EXPORTED.keys()

    answers = [caller.get("/me/export") for caller in use_everything(log_in)]
    client, worker = [json.loads(answer.getvalue()) for answer in answers]
    assert [name for name in personal_data.parts if not (client[name] or worker[name])] == []
    assert (client["profile"]["groups"], worker["profile"]["skills"]) == (["Support"], ["tiling"])


def test_every_key_to_users_is_erased(db, log_in):
    assert NOT_ERASED.keys() <= KEYS.keys()
    callers = use_everything(log_in)
    users, erased = [caller.user for caller in callers], KEYS.keys() - NOT_ERASED.keys()
    assert erased - keys_that_name(users) == set(), "Make such a row in use_everything."
    for caller in callers:
        ok(caller.delete("/me"), 204)
    assert erased & keys_that_name(users) == set()

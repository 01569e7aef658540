"""Real users, jobs and tokens for generated requests, so that they get past the 401s and 404s."""

from functools import cached_property

from django.utils import timezone

from aroundu.accounts import tokens
from aroundu.accounts.models import PendingEmail, User
from aroundu.accounts.services import emails
from aroundu.accounts.services.passwords import reset_token_for
from aroundu.photos import links
from aroundu.photos.models import Photo
from enrichment.lookups import pins
from jobs.models import Block, Hire, Invitation, Proposal
from tests.integrations.support import with_key
from tests.jobs.hiring.steps import OPEN, PLACE, Deal, let_a_day_pass, post, price, results
from tests.photos.pictures import JPEG, photo_of
from tests.support.api import ok
from tests.support.factories import PASSWORD, JobFactory
from tests.support.moderation import take_down
from tests.support.push_service import unused_subscription
from tests.support.site import publish

KEY_ROLES = ["client's key", "operator's key"]
ROLES = ["anonymous", "client", "worker", "bystander", "staff", *KEY_ROLES]
LINK = "https://wolt.com/en/isr/tel-aviv/restaurant/olive-oven"


class Scene:
    """A job in `status`, as one role meets it. The worker bid on it, and the bystander did not."""

    def __init__(self, status, owner_is_staff):
        self.deal = deal = Deal(status, hours=5, place=PLACE, hideExactLocation=status != OPEN)
        self.keys = dict(zip(KEY_ROLES, [with_key(deal.owner.user), with_key()], strict=True))
        if owner_is_staff:
            User.objects.filter(pk=deal.owner.user.pk).update(is_staff=True, is_superuser=True)
            pins.pin(provider="wolt", place_id=PLACE["placeId"], url=LINK, staff_id=None)

    @cached_property
    def photo(self):
        return links.shown_alone([Photo.objects.get(pk=photo_of(self.deal.owner)).ref])

    def caller(self, role):
        workers = {"worker": self.deal.worker, "bystander": self.deal.stranger}
        return workers.get(role, self.deal.owner)

    def headers(self, role):
        token = self.keys.get(role, self.caller(role)).token
        return {} if role == "anonymous" else {"Authorization": f"Bearer {token}"}

    def path_parameters(self, role, path):
        caller = self.caller(role)
        if "/invitations/{workerId}" in path:
            parties = {"client": self.deal.owner.user, "worker": self.deal.rival.user}
            Invitation.objects.get_or_create(job_id=self.deal.id, **parties)
            return {"id": self.deal.id, "workerId": self.deal.rival.user.pk}
        if path.endswith("/no-show"):
            let_a_day_pass(self.deal.id)
        if "/jobs/{id}" in path:
            return {"id": self.deal.id}
        if "/bids/{id}" in path:
            return {"id": int(self.deal.bid_url.rpartition("/")[2])}
        if "/changes/{id}" in path:
            return {"id": self._change(role, path)}
        if "/decisions/{id}" in path:
            return {"id": take_down("PHOTO", photo_of(caller)).pk}
        if "/users/{id}" in path:
            return {"id": self.deal.worker.user.pk}
        if "/blocks/{userId}" in path:
            made = Block.objects.get_or_create(blocker=caller.user, blocked=self.deal.rival.user)
            return {"userId": made[0].blocked_id}
        if "/blocks/jobs/{jobId}" in path:
            if not caller.user.is_worker:
                return {"jobId": self.deal.id}
            hidden = post(self.deal.owner, hideExactLocation=True)
            return {"jobId": ok(caller.post("/me/blocks", {"jobId": hidden["id"]}), 201)["jobId"]}
        if "/saved-searches/{id}" in path:
            return {"id": self._saved_search(caller if caller.user.is_worker else self.deal.worker)}
        if "/push-subscriptions/{id}" in path:
            made = caller.post("/me/push-subscriptions", unused_subscription())
            return {"id": ok(made, 201)["id"]}
        if "/webhooks/{id}" in path:
            return {"id": self._webhook(self.keys.get(role, self.deal.owner))}
        if "/photos/{id}" in path:
            return {"id": self.photo["id"]}
        if "{externalId}" in path:
            return {"externalId": "order-1042"}
        if "{requestId}" in path:
            answer = ok(caller.post("/places/lookup", {"places": [PLACE]}))
            return {"requestId": answer["requestId"]}
        return {}

    def with_real_values(self, role, path, body):
        """The body, with what nobody could guess filled in."""
        if not isinstance(body, dict):
            return body
        user = self.caller(role).user
        real = {
            "refresh": lambda: tokens.issue_pair(user)["refresh"],
            "token": lambda: reset_token_for(user),
            "userId": lambda: JobFactory().client_id,  # An open job shows its client to everyone.
            "file": lambda: JPEG,
            "workerId": lambda: self.deal.worker.user.pk,
            "roles": lambda: [user.role],
            "oldPassword": lambda: PASSWORD,
            "skillIds": lambda: [self.deal.job["skills"][0]["id"]],
            "ids": lambda: [each["id"] for each in results(self.caller(role), "/notifications")],
        }
        if path.endswith("/register"):
            real["email"] = lambda: f"new{User.objects.count()}@example.com"
        if path.endswith(("/token", "/reset")):
            real |= {"email": lambda: user.email, "password": lambda: PASSWORD}
        if path.endswith("/me/email"):
            real |= {"email": lambda: user.email, "password": lambda: PASSWORD}
        if path.endswith("/me/terms"):
            real["version"] = lambda: publish().version
        if path.endswith("/email/verify"):
            real["token"] = lambda: self._verification_token(user)
        if ("bids" in path or "changes" in path) and isinstance(body.get("price"), dict):
            real["price"] = lambda: body["price"] | {"currency": "ILS"}
        return {name: real[name]() if name in real else value for name, value in body.items()}

    def _change(self, role, path):
        """One that this role can answer so, if the job is in a state to have one."""
        deal = self.deal
        Hire.objects.filter(job=deal.id).update(proposal=None)
        Proposal.objects.filter(hire__job=deal.id).delete()
        is_workers = (role in ("worker", "bystander")) == path.endswith("withdraw")
        made = deal.act(deal.worker if is_workers else deal.owner, "changes", price=price("99.00"))
        return made.json().get("id", 1)

    def _verification_token(self, user):
        emails.welcome(user=User.objects.get(pk=user.pk), now=timezone.now())
        return emails.token_for(PendingEmail.objects.get(user=user))

    def _webhook(self, caller):
        """It is off, and the fuzzer undoes every change to webhooks, so no URL is ever called."""
        terms = {"url": "https://shop.invalid/hooks", "active": False}
        return (results(caller, "/webhooks") or [ok(caller.post("/webhooks", terms), 201)])[0]["id"]

    def _saved_search(self, worker):
        search = {"latitude": 32.08, "longitude": 34.78, "radius": 5}
        saved = results(worker, "/saved-searches") or [
            ok(worker.post("/saved-searches", search), 201)
        ]
        return saved[0]["id"]

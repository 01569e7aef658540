"""What the layers below call back: an account's or skill's end, the export, and catch-up."""

from aroundu.accounts import personal_data, tokens
from aroundu.accounts.services import emails, passwords, skills, two_factor, users
from aroundu.photos import files, links
from aroundu.sockets import registry
from aroundu.webclient import catalog
from jobs.demo.accounts import STAFF_EMAIL, staff_password
from jobs.geo import reconcile
from jobs.hiring import closing, roles
from jobs.hiring.export import changes_of, disputes_of, hires_of
from jobs.models import (
    Bid,
    Block,
    Case,
    Decision,
    Hire,
    IdempotencyKey,
    Invitation,
    Job,
    JobEvent,
    KeptBid,
    Message,
    Notification,
    Proposal,
    PushSubscription,
    Report,
    Review,
    SavedSearch,
)
from jobs.moderation import decisions, suspensions
from jobs.moderation import shapes as decision_shapes
from jobs.notifications import inbox, saved_searches, wording
from jobs.notifications.webpush import subscriptions
from jobs.posting import external_ids, idempotency, skill_moves
from jobs.reading import export, photos
from jobs.trust import invitations
from jobs.trust.messages import delivery
from jobs.trust.messages.export import messages_of
from jobs.trust.queue import steps
from jobs.trust.reviews.export import reviews_of
from jobs.trust.safety import blocks, erasure
from jobs.trust.safety.export import blocks_of, reports_of

users.before_dropping_role += [roles.require_no_work]
users.on_suspend += [closing.end_dealings]
emails.on_new_address += [suspensions.require_inbox_not_suspended, blocks.extend_to_inbox]
passwords.on_suspended_login += [suspensions.reason_at_login]
decisions.on_decided += [idempotency.forget_profile]
users.on_delete += [
    erasure.forget_user,
    suspensions.forget_user,
    closing.erase_dealings,
    external_ids.forget_user,
    idempotency.forget_registration,
    invitations.forget_user,
    saved_searches.forget_user,
    subscriptions.forget_user,
    reconcile.forget_user,
]
catalog.notifications = wording.for_page
decisions.on_decided += [steps.close_reports_of]
files.keepers += [erasure.keeps_photo]
tokens.on_logout += [subscriptions.end_those_of_login]
links.on_offer += [photos.on_offer]
two_factor.exempt_logins[STAFF_EMAIL] = staff_password
skills.movers += [skill_moves.move_searches, skill_moves.move_jobs]
registry.register_catch_up(inbox.catch_up)
registry.register_catch_up(delivery.catch_up)

personal_data.add_part("jobs", export.jobs_of, holds=[Job])
personal_data.add_part("bids", export.bids_of, holds=[Bid, KeptBid])
personal_data.add_part("hires", hires_of, holds=[Hire])
personal_data.add_part("changes", changes_of, holds=[Proposal])
personal_data.add_part("disputes", disputes_of, holds=[Case])
personal_data.add_part("events", export.events_of, holds=[JobEvent])
personal_data.add_part(
    "notifications",
    # The title's author may be the client of a hidden job.
    lambda user: personal_data.rows(user.notifications.all(), without=["title_author_id"]),
    holds=[Notification],
)
personal_data.add_part(
    "savedSearches",
    lambda user: personal_data.rows(user.saved_searches.all(), without=["reach"]),
    holds=[SavedSearch],
)
personal_data.add_part(
    "idempotencyKeys",
    lambda user: personal_data.rows(
        IdempotencyKey.objects.filter(user=user), without=["fingerprint", "answer"]
    ),
    holds=[IdempotencyKey],
)
personal_data.add_part("pushSubscriptions", subscriptions.exported, holds=[PushSubscription])
personal_data.add_part("messages", messages_of, holds=[Message])
personal_data.add_part("reviews", reviews_of, holds=[Review])
personal_data.add_part("invitations", invitations.exported, holds=[Invitation])
personal_data.add_part("blocks", blocks_of, holds=[Block])
personal_data.add_part("reports", reports_of, holds=[Report])
personal_data.add_part("decisions", decision_shapes.exported, holds=[Decision])

from celery import shared_task
from django.utils import timezone

from aroundu.accounts.services import skill_trades
from jobs.geo import reconcile, sync
from jobs.hiring import deadlines, retention
from jobs.notifications import inbox
from jobs.notifications.mail import unread
from jobs.posting import idempotency, skill_pruning
from jobs.reading import skills
from jobs.trust.messages import conversations
from jobs.trust.reviews import writing
from jobs.trust.safety import erasure
from jobs.words import pruning


@shared_task(name="jobs.retry_geo_syncs")
def retry_geo_syncs() -> None:
    sync.retry_due()


@shared_task(name="jobs.watch_geo_index")
def watch_geo_index() -> None:
    reconcile.reconcile_if_needed(now=timezone.now())


@shared_task(name="jobs.reconcile_geo_index")
def reconcile_geo_index(reason: str = "Nightly") -> None:
    reconcile.reconcile(reason=reason)


@shared_task(name="jobs.prune_notifications")
def prune_notifications() -> None:
    inbox.prune(now=timezone.now())


@shared_task(name="jobs.sweep_deadlines")
def sweep_deadlines() -> None:
    deadlines.sweep(now=timezone.now())


@shared_task(name="jobs.prune_idempotency_keys")
def prune_idempotency_keys() -> None:
    idempotency.prune(now=timezone.now())


@shared_task(name="jobs.publish_reviews")
def publish_reviews() -> None:
    writing.publish_due(now=timezone.now())


@shared_task(name="jobs.prune_words")
def prune_words() -> None:
    pruning.prune()


@shared_task(name="jobs.mail_unread")
def mail_unread() -> None:
    unread.scan(now=timezone.now())


@shared_task(name="jobs.erase_old_addresses")
def erase_old_addresses() -> None:
    retention.erase_old_addresses(now=timezone.now())


@shared_task(name="jobs.prune_evidence")
def prune_evidence() -> None:
    conversations.prune(now=timezone.now())
    erasure.prune(now=timezone.now())


@shared_task(name="jobs.tidy_skills")
def tidy_skills() -> None:
    skill_pruning.prune()
    skill_trades.assign_all()
    skills.count_uses()

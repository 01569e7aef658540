"""A message that is taken down is withheld, as by a block: only its sender has it."""

from datetime import datetime

from django.db.models import Q, QuerySet

from aroundu.core.errors import Conflict
from aroundu.core.languages import for_staff
from aroundu.photos.fields import Refs, ids_of
from jobs.models import Decision, DecisionKind, Message
from jobs.moderation import photos
from jobs.moderation.target import Found, Target


def withhold(decision: Decision, messages: QuerySet[Message]) -> None:
    """They are its subject's."""
    delivered = messages.filter(is_withheld=False).select_for_update(no_key=True)
    read_by_id = dict(delivered.values_list("pk", "read"))
    decision.kept.setdefault("messages", []).extend(read_by_id)
    decision.kept.setdefault("unread", []).extend(pk for pk, read in read_by_id.items() if not read)
    withheld = Message.objects.filter(pk__in=read_by_id)
    withheld.update(is_withheld=True, read=True)  # Read, so that nothing counts or mails them.
    photos.end_links(decision.subject_id, _photos_of(withheld))


def deliver_again(decision: Decision, now: datetime) -> None:
    withheld = Message.objects.filter(pk__in=decision.kept.get("messages", []))
    withheld.update(is_withheld=False)
    withheld.filter(pk__in=decision.kept.get("unread", [])).update(read=False)
    refs = _photos_of(withheld)
    photos.renew_links(refs)
    # A decision on their job or their photo found these withheld already, and takes them over.
    of_jobs = Q(kind=DecisionKind.JOB, target_id__in=withheld.values("job_id"))
    of_photos = Q(kind=DecisionKind.PHOTO, target_id__in=ids_of(refs))
    for other in decision.subject.decisions.in_force().made().filter(of_jobs | of_photos):
        if other.kind == DecisionKind.JOB:
            withhold(other, withheld.filter(job_id=other.target_id))
        else:
            withhold(other, photos.showing(withheld, [other.target_id]))
        other.save(update_fields=["kept"])


def _photos_of(messages: QuerySet[Message]) -> Refs:
    return [ref for refs in messages.values_list("photos", flat=True) for ref in refs or ()]


def _find(message_id: int) -> Found | None:
    message = Message.objects.filter(pk=message_id).first()
    return Found(message.sender_id, message.job_id, (message.recipient_id,)) if message else None


def _hide(decision: Decision, now: datetime) -> None:
    only = Message.objects.filter(pk=decision.target_id)
    if (message := only.filter(is_withheld=False).first()) is None:
        raise Conflict("no_change", for_staff("Only its sender sees this message as it is."))
    decision.quote, decision.photos = message.text, message.photos
    withhold(decision, only)


MESSAGE = Target("jobs.change_job", _find, _hide, deliver_again)

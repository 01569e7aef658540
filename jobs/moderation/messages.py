"""A message that is taken down is withheld, as by a block: only its sender has it."""

from datetime import datetime

from django.db.models import Q, QuerySet

from aroundu.core.errors import NotFound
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
    # Another decision that covers some of these found them withheld already, and takes them over.
    covering = (
        Q(kind=DecisionKind.MESSAGE, target_id__in=withheld.values("pk"))
        | Q(kind=DecisionKind.JOB, target_id__in=withheld.values("job_id"))
        | Q(kind=DecisionKind.PHOTO, target_id__in=ids_of(refs))
    )
    for other in decision.subject.decisions.in_force().made().filter(covering):
        withhold(other, _covered_by(other, withheld))
        other.save(update_fields=["kept"])


def _covered_by(decision: Decision, messages: QuerySet[Message]) -> QuerySet[Message]:
    if decision.kind == DecisionKind.MESSAGE:
        return messages.filter(pk=decision.target_id)
    if decision.kind == DecisionKind.JOB:
        return messages.filter(job_id=decision.target_id)
    return photos.showing(messages, [decision.target_id])


def _photos_of(messages: QuerySet[Message]) -> Refs:
    return [ref for refs in messages.values_list("photos", flat=True) for ref in refs or ()]


def _find(message_id: int) -> Found | None:
    message = Message.objects.filter(pk=message_id).first()
    return Found(message.sender_id, message.job_id, (message.recipient_id,)) if message else None


def _hide(decision: Decision, now: datetime) -> None:
    """Even one that is down with its job or its photo, so that it stays down without them."""
    only = Message.objects.filter(pk=decision.target_id)
    if (message := only.first()) is None:
        raise NotFound("not_found", for_staff("This message no longer exists."))
    decision.quote, decision.photos = message.text, message.photos
    withhold(decision, only)


MESSAGE = Target("jobs.change_job", _find, _hide, deliver_again)

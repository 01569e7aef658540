"""Messages are rows first. Pushing one to its recipient's sockets only makes it arrive sooner."""

from collections.abc import Collection, Iterator
from datetime import datetime

from aroundu.core import clock, push
from aroundu.photos import links
from jobs.models import Message
from jobs.trust.shapes import MessageJson


def describe(
    message: Message,
    *,
    hides_sender: bool = False,
    offer: links.Offer = links.NO_OFFER,
    at: datetime | None = None,
) -> MessageJson:
    """As both the API and the socket show it."""
    return {
        "id": message.pk,
        "bidId": message.bid_id,
        "jobId": message.job_id,
        "senderId": None if hides_sender else message.sender_id,
        "text": message.text,
        "photos": links.shown(message.photos, offer=offer, at=at),
        "createdAt": clock.iso(message.created_at),
    }


def publish(message: Message) -> None:
    push.to_user(message.recipient_id, _frame(message))


def catch_up(
    user_ids: Collection[int], since: datetime
) -> Iterator[tuple[int, datetime, push.Message]]:
    """What sockets read back from PostgreSQL, in case a push was lost."""
    recent = Message.objects.filter(
        recipient__in=user_ids, created_at__gte=since, is_withheld=False
    )
    for message in recent.order_by("pk"):
        yield message.recipient_id, message.created_at, _frame(message)


def _frame(message: Message) -> push.Message:
    # As it was when sent: a socket drops a repeat only if it is equal, and a confirmation that
    # came between the push and the catch-up would name the sender.
    as_sent = describe(message, hides_sender=message.sender_was_hidden, at=message.created_at)
    return {"type": "MESSAGE", "message": as_sent}

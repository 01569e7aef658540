"""The messages on a bid, which only its worker and the job's client can read or write."""

from datetime import datetime

from aroundu.accounts.models import User
from aroundu.core.background import after_commit
from aroundu.core.errors import Conflict
from jobs.hiring import blocking, events, privacy, rules
from jobs.hiring.locking import locked_job
from jobs.models import Bid, JobAction, Message, Party
from jobs.reading.records import Page
from jobs.trust.messages import delivery


def send(*, sender: User, bid_id: int, text: str, now: datetime) -> Message:
    bid = _known_bid(sender, bid_id)
    # The job's lock also makes a conversation's ids rise in the order of their commits.
    with locked_job(bid.job_id, actor=sender, now=now) as job:
        bid.job = job
        party = rules.party_of(sender, client_id=job.client_id, worker_id=bid.worker_id)
        assert party
        recipient_id = job.client_id if party == Party.WORKER else bid.worker_id
        if not User.objects.filter(pk=recipient_id, is_active=True).exists():
            raise Conflict("account_closed", "The other party's account is closed.")
        blocking.require_none(actor=sender, job=job, worker_id=bid.worker_id)
        message = Message.objects.create(
            bid=bid,
            sender=sender,
            recipient_id=recipient_id,
            text=text,
            sender_was_hidden=party == Party.CLIENT and privacy.hides_client(job, recipient_id),
        )
        events.record([events.of_bid(bid, JobAction.MESSAGE_SENT)], party=party, actor_id=sender.pk)
        after_commit(delivery.publish, message)
    return message


def page_for(viewer: User, bid_id: int, *, size: int, cursor: int | None) -> Page:
    bid = _known_bid(viewer, bid_id)
    messages = Message.objects.filter(bid=bid).select_related("bid").defer("bid__message")
    if cursor:
        messages = messages.filter(pk__lt=cursor)
    found = list(messages.order_by("-pk")[: size + 1])
    is_veiled = privacy.hides_client(bid.job, viewer.pk)
    shown = [
        delivery.describe(message, hides_sender=is_veiled and message.sender_id != viewer.pk)
        for message in found[:size]
    ]
    return Page(shown, found[size - 1].pk if len(found) > size else None)


def mark_read(*, reader: User, bid_id: int, up_to: int | None = None) -> None:
    """`up_to` is the newest message that the reader has seen, if they say."""
    unread = Message.objects.filter(bid=_known_bid(reader, bid_id), recipient=reader, read=False)
    (unread.filter(pk__lte=up_to) if up_to else unread).update(read=True)


def _known_bid(user: User, bid_id: int) -> Bid:
    bids = Bid.objects.known_to(user).select_related("job__hire").defer("job__description")
    if bid := bids.filter(pk=bid_id).first():
        return bid
    raise rules.no_such("bid")

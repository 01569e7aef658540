"""The messages on a bid, which only its worker and the job's client can read or write."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from aroundu.accounts.models import User
from aroundu.core.background import after_commit
from aroundu.core.errors import Conflict, NotFound
from aroundu.core.languages import t
from aroundu.core.postgres import sql
from aroundu.core.postgres.batches import in_batches
from aroundu.core.postgres.rows import Columns
from aroundu.core.shapes import Page, page
from aroundu.photos import links, uploads
from aroundu.photos.fields import ids_of
from aroundu.photos.models import Photo
from jobs import limits
from jobs.hiring import blocking, events, privacy, rules
from jobs.hiring.locking import locked_bid
from jobs.models import Bid, Hire, Job, JobAction, Message, Moderation, Party
from jobs.models.bid import IS_KNOWN_TO
from jobs.trust.messages import delivery
from jobs.trust.shapes import MessageJson

_BID = Columns(
    Bid,
    "bid",
    job=Columns(
        Job, "job", ["client", "status", "hide_exact_location"], hire=Columns(Hire, "hire")
    ),
    only=["worker"],
)
_KNOWN_BID = (
    f"SELECT {_BID.names} FROM bids bid {_BID.joins} WHERE bid.id = %(id)s AND {IS_KNOWN_TO}"
)
_IS_OPEN = "SELECT FROM users WHERE id = %s::bigint AND is_active"


def send(
    *, sender: User, bid_id: int, text: str = "", photo_ids: Sequence[int] = (), now: datetime
) -> Message:
    try:
        return _send(sender, bid_id, text, photo_ids, now)
    except NotFound:
        _bid_of_conversation(sender, bid_id)
        detail = t("This bid is gone, so its messages can only be read.")
        raise Conflict("conversation_closed", detail) from None


def _send(sender: User, bid_id: int, text: str, photo_ids: Sequence[int], now: datetime) -> Message:
    # The job's lock also makes a conversation's ids rise in the order of their commits.
    with locked_bid(bid_id, actor=sender, now=now) as bid:
        job = bid.job
        party = rules.party_of(sender, client_id=job.client_id, worker_id=bid.worker_id)
        assert party
        if job.moderation == Moderation.REMOVED:
            raise rules.moderated(job.moderation)
        recipient_id = job.client_id if party == Party.WORKER else bid.worker_id
        if not sql.prepared(_IS_OPEN, [recipient_id]):
            raise Conflict("account_closed", t("The other party's account is closed."))
        is_withheld = blocking.withholds(actor=sender, job=job, worker_id=bid.worker_id)
        message = Message.objects.create(
            bid=bid,
            job_id=job.pk,
            sender=sender,
            recipient_id=recipient_id,
            text=text,
            photos=uploads.choose(owner_id=sender.pk, photo_ids=photo_ids),
            is_withheld=is_withheld,
            read=is_withheld,  # So that nothing counts or mails it.
            sender_was_hidden=party == Party.CLIENT and privacy.hides_client(job, recipient_id),
        )
        change = events.of_bid(bid, JobAction.MESSAGE_SENT)._replace(is_withheld=is_withheld)
        events.record([change], party=party, actor_id=sender.pk)
        if not is_withheld:
            after_commit(delivery.publish, message)
    return message


def page_for(viewer: User, bid_id: int, *, size: int, cursor: int | None) -> Page[MessageJson]:
    bid = _bid_of_conversation(viewer, bid_id)
    messages = Message.objects.known_to(viewer).filter(bid=bid_id)
    if cursor:
        messages = messages.filter(pk__lt=cursor)
    found = list(messages.order_by("-pk")[: size + 1])

    def hides_sender(message: Message) -> bool:
        is_veiled = privacy.hides_client(bid.job, viewer.pk) if bid else message.sender_was_hidden
        return is_veiled and message.sender_id != viewer.pk

    # Only the viewer's own can be withheld. Those that a block withholds must look like any other.
    withheld = [pk for each in found if each.is_withheld for pk in ids_of(each.photos)]
    is_down = withheld and Photo.objects.filter(pk__in=withheld, is_taken_down=True).exists()

    def describe(message: Message) -> MessageJson:
        is_own = is_down and message.sender_id == viewer.pk
        offer = links.EVEN_IF_TAKEN_DOWN if is_own else links.NO_OFFER
        return delivery.describe(message, hides_sender=hides_sender(message), offer=offer)

    return page(found, size, describe)


def mark_read(*, reader: User, bid_id: int, up_to: int | None = None) -> None:
    """`up_to` is the newest message that the reader has seen, if they say."""
    _bid_of_conversation(reader, bid_id)
    unread = Message.objects.filter(bid=bid_id, recipient=reader, read=False)
    (unread.filter(pk__lte=up_to) if up_to else unread).update(read=True)


def prune(*, now: datetime) -> None:
    """A deleted job's messages are kept for a while, so that they can still be reported."""
    kept_since = now - timedelta(days=limits.CONVERSATION_KEEP_DAYS)
    for batch in in_batches(Message.objects.filter(job_deleted_at__lt=kept_since)):
        batch.delete()


def _bid_of_conversation(user: User, bid_id: int) -> Bid | None:
    """None if the user has messages of a bid that they no longer see, as when its job is gone."""
    rows = sql.prepared(_KNOWN_BID, {"id": sql.id_or_null(bid_id), "user": user.pk})
    bid = _BID.take(iter(rows[0])) if rows else None
    if bid or Message.objects.known_to(user).filter(bid=bid_id).exists():
        return bid
    raise rules.no_such("bid")

"""Taking down what a worker wrote on a bid. The bid itself stands."""

from datetime import datetime

from aroundu.core.errors import Conflict
from aroundu.core.languages import for_staff
from jobs.models import Bid, Decision, KeptBid
from jobs.moderation import job_words
from jobs.moderation.target import Found, Target

WORDS = ("message", "leave_reason")


def _find(bid_id: int) -> Found | None:
    if (bid := Bid.objects.filter(pk=bid_id).first()) is None:
        return None
    has_words = any(getattr(bid, name) for name in WORDS)
    return Found(bid.worker_id, bid.job_id, (bid.client_id,), has_content=has_words)


def _hide(decision: Decision, now: datetime) -> None:
    _lock_job(decision)
    only = Bid.objects.filter(pk=decision.target_id)
    words = only.values(*WORDS).first() or {}
    if not any(words.values()):
        raise Conflict("no_change", for_staff("This bid has no words to take down."))
    decision.quote, decision.kept = "\n\n".join(filter(None, words.values())), words
    only.update(updated_at=now, **dict.fromkeys(WORDS, ""))


def _put_back(decision: Decision, now: datetime) -> None:
    """What they have written since stays."""
    _lock_job(decision)
    for name, text in decision.kept.items():
        blank = Bid.objects.filter(pk=decision.target_id, **{name: ""})
        blank.update(updated_at=now, **{name: text})
    of_deleted_job = KeptBid.objects.filter(pk=decision.target_id, message="")
    of_deleted_job.update(message=decision.kept["message"])


def _lock_job(decision: Decision) -> None:
    """Or the client's answer to the bid, which saves all of it, could write over this."""
    assert decision.job_id
    job_words.lock(decision.job_id)


BID = Target("jobs.change_job", _find, _hide, _put_back)

"""A change to a job or bid, on its way into the log."""

from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from jobs.hiring.bidders import Bidder
from jobs.models import Bid, Hire


class Change(NamedTuple):
    action: str
    job_id: int
    client_id: int
    status: str  # The job's, afterwards.
    amount: Decimal | None = None
    currency: str = ""
    bid_id: int | None = None
    worker_id: int | None = None
    at: datetime | None = None  # None is now.
    is_withheld: bool = False  # From the client, by a block.
    is_quiet: bool = False  # The step that it comes with notifies instead.

    def about(self, bid: Bid | Bidder) -> "Change":
        return self._replace(
            amount=bid.price_amount,
            currency=bid.price_currency,
            bid_id=bid.pk,
            worker_id=bid.worker_id,
            is_withheld=bid.is_withheld,
        )

    def about_hire(self, hire: Hire) -> "Change":
        return self._replace(
            amount=hire.amount, currency=hire.currency, bid_id=hire.bid_id, worker_id=hire.worker_id
        )

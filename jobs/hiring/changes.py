"""A change to a job or bid, on its way into the log."""

from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from jobs.models import Bid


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

    def about(self, bid: Bid) -> "Change":
        return self._replace(
            amount=bid.price_amount,
            currency=bid.price_currency,
            bid_id=bid.pk,
            worker_id=bid.worker_id,
            is_withheld=bid.is_withheld,
        )

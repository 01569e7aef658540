"""Signing events, and posting them to a receiver."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

import httpx
import orjson
import standardwebhooks

from aroundu.core import http
from jobs.integrations.models import Webhook
from jobs.reading.shapes import Json

# For the whole call, from looking up the name to the end of the reply.
DEADLINE_SECONDS = 15


class Attempt(NamedTuple):
    status: int | None
    outcome: str  # For the owner and staff. It never quotes the receiver.
    retry_after: float = 0

    @property
    def is_success(self) -> bool:
        return self.status is not None and 200 <= self.status < 300


def post(
    client: http.Client, webhook: Webhook, events: Sequence[Json], *, now: datetime
) -> list[Attempt]:
    requests = [_signed(event, webhook, now) for event in events]
    return [_attempt(reply) for reply in client.send_all(requests, seconds=DEADLINE_SECONDS)]


def _signed(event: Json, webhook: Webhook, now: datetime) -> httpx.Request:
    body = orjson.dumps(event)
    signatures = [
        standardwebhooks.Webhook(secret).sign(event["id"], now, body.decode())
        for secret in webhook.secrets_at(now)
    ]
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "AroundU",
        "webhook-id": event["id"],
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": " ".join(signatures),
    }
    return httpx.Request("POST", webhook.url, headers=headers, content=body)


def _attempt(reply: http.Reply | http.Failure) -> Attempt:
    if isinstance(reply, http.Failure):
        return Attempt(None, str(reply))
    note = " Redirects are not followed." if 300 <= reply.status < 400 else ""
    wait = reply.retry_after if reply.status >= 300 else None
    return Attempt(reply.status, f"It answered {reply.status}.{note}", wait or 0)

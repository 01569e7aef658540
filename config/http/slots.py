"""Runs a few requests at a time, shared fairly among callers.

A server gives every request a thread, which is idle until it has a slot. Probes need no slot.
Photos have slots of their own, as they wait for the encoder and the storage. So do the requests
that fetch the address of a page of Stripe's. Visitors, however many, count as one caller.
"""

from collections.abc import Callable
from time import monotonic

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.db import connection
from django.http import HttpRequest, HttpResponseBase

from aroundu.accounts import tokens
from aroundu.core.api.browsing import is_browsing
from aroundu.core.api.client_address import client_address
from aroundu.core.api.errors import error_response
from aroundu.core.errors import Unauthenticated, Unavailable
from aroundu.core.languages import t
from aroundu.core.postgres.lock_timeout import LockTimeout
from aroundu.photos import links
from config.http.bodies import UPLOAD_PATHS
from config.http.semaphore import FairSemaphore
from jobs.integrations.keys import issuing
from jobs.payments import hosted

# PostgreSQL may spend this twice on a row: once to be next in line, and once for the row itself.
LOCK_SECONDS = 0.75
LOCK_SECONDS_IN_A_JAM = 0.01
MOST_WAITING = 512
MOST_WAITING_OF_A_CALLER = 128
PHOTO_SLOTS = 4
STRIPE_SLOTS = 4
MOST_WAITING_FOR_OWN_SLOTS = 128
READS = {"GET", "HEAD", "OPTIONS"}


class RequestSlots:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        if not settings.SERVES_REQUESTS:
            raise MiddlewareNotUsed
        self.get_response = get_response
        at_once = min(settings.REQUESTS_AT_ONCE, settings.DATABASE_POOL_SIZE)
        self.slots = FairSemaphore(at_once)
        # It is writes that wait for locks, so they always leave a slot for reads.
        self.write_slots = FairSemaphore(max(1, at_once - 1))
        self.visitor_slots = FairSemaphore(max(1, at_once // 2))
        self.upload_slots = FairSemaphore(PHOTO_SLOTS)
        self.picture_slots = FairSemaphore(PHOTO_SLOTS)
        self.stripe_slots = FairSemaphore(STRIPE_SLOTS)
        self.jammed_at = 0.0

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        caller, arrived = caller_of(request), monotonic()
        if slots := self._own_slots(request):
            if _is_full(slots, caller):
                return _busy()
            return self._run(slots, request, caller, arrived)
        if is_browsing(request):
            return self._run_for_visitor(request, caller, arrived)
        if self._is_full_for(caller):
            return _busy()
        if request.method in READS:
            return self._run(self.slots, request, caller, arrived)
        self.write_slots.acquire(caller)
        try:
            return self._run(self.slots, request, caller, arrived)
        finally:
            self.write_slots.release(caller)

    def _run_for_visitor(
        self, request: HttpRequest, address: str, arrived: float
    ) -> HttpResponseBase:
        """They wait in a queue of their own, which a crowd of them can fill at no user's cost."""
        if _is_full(self.visitor_slots, address):
            return _busy()
        self.visitor_slots.acquire(address)
        try:
            return self._run(self.slots, request, "visitors", arrived)
        finally:
            self.visitor_slots.release(address)

    def _own_slots(self, request: HttpRequest) -> FairSemaphore | None:
        is_read = request.method in READS
        if request.path_info.startswith(links.PATH) or request.path_info in UPLOAD_PATHS:
            return self.picture_slots if is_read else self.upload_slots
        if not is_read and hosted.PATHS.fullmatch(request.path_info):
            return self.stripe_slots
        return None

    def _is_full_for(self, caller: str) -> bool:
        everyones = self.slots.waiting + self.write_slots.waiting
        if everyones < MOST_WAITING_OF_A_CALLER:
            return False
        own = self.slots.waiting_of(caller) + self.write_slots.waiting_of(caller)
        return own >= MOST_WAITING_OF_A_CALLER or everyones >= MOST_WAITING

    def _run(
        self, slots: FairSemaphore, request: HttpRequest, caller: str, arrived: float
    ) -> HttpResponseBase:
        slots.acquire(caller)
        try:
            # If a lock timed out while this request was queued, it may need the same lock. Were
            # each of fifty such requests to wait in full, the queue would stand still.
            is_patient = arrived > self.jammed_at
            limit = LockTimeout(LOCK_SECONDS if is_patient else LOCK_SECONDS_IN_A_JAM)
            with connection.execute_wrapper(limit):
                response = self.get_response(request)
            if is_patient and limit.was_reached:
                self.jammed_at = monotonic()
            return response
        finally:
            slots.release(caller)


def _is_full(slots: FairSemaphore, caller: str) -> bool:
    """A caller's own requests count twice, which leaves room for the others'."""
    return slots.waiting + slots.waiting_of(caller) >= MOST_WAITING_FOR_OWN_SLOTS


def _busy() -> HttpResponseBase:
    return error_response(Unavailable("busy", t("Too many requests wait. Retry shortly.")))


def caller_of(request: HttpRequest) -> str:
    """A user with all their logins, an API key, or else an address. It asks no store."""
    token = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")[2].strip()
    if token.startswith(issuing.PREFIX):
        return token
    try:
        return f"user {tokens.user_id_of(token)}" if token else client_address(request)
    except Unauthenticated:
        return client_address(request)

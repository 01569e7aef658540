"""What befalls a job's request after it is made: a late start, being hidden, and the job's end."""

from datetime import datetime

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q

from aroundu.core.postgres.batches import in_batches
from enrichment import backends, providers
from enrichment.lookups import answers, search_limits
from enrichment.models import Interest, LinkRequest, Lookup, Status
from enrichment.places import Described
from enrichment.requests import allowance, erasure, intake

# Deferred places only top the queue up to this, so that nobody who is waiting waits long.
SHORT_QUEUE = 20

# A filter for lookups.
SHOWN_BY_A_LIVE_JOB = Exists(
    Interest.objects.filter(lookup=OuterRef("pk"), request__kept=True, request__finished=False)
)


@transaction.atomic
def make_private(*, request_id: str, place: answers.Json, now: datetime) -> None:
    public = LinkRequest.objects.filter(pk=request_id, private=False)
    if (request := public.select_for_update(no_key=True).first()) is None:
        return
    request.private, request.deferred_place = True, place
    if providers.enabled():
        _start(request, now)
        started = request.lookups_started
        allowance.charge(user_id=request.user_id, lookups=started, for_job=True, now=now)
    else:
        request.save()


def start_deferred(*, now: datetime) -> None:
    """Look up places that could not be asked for when their jobs were posted."""
    deferred = LinkRequest.objects.filter(deferred_place__isnull=False, kept=True, finished=False)
    if not providers.enabled() or not deferred.exists():
        return
    room = SHORT_QUEUE
    if (budget := search_limits.daily_budget(backends.current())) is not None:
        # The other half of the day's budget is left for people who are waiting.
        room = min(room, (budget + 1) // 2 - search_limits.searches_today(now))
    queued = Lookup.objects.filter(queued_at__isnull=False, provider__in=list(providers.enabled()))
    newest_first = deferred.order_by("-created_at").select_for_update(no_key=True, skip_locked=True)
    for _ in range(room - queued[:SHORT_QUEUE].count()):
        with transaction.atomic():
            if (request := newest_first.first()) is None:
                return
            _start(request, now)


def let_go_of_finished() -> None:
    """Copy each finished job's answer into its request, which then needs no lookup."""
    waiting = Interest.objects.filter(
        Q(wanted_version__gt=F("lookup__version")) | Q(lookup__status=Status.PENDING),
        request=OuterRef("pk"),
    )
    finished = LinkRequest.objects.filter(~Exists(waiting), finished=True, last_answer__isnull=True)
    for batch in in_batches(finished):
        with transaction.atomic():
            requests = batch.select_for_update(no_key=True, skip_locked=True).in_bulk()
            last_answers = answers.of_every_provider(requests)
            for request in requests.values():
                request.last_answer, request.deferred_place = last_answers.get(request.pk, {}), None
            LinkRequest.objects.bulk_update(requests.values(), ["last_answer", "deferred_place"])
            Interest.objects.filter(request__in=list(requests)).delete()


def _start(request: LinkRequest, now: datetime) -> None:
    """Give the request lookups for its deferred place, in place of any that it had."""
    assert request.deferred_place
    earlier = list(request.interests.values_list("lookup_id", flat=True))
    request.interests.all().delete()
    intake.attach_lookups(
        request=request, places=[Described.from_json(request.deferred_place)], now=now
    )
    request.deferred_place = request.last_answer = None
    request.save()
    left = set(earlier) - set(request.interests.values_list("lookup_id", flat=True))
    erasure.disown(user_id=request.user_id, lookup_ids=left)

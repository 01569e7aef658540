"""What befalls a job's request after it is made: a late start, being hidden, and the job's end."""

from datetime import datetime

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q

from aroundu.core.postgres.batches import in_batches
from enrichment import backends, providers
from enrichment.lookups import answers, search_limits
from enrichment.models import Interest, LinkRequest, Lookup, Status
from enrichment.places import Described, details_of
from enrichment.requests import allowance, erasure, intake

# Deferred places only top the queue up to this, so that nobody who is waiting waits long.
SHORT_QUEUE = 20
# Places whose answers are known take no room in the queue, but they take the sweep's time.
REQUESTS_PER_SWEEP = 100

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
    """Look up imported jobs' places, and others on sites that were off when they were posted."""
    names = intake.enabled_names()
    live = LinkRequest.objects.filter(kept=True, finished=False)
    # Two ranges, as `!=` could use no index.
    behind = live.filter(
        Q(deferred_place__isnull=False) | Q(asked_of__lt=names) | Q(asked_of__gt=names)
    )
    if not names or not behind.exists():
        return
    room = SHORT_QUEUE
    if (budget := search_limits.daily_budget(backends.current())) is not None:
        # The other half of the day's budget is left for people who are waiting.
        room = min(room, (budget + 1) // 2 - search_limits.searches_today(now))
    queued = Lookup.objects.filter(queued_at__isnull=False, provider__in=list(providers.enabled()))
    if (room := room - queued[:SHORT_QUEUE].count()) <= 0:
        return
    for pk in behind.order_by("-created_at").values_list("pk", flat=True)[:REQUESTS_PER_SWEEP]:
        with transaction.atomic():
            locked = behind.filter(pk=pk).select_for_update(no_key=True, skip_locked=True)
            if (request := locked.first()) is None:
                continue
            (_start if request.deferred_place else _add_providers)(request, now)
        if (room := room - request.lookups_started) <= 0:
            return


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


def _add_providers(request: LinkRequest, now: datetime) -> None:
    """Give the request the lookups that it lacks, with the details of one that it has."""
    lookups = list(Lookup.objects.filter(interests__request=request).defer("candidates", "reason"))
    places = [Described(lookup.place_id, details_of(lookup)) for lookup in lookups[:1]]
    had = {lookup.provider for lookup in lookups}
    intake.attach_lookups(request=request, places=places, now=now, but=had)
    request.save(update_fields=["asked_of"])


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

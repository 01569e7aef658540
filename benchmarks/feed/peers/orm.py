"""The two peers that use the ORM, a prefetch and a ModelSerializer."""

from typing import Any

from django.db.models import BooleanField, QuerySet
from django.db.models.expressions import RawSQL
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from aroundu.accounts.models import Skill
from aroundu.core.redis import store
from benchmarks.feed.peers.common import PeerView, envelope
from benchmarks.feed.peers.models import PeerJob
from jobs.search.feed import PageRequest
from jobs.search.orders import Sort
from jobs.search.query import Asked

# The SQL that GeoDjango writes, without its need for GDAL.
_HERE = "ST_MakePoint(%s, %s)::geography"
_WITHIN = f"ST_DWithin(position, {_HERE}, %s, false)"
# The same, spelled out. The planner expects ST_DWithin to pass only 100 rows, so it would fetch the
# whole circle, 50 times more slowly, where it could walk the index and stop early.
_WITHIN_TO_STOP_EARLY = f"position && _ST_Expand({_HERE}, %s) AND position <-> {_HERE} <= %s"
_WORDS = "to_tsvector('simple', title || ' ' || description) @@ plainto_tsquery('simple', %s)"


class SkillSerializer(serializers.ModelSerializer):
    class Meta:
        model = Skill
        fields = ["id", "name"]


class PriceSerializer(serializers.Serializer):
    amount = serializers.DecimalField(12, 2, source="price_amount")
    currency = serializers.CharField(source="price_currency")


class LocationSerializer(serializers.ModelSerializer):
    class Meta:
        model = PeerJob
        fields = ["latitude", "longitude", "city"]


class JobSerializer(serializers.ModelSerializer):
    price = PriceSerializer(source="*")
    skills = SkillSerializer(many=True)
    location = LocationSerializer(source="*")
    distanceKm = serializers.SerializerMethodField()
    bidCount = serializers.IntegerField(source="bid_count")
    popularityScore = serializers.SerializerMethodField()
    createdAt = serializers.DateTimeField(source="created_at")

    class Meta:
        model = PeerJob
        fields = [
            *("id", "title", "status", "urgency", "price", "skills", "location", "distanceKm"),
            *("bidCount", "popularityScore", "createdAt"),
        ]

    def get_distanceKm(self, job: Any) -> float:
        return round(job.metres / 1000, 2)

    def get_popularityScore(self, job: PeerJob) -> int:
        return 3 * job.bid_count


def _open_jobs(query: Asked) -> QuerySet[PeerJob]:
    jobs = PeerJob.objects.filter(status="OPEN_FOR_BIDS").prefetch_related("skills")
    if query.skill_ids:
        jobs = jobs.filter(skill_ids__overlap=list(query.skill_ids))
    if "currency" in query.filters:
        least = query.filters.get("min_price", 0)
        jobs = jobs.filter(price_currency=query.filters["currency"], price_amount__gte=least)
    if "words" in query.filters:
        jobs = jobs.filter(RawSQL(_WORDS, [query.filters["words"]], BooleanField()))
    return jobs


def _order(query: Asked) -> list[str]:
    sign = "-" if query.descending else ""
    return {
        # An id after the distance would stop PostgreSQL from using the index for the order.
        Sort.DISTANCE: [f"{sign}metres"],
        Sort.CREATED: [f"{sign}created_at", "id"],
        Sort.PRICE: ["price_currency", f"{sign}price_amount", "id"],
        Sort.POPULARITY: [f"{sign}bid_count", "id"],
    }[query.sort]


class IdiomaticView(PeerView):
    def get(self, request: Request) -> Response:
        wanted = self.wanted(request)
        query = wanted.asked
        circle = [*reversed(query.origin), query.radius_km * 1000]
        mode, near = "nearby", _open_jobs(query)
        matching = near.filter(RawSQL(_WITHIN_TO_STOP_EARLY, circle * 2, BooleanField()))
        nearest_first = query.sort is Sort.DISTANCE and not query.descending
        to_sort = near.filter(RawSQL(_WITHIN, circle, BooleanField()))
        jobs = self._page(matching if nearest_first else to_sort, wanted)
        if not jobs and not (wanted.offset and matching.exists()):
            mode, matching = "skills", _open_jobs(query)
            jobs = self._page(matching, wanted)
        count = matching[:1001].count() if wanted.counted else None
        return Response(envelope(request, wanted, mode, JobSerializer(jobs, many=True).data, count))

    def _page(self, matching: QuerySet[PeerJob], wanted: PageRequest) -> list[PeerJob]:
        metres = RawSQL(f"position <-> {_HERE}", list(reversed(wanted.asked.origin)))
        ordered = matching.annotate(metres=metres).order_by(*_order(wanted.asked))
        return list(ordered[wanted.offset : wanted.offset + wanted.size + 1])


class NaiveRedisView(PeerView):
    """Takes the nearest 60, and only then filters, sorts and pages."""

    def get(self, request: Request) -> Response:
        wanted = self.wanted(request)
        query = wanted.asked
        nearest = store().geosearch(
            "geo:jobs:open",
            **query.origin._asdict(),
            radius=query.radius_km * 1000,
            sort="ASC",
            count=60,
            withdist=True,
        )
        metres = {int(member): distance for member, distance in nearest}
        jobs = list(_open_jobs(query).filter(pk__in=metres))
        for job in jobs:
            job.metres = metres[job.pk]
        key = "created_at" if query.sort is Sort.CREATED else "metres"
        jobs.sort(key=lambda job: getattr(job, key), reverse=query.descending)
        results = JobSerializer(
            jobs[wanted.offset : wanted.offset + wanted.size + 1], many=True
        ).data
        count = len(jobs) if wanted.counted else None
        return Response(envelope(request, wanted, "nearby", results, count))

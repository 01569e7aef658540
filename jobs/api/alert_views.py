from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts.api.authentication import IsWorker, actor
from aroundu.accounts.api.serializers import MAX_WORKER_SKILLS, SkillSerializer
from aroundu.core.api.fields import (
    BoundedList,
    Id,
    Latitude,
    Longitude,
    Number,
    Text,
    Timestamp,
    validated,
)
from aroundu.core.api.schema import example_request, example_response
from jobs import limits
from jobs.models.alerts import MAX_RADIUS_KM, SavedSearch
from jobs.notifications import saved_searches

_REQUEST = {
    "name": "Leaks near home",
    "latitude": 32.08,
    "longitude": 34.78,
    "radius": 5,
    "skillIds": [3],
    "search": "leak",
}
_SEARCH = {
    "id": 12,
    **_REQUEST,
    "skills": [{"id": 3, "name": "plumbing"}],
    "createdAt": "2026-05-14T08:30:00.000Z",
}


class SavedSearchSerializer(serializers.Serializer):
    id = serializers.IntegerField(read_only=True)
    name = Text(max_length=limits.SEARCH_NAME_LENGTH, allow_blank=True, required=False)
    latitude = Latitude()
    longitude = Longitude()
    radius = Number(min_value=0, max_value=MAX_RADIUS_KM, help_text="Kilometres, edge included.")
    skillIds = BoundedList(
        source="skill_ids",
        child=Id(),
        max_length=MAX_WORKER_SKILLS,
        required=False,
        help_text="A job needs any one of them. With none, every job matches.",
    )
    skills = SkillSerializer(many=True, read_only=True)
    search = Text(
        max_length=limits.SEARCH_LENGTH,
        allow_blank=True,
        required=False,
        help_text="Words that a job must match, as in the feed.",
    )
    createdAt = Timestamp(source="created_at", read_only=True)


@extend_schema_view(
    get=extend_schema(summary="List your saved searches", examples=[example_response(_SEARCH)])
)
class SavedSearchesView(ListAPIView[SavedSearch]):
    permission_classes = [IsAuthenticated, IsWorker]
    serializer_class = SavedSearchSerializer

    def get_queryset(self) -> QuerySet[SavedSearch]:
        return actor(self.request).saved_searches.all()

    @extend_schema(
        summary="Save a search, to hear of new jobs that match it",
        description=f"A worker can keep {saved_searches.SEARCHES_PER_WORKER}; one more is a 409.",
        responses={201: SavedSearchSerializer},
        examples=[example_request(_REQUEST), example_response(_SEARCH)],
    )
    def post(self, request: Request) -> Response:
        fields = validated(SavedSearchSerializer, request)
        search = saved_searches.save_search(worker=actor(request), **fields)
        return Response(SavedSearchSerializer(search).data, status=201)


class SavedSearchView(APIView):
    permission_classes = [IsAuthenticated, IsWorker]

    @extend_schema(
        summary="Edit a saved search",
        request=SavedSearchSerializer,
        responses=SavedSearchSerializer,
        examples=[example_request({"radius": 5}), example_response(_SEARCH)],
    )
    def patch(self, request: Request, id: int) -> Response:
        changes = validated(SavedSearchSerializer, request, partial=True)
        search = saved_searches.edit_search(worker=actor(request), search_id=id, changes=changes)
        return Response(SavedSearchSerializer(search).data)

    @extend_schema(summary="Delete a saved search", responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        saved_searches.delete_search(worker=actor(request), search_id=id)
        return Response(status=204)

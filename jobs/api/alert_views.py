from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts.api.authentication import IsWorker, actor
from aroundu.accounts.api.serializers import MAX_WORKER_SKILLS
from aroundu.core.api.examples import example_request
from aroundu.core.api.fields import BoundedList, Id, Latitude, Longitude, Number, Text, validated
from aroundu.core.api.pagination import PageParameters, page_of, page_response, paged
from aroundu.core.api.shape_schema import Shape
from aroundu.trades.models import SLUG_LENGTH
from jobs import limits
from jobs.models.alerts import MAX_RADIUS_KM
from jobs.notifications import saved_searches
from jobs.notifications.shapes import SavedSearchJson, saved_search_json

_REQUEST = {
    "name": "Leaks near home",
    "latitude": 32.08,
    "longitude": 34.78,
    "radius": 5,
    "skillIds": [3],
    "search": "leak",
}


class SavedSearchSerializer(serializers.Serializer):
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
    trades = BoundedList(
        child=Text(max_length=SLUG_LENGTH),
        max_length=limits.TRADES_PER_SEARCH,
        required=False,
        help_text="Slugs from `GET /trades`. A job needs a skill of any one.",
    )
    search = Text(
        max_length=limits.SEARCH_LENGTH,
        allow_blank=True,
        required=False,
        help_text="Words that a job must match, as in the feed, but with no guesses.",
    )


class SavedSearchesView(APIView):
    permission_classes = [IsAuthenticated, IsWorker]

    @extend_schema(
        operation_id="saved_searches_list",
        summary="List your saved searches",
        parameters=[PageParameters],
        responses=page_of("PaginatedSavedSearchList", SavedSearchJson),
    )
    def get(self, request: Request) -> Response:
        searches = actor(request).saved_searches.all()
        return page_response(request, *paged(request, searches, saved_search_json))

    @extend_schema(
        summary="Save a search, to hear of new jobs that match it",
        description=f"A worker can keep {saved_searches.SEARCHES_PER_WORKER}; one more is a 409.",
        request=SavedSearchSerializer,
        responses={201: Shape(SavedSearchJson)},
        examples=[example_request(_REQUEST)],
    )
    def post(self, request: Request) -> Response:
        fields = validated(SavedSearchSerializer, request)
        search = saved_searches.save_search(worker=actor(request), **fields)
        return Response(saved_search_json(search), status=201)


class SavedSearchView(APIView):
    permission_classes = [IsAuthenticated, IsWorker]

    @extend_schema(
        summary="Edit a saved search",
        request=SavedSearchSerializer,
        responses=Shape(SavedSearchJson),
        examples=[example_request({"radius": 5})],
    )
    def patch(self, request: Request, id: int) -> Response:
        changes = validated(SavedSearchSerializer, request, partial=True)
        search = saved_searches.edit_search(worker=actor(request), search_id=id, changes=changes)
        return Response(saved_search_json(search))

    @extend_schema(summary="Delete a saved search", responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        saved_searches.delete_search(worker=actor(request), search_id=id)
        return Response(status=204)

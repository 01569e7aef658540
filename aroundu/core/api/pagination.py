"""Lists are paged by id, so a page never repeats or skips an item when others come and go."""

from typing import Any

from django.db.models import QuerySet
from rest_framework import pagination, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from aroundu.core.api.fields import Id

DEFAULT_SIZE = 20
MAX_SIZE = 100


class PageParameters(serializers.Serializer):
    size = serializers.IntegerField(min_value=1, max_value=MAX_SIZE, default=DEFAULT_SIZE)
    cursor = Id(default=None)


def page_parameters(request: Request) -> tuple[int, int | None]:
    """The page's size, and the id of the item before it."""
    parameters = PageParameters(data=request.query_params)
    parameters.is_valid(raise_exception=True)
    return parameters.validated_data["size"], parameters.validated_data["cursor"]


def page_response(request: Request, results: Any, next_after: int | None) -> Response:
    link = next_after and replace_query_param(request.build_absolute_uri(), "cursor", next_after)
    return Response({"next": link, "results": results})


class NewestFirst(pagination.BasePagination):
    def paginate_queryset(  # type: ignore[override]
        self, queryset: QuerySet[Any], request: Request, view: Any = None
    ) -> list[Any]:
        size, cursor = page_parameters(request)
        if cursor is not None:
            queryset = queryset.filter(pk__lt=cursor)
        items = list(queryset.order_by("-pk")[: size + 1])
        self.request = request
        self.next_after = items[size - 1].pk if len(items) > size else None
        return items[:size]

    def get_paginated_response(self, data: Any) -> Response:
        return page_response(self.request, data, self.next_after)

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        link = {"type": "string", "nullable": True, "example": None}
        return {
            "type": "object",
            "required": ["next", "results"],
            "properties": {"next": link, "results": schema},
        }

    def get_schema_operation_parameters(self, view: Any) -> list[dict[str, Any]]:
        size = {"type": "integer", "minimum": 1, "maximum": MAX_SIZE, "default": DEFAULT_SIZE}
        cursor = {"type": "integer", "minimum": 1, "format": "int64"}
        return [
            {"name": "size", "in": "query", "schema": size, "description": "Items on a page."},
            {"name": "cursor", "in": "query", "schema": cursor, "description": "From `next`."},
        ]

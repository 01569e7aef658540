"""Lists are paged by id, so a page never repeats or skips an item when others come and go."""

from collections.abc import Callable
from typing import Any, TypedDict

from django.db.models import QuerySet
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from aroundu.core.api.fields import Id, parameters
from aroundu.core.api.shape_schema import Shape
from aroundu.core.shapes import Item, Page, page

DEFAULT_SIZE = 20
MAX_SIZE = 100


class PageParameters(serializers.Serializer):
    size = serializers.IntegerField(
        min_value=1, max_value=MAX_SIZE, default=DEFAULT_SIZE, help_text="Items on a page."
    )
    cursor = Id(default=None, help_text="From `next`.")


def page_parameters(request: Request) -> tuple[int, int | None]:
    """The page's size, and the id of the item before it."""
    asked = parameters(PageParameters, request)
    return asked["size"], asked["cursor"]


def paged(request: Request, rows: QuerySet[Any], show: Callable[[Any], Item]) -> Page[Item]:
    """The page of `rows` that the request asks for, newest first."""
    size, cursor = page_parameters(request)
    if cursor:
        rows = rows.filter(pk__lt=cursor)
    return page(list(rows.order_by("-pk")[: size + 1]), size, show)


def next_link(request: Request, after: int | None) -> str | None:
    return replace_query_param(request.build_absolute_uri(), "cursor", after) if after else None


def page_response(request: Request, results: Any, next_after: int | None) -> Response:
    return Response({"next": next_link(request, next_after), "results": results})


def page_of(name: str, item: Any) -> Shape:
    """What `page_response` gives, under this name in the OpenAPI file."""
    define: Any = TypedDict
    return Shape(define(name, {"next": str | None, "results": list[item]}))

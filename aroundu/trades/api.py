from django.urls import path
from django.utils.cache import patch_vary_headers
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from aroundu.core.api.browsing import BrowsableView, is_visitor
from aroundu.core.api.fields import parameters
from aroundu.core.api.pagination import MAX_SIZE, PageParameters, page_of, page_response
from aroundu.core.languages.loading import wanted_tags
from aroundu.trades import vocabulary
from aroundu.trades.listing import TradeJson, trades_page
from aroundu.trades.shipped import FALLBACK_LANGUAGE, LANGUAGES


class TradeParameters(PageParameters):
    size = serializers.IntegerField(
        min_value=1, max_value=MAX_SIZE, default=MAX_SIZE, help_text="Items on a page."
    )
    search = serializers.CharField(
        default="",
        allow_blank=True,
        max_length=100,
        help_text="A word for the work or for whoever does it, or its start, in any language.",
    )


class TradesView(BrowsableView):
    @extend_schema(
        operation_id="trades_list",
        summary="Find trades",
        parameters=[TradeParameters],
        responses=page_of("PaginatedTradeList", TradeJson),
    )
    def get(self, request: Request) -> Response:
        if is_visitor(request):
            vocabulary.refreshed()
        page = trades_page(language=_language(request), **parameters(TradeParameters, request))
        response = page_response(request, *page)
        patch_vary_headers(response, ["Accept-Language"])
        return response


def _language(request: Request) -> str:
    tags = wanted_tags(request.headers.get("Accept-Language", ""))
    wanted = (tag.partition("-")[0] for tag in tags)
    return next((language for language in wanted if language in LANGUAGES), FALLBACK_LANGUAGE)


urlpatterns = [path("trades", TradesView.as_view())]

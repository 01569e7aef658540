from urllib.parse import quote, unquote_plus

import orjson
from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.views import APIView

from aroundu.accounts.api.authentication import IsWorker, actor
from jobs.api import feed_parameters
from jobs.api.feed_schema import feed_schema
from jobs.feed.cards import Card
from jobs.feed.pages import page_for
from jobs.feed.query import COUNT_LIMIT
from jobs.reading.shapes import Json, shape


class FeedView(APIView):
    permission_classes = (IsWorker,)
    rate_scopes = {"GET": "feed", "HEAD": "feed"}

    @feed_schema
    def get(self, request: Request) -> HttpResponse:
        query_string = feed_parameters.query_string_of(request)
        asked = feed_parameters.parse(query_string)
        page = page_for(actor(request), asked)
        body = {
            "mode": page.mode,
            "count": page.matches and min(page.matches, COUNT_LIMIT),
            "countIsExact": page.matches is not None and page.matches <= COUNT_LIMIT,
            "next": page.next_cursor and _next_url(request, query_string, page.next_cursor),
            "results": [_result(card) for card in page.cards],
        }
        return HttpResponse(
            orjson.dumps(body), "application/json", headers={"X-Feed-Engine": page.engine}
        )


def _result(card: Card) -> Json:
    job = shape(card.job)
    job["popularityScore"] = 3 * card.job.bid_count
    job["distanceKm"] = card.distance_km and round(card.distance_km, 2)
    return job


def _next_url(request: Request, query_string: str, cursor: str) -> str:
    pairs = [
        pair
        for pair in query_string.split("&")
        if pair and unquote_plus(pair.partition("=")[0]) not in ("page", "cursor")
    ]
    query = quote("&".join([*pairs, f"cursor={cursor}"]), safe="&=%+,")
    return f"{request.scheme}://{request.get_host()}{request.path}?{query}"

from typing import Any
from urllib.parse import quote, unquote_plus

import orjson
from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.views import APIView

from aroundu.accounts.api.authentication import IsWorker, actor
from jobs.api import feed_parameters
from jobs.api.feed_schema import feed_schema
from jobs.feed.pages import page_for
from jobs.feed.query import COUNT_LIMIT, Card

POPULARITY_PER_BID = 3


class FeedView(APIView):
    permission_classes = (IsWorker,)
    rate_scopes = {"GET": "feed", "HEAD": "feed"}

    @feed_schema
    def get(self, request: Request) -> HttpResponse:
        query_string = feed_parameters.query_string_of(request)
        page = page_for(actor(request), feed_parameters.parse(query_string))
        body = {
            "mode": page.mode,
            "count": page.matches and min(page.matches, COUNT_LIMIT),
            "countIsExact": page.matches is not None and page.matches <= COUNT_LIMIT,
            "next": page.next_cursor and _next_url(request, query_string, page.next_cursor),
            "results": [present(card) for card in page.cards],
        }
        return HttpResponse(
            orjson.dumps(body), "application/json", headers={"X-Feed-Engine": page.engine}
        )


def present(card: Card) -> dict[str, Any]:
    return {
        "id": card.job_id,
        "title": card.title,
        "status": "OPEN_FOR_BIDS",
        "urgency": card.urgency,
        "price": {"amount": card.price_amount, "currency": card.price_currency},
        "skills": orjson.Fragment(card.skills_json),
        "location": {"latitude": card.latitude, "longitude": card.longitude, "city": card.city},
        "distanceKm": card.distance_km and round(card.distance_km, 2),
        "bidCount": card.bid_count,
        "popularityScore": POPULARITY_PER_BID * card.bid_count,
        "createdAt": card.created_at,
    }


def _next_url(request: Request, query_string: str, cursor: str) -> str:
    pairs = [
        pair
        for pair in query_string.split("&")
        if pair and unquote_plus(pair.partition("=")[0]) not in ("page", "cursor")
    ]
    query = quote("&".join([*pairs, f"cursor={cursor}"]), safe="&=%+,")
    return f"{request.scheme}://{request.get_host()}{request.path}?{query}"

from urllib.parse import urlencode

import orjson
from django.http import HttpResponse
from rest_framework.request import Request

from aroundu.accounts.api.authentication import IsWorker, viewer_of
from aroundu.core.api.browsing import BrowsableView
from aroundu.core.errors import Invalid
from aroundu.core.languages import tn
from jobs.api import feed_parameters
from jobs.api.feed_schema import FeedPageJson, feed_schema
from jobs.geo.backlog import on_replica_or_primary
from jobs.reading.shapes import FeedJobJson, feed_job
from jobs.search.cards import Card
from jobs.search.feed import page_for
from jobs.search.query import COUNT_LIMIT

MAX_QUERY_LENGTH = 4000


class FeedView(BrowsableView):
    permission_classes = (IsWorker,)
    rate_scopes = {"GET": "feed", "HEAD": "feed"}

    @feed_schema
    def get(self, request: Request) -> HttpResponse:
        refuse_long_query(request)
        page_request = feed_parameters.parse(request.query_params)
        worker = viewer_of(request)
        page = on_replica_or_primary(lambda source: page_for(worker, page_request, source))
        body: FeedPageJson = {
            "mode": page.mode,
            "count": page.matches and min(page.matches, COUNT_LIMIT),
            "countIsExact": page.matches is not None and page.matches <= COUNT_LIMIT,
            "approximate": page.is_approximate,
            "next": page.next_cursor and _next_url(request, page.next_cursor),
            "results": [card_json(card) for card in page.cards],
        }
        return HttpResponse(
            orjson.dumps(body), "application/json", headers={"X-Feed-Engine": page.engine}
        )


def refuse_long_query(request: Request) -> None:
    if len(request.META.get("QUERY_STRING", "")) > MAX_QUERY_LENGTH:
        detail = tn(
            "The query string is over {count} character long.",
            "The query string is over {count} characters long.",
            MAX_QUERY_LENGTH,
        )
        raise Invalid("too_long", detail)


def card_json(card: Card) -> FeedJobJson:
    return feed_job(card.job, card.distance_km)


def _next_url(request: Request, cursor: str) -> str:
    kept = [pair for pair in request.query_params.lists() if pair[0] not in ("page", "cursor")]
    query = urlencode([*kept, ("cursor", [cursor])], doseq=True, safe=",")
    return f"{request.scheme}://{request.get_host()}{request.path}?{query}"

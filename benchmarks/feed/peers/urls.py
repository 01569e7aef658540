from django.urls import include, path
from rest_framework.request import Request
from rest_framework.response import Response

from benchmarks.feed.peers.common import PeerView
from benchmarks.feed.peers.grid import GridView
from benchmarks.feed.peers.orm import IdiomaticView, NaiveRedisView
from benchmarks.feed.peers.tuned import TunedView
from config import urls


class EmptyView(PeerView):
    def get(self, request: Request) -> Response:
        return Response({})


_peers = [
    path("tuned", TunedView.as_view()),
    path("grid", GridView.as_view()),
    path("empty", EmptyView.as_view()),
    path("idiomatic", IdiomaticView.as_view()),
    path("naive", NaiveRedisView.as_view()),
]
urlpatterns = [path("api/v1/peers/", include(_peers)), *urls.urlpatterns]

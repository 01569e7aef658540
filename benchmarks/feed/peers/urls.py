from django.urls import include, path
from rest_framework.request import Request
from rest_framework.response import Response

from benchmarks.feed.peers.common import PeerView
from benchmarks.feed.peers.orm import IdiomaticView, NaiveRedisView
from benchmarks.feed.peers.tuned import TunedView


class EmptyView(PeerView):
    def get(self, request: Request) -> Response:
        return Response({})


urlpatterns = [
    path("api/v1/peers/tuned", TunedView.as_view()),
    path("api/v1/peers/empty", EmptyView.as_view()),
    path("api/v1/peers/idiomatic", IdiomaticView.as_view()),
    path("api/v1/peers/naive", NaiveRedisView.as_view()),
    path("", include("config.urls")),
]

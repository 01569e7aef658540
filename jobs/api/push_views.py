from typing import Annotated, TypedDict

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts.api.authentication import actor
from aroundu.core import clock
from aroundu.core.api.examples import example_request
from aroundu.core.api.fields import Text, matching, validated
from aroundu.core.api.shape_schema import Shape
from aroundu.core.languages import t, t_lazy
from aroundu.core.shapes import Time, about
from jobs import limits
from jobs.models import PushSubscription
from jobs.notifications.webpush import protocol, subscriptions

# Made for this example. Its private half was not kept.
_SAMPLE_KEY = (
    "BMwsO_MjgKCI9rSkl7r7dSDVVmbajhSkCalXQGNinoZlV6HxvM5b9vsg2iekcaPZWFbnWCGoG99l0ucLY5vYwq4"
)
_REQUEST = {
    "endpoint": "https://push.invalid/send/sample",
    "keys": {"p256dh": _SAMPLE_KEY, "auth": "c2FtcGxlIHNlY3JldCAxNg"},
}
_KEY_LENGTH = 100


class PushSubscriptionJson(TypedDict):
    id: Annotated[int, about(example=7)]
    service: Annotated[str, about("The host of its endpoint.", example="push.example.com")]
    subscribedAt: Time


class PushSubscriptionsJson(TypedDict):
    publicKey: Annotated[
        str, about("The `applicationServerKey` to subscribe with.", example=_SAMPLE_KEY)
    ]
    results: list[PushSubscriptionJson]


class PushKeysSerializer(serializers.Serializer):
    p256dh = Text(max_length=_KEY_LENGTH)
    auth = Text(max_length=_KEY_LENGTH)

    def validate_p256dh(self, text: str) -> bytes:
        try:
            return protocol.read_public_key(text)
        except ValueError:
            raise serializers.ValidationError(t("Give a P-256 public key, in base64url.")) from None

    def validate_auth(self, text: str) -> bytes:
        try:
            return protocol.read_auth_secret(text)
        except ValueError:
            raise serializers.ValidationError(t("Give 16 bytes, in base64url.")) from None


class PushSubscriptionSerializer(serializers.Serializer):
    endpoint = Text(
        max_length=limits.PUSH_ENDPOINT_LENGTH,
        validators=[matching(r"^[!-~]+$", t_lazy("Give the URL in ASCII, with no spaces."))],
    )
    keys = PushKeysSerializer()


class PushSubscriptionsView(APIView):
    @extend_schema(
        operation_id="me_push_subscriptions_list",
        summary="List your browsers that get Web Push, with the site's key",
        responses=Shape(PushSubscriptionsJson),
    )
    def get(self, request: Request) -> Response:
        theirs = subscriptions.of(actor(request)).order_by("-pk")
        answer: PushSubscriptionsJson = {
            "publicKey": protocol.public_key(),
            "results": [_json(each) for each in theirs],
        }
        return Response(answer)

    @extend_schema(
        summary="Get Web Push in a browser",
        description="The body is the browser's `PushSubscription` as JSON. It ends when this login "
        f"logs out or expires. You keep your newest {limits.PUSH_SUBSCRIPTIONS}.",
        request=PushSubscriptionSerializer,
        responses={201: Shape(PushSubscriptionJson)},
        examples=[example_request(_REQUEST)],
    )
    def post(self, request: Request) -> Response:
        asked = validated(PushSubscriptionSerializer, request)
        subscription = subscriptions.subscribe(
            user=actor(request),
            login_id=str(request.auth),
            endpoint=asked["endpoint"],
            public_key=asked["keys"]["p256dh"],
            auth_secret=asked["keys"]["auth"],
        )
        return Response(_json(subscription), status=201)


class PushSubscriptionView(APIView):
    @extend_schema(summary="Stop Web Push in a browser", responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        subscriptions.unsubscribe(user=actor(request), subscription_id=id)
        return Response(status=204)


def _json(subscription: PushSubscription) -> PushSubscriptionJson:
    return {
        "id": subscription.pk,
        "service": subscriptions.service_of(subscription),
        "subscribedAt": clock.iso(subscription.subscribed_at),
    }

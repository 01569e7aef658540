import orjson
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils import timezone
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts.api.authentication import actor
from aroundu.core import money
from aroundu.core.api.errors import error_response
from aroundu.core.api.examples import example_request
from aroundu.core.api.fields import Text, amount_field, matching, validated
from aroundu.core.api.pagination import PageParameters, page_of, page_response, paged
from aroundu.core.api.shape_schema import Shape
from aroundu.core.errors import Invalid
from aroundu.core.languages import for_staff, t_lazy
from jobs.payments import checkouts, onboarding, sdk, shapes, watching


class TipSerializer(serializers.Serializer):
    amount = amount_field(
        money.MOST_PLACES,
        min_value=money.smallest(2),
        help_text="In the job's currency. Tips add up to its price at most.",
    )


class OnboardingSerializer(serializers.Serializer):
    country = Text(
        validators=[matching(r"^[A-Za-z]{2}$", t_lazy("Use a two-letter code, such as FI."))],
        required=False,
        help_text="Where you live, if not in the site's country. It counts only the first time.",
    )


class HostedPageView(APIView):
    rate_scopes = {"POST": "payments"}
    # An Idempotency-Key would hold a transaction open while Stripe answers, and is not needed.
    replay = None


class PayView(HostedPageView):
    @extend_schema(
        summary="Get the page on which to pay what is due on your card job",
        request=None,
        responses=Shape(shapes.HostedPageJson),
    )
    def post(self, request: Request, id: int) -> Response:
        url = checkouts.pay(client=actor(request), job_id=id, now=timezone.now())
        return Response({"url": url})


class TipView(HostedPageView):
    @extend_schema(
        summary="Get the page on which to tip the worker of your completed card job",
        request=TipSerializer,
        responses=Shape(shapes.HostedPageJson),
        examples=[example_request({"amount": "10.00"})],
    )
    def post(self, request: Request, id: int) -> Response:
        amount = validated(TipSerializer, request)["amount"]
        url = checkouts.tip(client=actor(request), job_id=id, amount=amount, now=timezone.now())
        return Response({"url": url})


class PayoutsView(HostedPageView):
    @extend_schema(
        summary="See whether you can be paid, and what you have earned",
        responses=Shape(shapes.PayoutsJson),
    )
    def get(self, request: Request) -> Response:
        return Response(shapes.payouts_of(actor(request)))

    @extend_schema(
        summary="Get the page on which to set up your payouts",
        request=OnboardingSerializer,
        responses=Shape(shapes.HostedPageJson),
        examples=[example_request({"country": "FI"})],
    )
    def post(self, request: Request) -> Response:
        country = validated(OnboardingSerializer, request).get("country", "")
        url = onboarding.begin(worker=actor(request), country=country, now=timezone.now())
        return Response({"url": url})


class PaymentsView(APIView):
    @extend_schema(
        operation_id="me_payments_list",
        summary="List the money of your card hires, on either side",
        parameters=[PageParameters],
        responses=page_of("PaymentPage", shapes.JobPaymentJson),
    )
    def get(self, request: Request) -> Response:
        user, now = actor(request), timezone.now()
        found = paged(
            request, shapes.payments_of(user), lambda each: shapes.job_payment_json(each, user, now)
        )
        return page_response(request, *found)


@csrf_exempt
@require_POST
def stripe_webhook(request: HttpRequest) -> HttpResponse:
    signature = request.headers.get("Stripe-Signature", "")
    if not (settings.STRIPE_WEBHOOK_SECRET and sdk.is_signed(request.body, signature)):
        detail = for_staff(
            "It is not signed with STRIPE_WEBHOOK_SECRET, or is over five minutes old."
        )
        return error_response(Invalid("bad_signature", detail))
    watching.hear(orjson.loads(request.body))
    return HttpResponse()


urlpatterns = [
    path("api/v1/jobs/<int:id>/pay", PayView.as_view()),
    path("api/v1/jobs/<int:id>/tip", TipView.as_view()),
    path("api/v1/me/payouts", PayoutsView.as_view()),
    path("api/v1/me/payments", PaymentsView.as_view()),
    path("stripe/webhook", stripe_webhook),
]

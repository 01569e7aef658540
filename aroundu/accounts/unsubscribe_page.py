"""The unsubscribe link. Scanners open every link in a mail, so only a POST acts."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from aroundu.accounts.services import unsubscribing
from aroundu.core import mail, rate_limits
from aroundu.core.api.client_address import client_address
from aroundu.core.errors import Refusal, TooManyRequests

TOKEN_LENGTH = 200


@csrf_exempt  # Mail providers post with no cookie. The token is the proof.
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe_page(request: HttpRequest) -> HttpResponse:
    refusal = None
    if request.method == "POST":
        try:
            rate_limits.spend("address", client_address(request))
            unsubscribing.unsubscribe(token=request.GET.get("token", "")[:TOKEN_LENGTH])
        except Refusal as error:
            refusal = error
    context = {
        "asks": request.method != "POST",
        "refusal": refusal,
        "account": mail.page_link("account"),
    }
    status = refusal.status if refusal else 200
    page = render(request, "accounts/unsubscribe.html", context, status=status)
    if isinstance(refusal, TooManyRequests):
        page["Retry-After"] = str(refusal.retry_after)
    return page

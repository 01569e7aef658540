"""The pages of two-factor login. Until its code is given, a session belongs to nobody."""

import time
from textwrap import wrap
from typing import Any, TypedDict, cast
from urllib.parse import quote, urlencode

import segno
from django import forms
from django.conf import settings
from django.contrib import admin, auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.views.generic import FormView

from aroundu.accounts.models import Authenticator, User
from aroundu.accounts.services import two_factor
from aroundu.core import brand, rate_limits
from aroundu.core.api.client_address import client_address
from aroundu.core.errors import Refusal, TooManyRequests

# Keys of the session.
PASSED, ATTEMPT = "passed_two_factor", "two_factor_attempt"
ATTEMPT_SECONDS = 900


class Attempt(TypedDict):
    """A login that has given its password, or a change of app that has given a code."""

    user: int
    auth_hash: str
    ends_at: float
    next: str
    # Empty unless they may set up an app.
    seed: str
    replaces: str


def has_passed(request: HttpRequest) -> bool:
    return PASSED in request.session or not settings.STAFF_TWO_FACTOR


def after_password(request: HttpRequest, user: User, password: str, next_url: str) -> HttpResponse:
    request.session.flush()
    if two_factor.is_exempt(user, password):
        _log_in(request, user)
        return redirect(next_url)
    if two_factor.authenticator_of(user) is None:
        return _offer_enrolment(request, user, next_url)
    request.session[ATTEMPT] = _attempt(user, next_url)
    return redirect("admin:login_code")


def _attempt(user: User, next_url: str, *, seed: str = "", replaces: str = "") -> Attempt:
    return {
        "user": user.pk,
        "auth_hash": user.get_session_auth_hash(),
        "ends_at": time.time() + ATTEMPT_SECONDS,
        "next": next_url,
        "seed": seed,
        "replaces": replaces,
    }


def _offer_enrolment(
    request: HttpRequest, user: User, next_url: str, *, replaces: str = ""
) -> HttpResponse:
    seed = two_factor.new_seed()
    request.session[ATTEMPT] = _attempt(user, next_url, seed=seed, replaces=replaces)
    return redirect("admin:enrol")


def _offer_replacement(request: HttpRequest, user: User, next_url: str) -> HttpResponse:
    present = Authenticator.objects.get(user=user)
    return _offer_enrolment(request, user, next_url, replaces=present.seed)


def _log_in(request: HttpRequest, user: User) -> None:
    auth.login(request, user)
    request.session.pop(ATTEMPT, None)
    request.session[PASSED] = True


class CodeForm(forms.Form):
    code = forms.CharField(
        max_length=100,
        widget=forms.TextInput(
            {"autocomplete": "one-time-code", "autofocus": True, "spellcheck": "false"}
        ),
    )


class _CodePage(FormView):
    form_class = CodeForm
    title: str

    def take(self, code: str) -> HttpResponse:
        raise NotImplementedError

    def form_valid(self, form: CodeForm) -> HttpResponse:
        try:
            rate_limits.spend("address", client_address(self.request))
            return self.take(form.cleaned_data["code"])
        except Refusal as refusal:
            form.add_error("code", refusal.detail)
            page = self.form_invalid(form)
            page.status_code = 429 if isinstance(refusal, TooManyRequests) else 200
            return page

    def get_context_data(self, **more: Any) -> dict[str, Any]:
        shared = admin.site.each_context(self.request)
        return super().get_context_data(**shared, title=self.title, **more)

    def show_recovery_codes(self, codes: list[str], next_url: str) -> HttpResponse:
        context = admin.site.each_context(self.request) | {
            "title": "Save your recovery codes",
            "codes": ["-".join(wrap(code.lower(), 4)) for code in codes],
            "next": next_url,
        }
        return TemplateResponse(self.request, "admin/two_factor/recovery_codes.html", context)


class _AttemptPage(_CodePage):
    enrols: bool

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        attempt = request.session.get(ATTEMPT)
        if not attempt or bool(attempt["seed"]) != self.enrols:
            return redirect("admin:login")
        user = User.objects.filter(pk=attempt["user"], is_active=True, is_staff=True).first()
        if not (
            user
            and time.time() < attempt["ends_at"]
            and constant_time_compare(user.get_session_auth_hash(), attempt["auth_hash"])
        ):
            messages.warning(request, "That has expired. Start again.")
            return redirect("admin:login")
        self.user, self.attempt = user, cast(Attempt, attempt)
        return super().dispatch(request, *args, **kwargs)


class LoginCodePage(_AttemptPage):
    template_name = "admin/two_factor/code.html"
    title = "Enter your code"
    enrols = False

    def take(self, code: str) -> HttpResponse:
        proof = two_factor.check(user=self.user, code=code)
        _log_in(self.request, self.user)
        if proof is two_factor.Proof.RECOVERY_CODE:
            # They may have lost the app, and have no other code with which to replace it.
            return _offer_replacement(self.request, self.user, self.attempt["next"])
        return redirect(self.attempt["next"])


class EnrolPage(_AttemptPage):
    template_name = "admin/two_factor/enrol.html"
    title = "Set up two-factor login"
    enrols = True

    def get_context_data(self, **more: Any) -> dict[str, Any]:
        context = super().get_context_data(**more)
        key = Authenticator.from_seed(self.user, self.attempt["seed"]).key_text
        # In the label, a colon ends the issuer.
        issuer = brand.current().name.replace(":", "")
        query = urlencode({"secret": key, "issuer": issuer}, quote_via=quote)
        address = f"otpauth://totp/{quote(issuer, '')}:{quote(self.user.email, '')}?{query}"
        return context | {
            "qr_code": segno.make(address).svg_data_uri(scale=4, light="#fff"),
            "key": " ".join(wrap(key, 4)),
            "present": self.attempt["replaces"] and two_factor.authenticator_of(self.user),
            "next": self.attempt["next"],
        }

    def take(self, code: str) -> HttpResponse:
        seed, replaces = self.attempt["seed"], self.attempt["replaces"]
        codes = two_factor.enrol(user=self.user, seed=seed, code=code, replaces=replaces)
        _log_in(self.request, self.user)
        return self.show_recovery_codes(codes, self.attempt["next"])


class SettingsPage(_CodePage):
    """It asks for a code again, so that a browser left open cannot be used to take over."""

    template_name = "admin/two_factor/settings.html"
    title = "Two-factor login"

    def get_context_data(self, **more: Any) -> dict[str, Any]:
        present = two_factor.authenticator_of(cast(User, self.request.user))
        return super().get_context_data(present=present, **more)

    def take(self, code: str) -> HttpResponse:
        user, home = cast(User, self.request.user), reverse("admin:index")
        two_factor.check(user=user, code=code)
        if "replace" in self.request.POST:
            return _offer_replacement(self.request, user, home)
        return self.show_recovery_codes(two_factor.renew_recovery_codes(user=user), home)

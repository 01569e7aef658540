"""The admin's login and password change. They spend the API's allowances of guesses."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.admin.forms import AdminAuthenticationForm, AdminPasswordChangeForm
from django.contrib.auth.views import LoginView, PasswordChangeView
from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path, reverse
from django.utils.decorators import method_decorator
from django.views.decorators.cache import never_cache

from aroundu.accounts import admin_two_factor
from aroundu.accounts.services import guessing
from aroundu.core import rate_limits
from aroundu.core.admin.site import StaffSite
from aroundu.core.api.client_address import client_address
from aroundu.core.errors import TooManyRequests


class LoginForm(AdminAuthenticationForm):
    def clean(self) -> dict[str, Any]:
        assert self.request is not None
        address = client_address(self.request)
        try:
            rate_limits.spend("address", address)
            guessing.spend_guess(email=self.cleaned_data.get("username", ""), address=address)
        except TooManyRequests as refusal:
            raise ValidationError(refusal.detail, code="throttled") from None
        cleaned = super().clean()
        if user := self.get_user():
            guessing.remember_address(user=user, address=address)
        return cleaned


class PasswordPage(LoginView):
    form_class = LoginForm
    template_name = "admin/login.html"
    next_page = "admin:index"

    def form_valid(self, form: Any) -> HttpResponse:
        if not settings.STAFF_TWO_FACTOR:
            return super().form_valid(form)
        user, password = form.get_user(), form.cleaned_data["password"]
        return admin_two_factor.after_password(self.request, user, password, self.get_success_url())

    def form_invalid(self, form: Any) -> HttpResponse:
        page = super().form_invalid(form)
        page.status_code = 429 if form.has_error(NON_FIELD_ERRORS, "throttled") else 200
        return page


class OwnPasswordForm(AdminPasswordChangeForm):
    def save(self, commit: bool = True) -> Any:
        # Only the password: the rest of the row may have changed since it was read.
        user = super().save(commit=False)
        user.save(update_fields=["password"])
        return user


class GuardedStaffSite(StaffSite):
    def has_permission(self, request: HttpRequest) -> bool:
        """The one test of whether a request is staff's, also outside the admin."""
        return super().has_permission(request) and admin_two_factor.has_passed(request)

    def get_urls(self) -> list[Any]:
        code, enrol = admin_two_factor.LoginCodePage, admin_two_factor.EnrolPage
        own_settings = self.admin_view(admin_two_factor.SettingsPage.as_view())
        return [
            path("login/code/", never_cache(code.as_view()), name="login_code"),
            path("login/enrol/", never_cache(enrol.as_view()), name="enrol"),
            path("two-factor/", own_settings, name="two_factor"),
            *super().get_urls(),
        ]

    @method_decorator(never_cache)
    def login(self, request: HttpRequest, extra_context: Any = None) -> Any:
        if request.method == "GET" and self.has_permission(request):
            return redirect("admin:index")
        request.current_app = self.name
        context = self.each_context(request) | {
            "title": "Log in",
            "subtitle": None,
            "app_path": request.get_full_path(),
            # Or the page would greet a session that has given no code.
            "user": None,
        }
        return PasswordPage.as_view(extra_context=context)(request)

    def password_change(self, request: HttpRequest, extra_context: Any = None) -> Any:
        if request.method == "POST":
            email = request.user.get_username()
            try:
                guessing.spend_guess(email=email, address=client_address(request))
            except TooManyRequests as refusal:
                messages.error(request, refusal.detail)
                return redirect("admin:password_change")
        # Django's own method takes no other form.
        request.current_app = self.name
        return PasswordChangeView.as_view(
            form_class=OwnPasswordForm,
            success_url=reverse("admin:password_change_done"),
            extra_context={**self.each_context(request), **(extra_context or {})},
        )(request)

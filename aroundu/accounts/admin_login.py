"""The admin's login and password change spend the API's allowances, so the two do not add up."""

from typing import Any

from django.contrib import messages
from django.contrib.admin.forms import AdminAuthenticationForm, AdminPasswordChangeForm
from django.contrib.auth.views import PasswordChangeView
from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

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


class OwnPasswordForm(AdminPasswordChangeForm):
    def save(self, commit: bool = True) -> Any:
        # Only the password: the rest of the row may have changed since it was read.
        user = super().save(commit=False)
        user.save(update_fields=["password"])
        return user


class GuardedStaffSite(StaffSite):
    login_form = LoginForm

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        response = super().login(request, extra_context)
        form = getattr(response, "context_data", {}).get("form")
        if form and form.has_error(NON_FIELD_ERRORS, "throttled"):
            response.status_code = 429
        return response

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

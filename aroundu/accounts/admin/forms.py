from typing import Any

from django import forms
from django.contrib.auth import forms as auth_forms
from django.db import transaction

from aroundu.accounts.api.serializers import Email, Password, Phone
from aroundu.accounts.models import User
from aroundu.core.admin.forms import by_api_rule


class NewPassword:
    cleaned_data: dict[str, Any]

    def clean_password1(self) -> str:
        password = self.cleaned_data["password1"]
        return password and by_api_rule(Password(), password)


class NewStaffForm(NewPassword, auth_forms.BaseUserCreationForm):
    class Meta:
        model = User
        fields = ["email", "name"]

    def clean_email(self) -> str:
        return by_api_rule(Email(), self.cleaned_data["email"])


class UserForm(forms.ModelForm):
    class Meta:
        labels = {"is_staff": "Staff", "is_superuser": "Superuser"}
        help_texts = {"is_staff": "May log in here and read /metrics."}

    def clean_bio(self) -> str:
        return self.cleaned_data["bio"].replace("\r\n", "\n")

    def clean_phone(self) -> str:
        # A bad one that is already stored must not stand in the way of removing access.
        phone = self.cleaned_data["phone"]
        return by_api_rule(Phone(), phone) if "phone" in self.changed_data else phone


class PasswordForm(NewPassword, auth_forms.AdminPasswordChangeForm):
    @transaction.atomic
    def save(self, commit: bool = True) -> User:
        # Only the password: the rest of the row may have changed since it was read.
        user = super().save(commit=False)
        user.save(update_fields=["password"])
        return user

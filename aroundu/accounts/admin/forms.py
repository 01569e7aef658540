from django import forms
from django.contrib.auth import forms as auth_forms

from aroundu.accounts.models import User


class NewStaffForm(auth_forms.BaseUserCreationForm):
    class Meta:
        model = User
        fields = ["email", "name"]

    def clean_email(self) -> str:
        return self.cleaned_data["email"].lower()


class UserForm(forms.ModelForm):
    class Meta:
        labels = {"is_staff": "Staff", "is_superuser": "Superuser"}
        help_texts = {"is_staff": "May log in here and read /metrics."}


class PasswordForm(auth_forms.AdminPasswordChangeForm):
    def save(self, commit: bool = True) -> User:
        # Only the password: the rest of the row may have changed since it was read.
        user = super().save(commit=False)
        user.save(update_fields=["password"])
        return user

"""The site's name, colour, support address and logo."""

import unicodedata
from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.decorators import method_decorator
from django.utils.html import format_html
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from aroundu.core import brand
from aroundu.core.errors import Refusal
from aroundu.photos import encoding, limits
from aroundu.site.models import Site

TOO_LARGE = f"A logo can be up to {limits.FILE_MEGABYTES} MB."


class SiteForm(forms.ModelForm):
    class Meta:
        widgets = {
            "color": forms.ColorInput,
            "name": forms.TextInput({"dir": "auto", "class": "vTextField"}),
        }
        help_texts = {
            "color": "If it is too pale for links and buttons, they get a darker shade of it.",
            "support_email": "Everyone can see it, in the page's footer.",
        }

    def clean_name(self) -> str:
        """It goes into mail's headers, where a line break would stop all mail."""
        name = " ".join(self.cleaned_data["name"].split())
        if any(unicodedata.category(character) == "Cc" for character in name):
            raise forms.ValidationError("The name holds a control character.")
        return name

    def clean_color(self) -> str:
        return self.cleaned_data["color"].lower()


class LogoForm(forms.Form):
    file = forms.FileField(
        help_text=f"PNG, JPEG, WebP or HEIC, up to {limits.FILE_MEGABYTES} MB. Transparency is "
        "kept. It is shown on white, and a square one makes the best icon."
    )

    def clean_file(self) -> bytes:
        file = self.cleaned_data["file"]
        if file.size > limits.FILE_BYTES:
            raise forms.ValidationError(TOO_LARGE)
        connection.close()  # Back to the pool meanwhile.
        try:
            return encoding.encode(file.read(), as_logo=True).photo
        except Refusal as refusal:
            raise forms.ValidationError(refusal.detail) from None


@admin.register(Site)
class SiteAdmin(admin.ModelAdmin):
    menu_name = "Name and look"
    form = SiteForm
    # The logo has a page of its own, and going there would lose a name that was typed first.
    fields = ["logo_shown", "name", "color", "support_email"]
    readonly_fields = ["logo_shown"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        return redirect("admin:site_site_change", 1)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context |= {"title": self.menu_name, "subtitle": None}
        return super().render_change_form(request, context, *args, **kwargs)

    def get_urls(self) -> list[Any]:
        # The view checks the token itself, so that a stranger's upload is refused unread.
        logo = self.admin_site.admin_view(csrf_exempt(self.logo_view))
        return [path("logo/", logo, name="site_site_logo"), *super().get_urls()]

    @method_decorator(csrf_protect)
    def logo_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        form = LogoForm(request.POST or None, request.FILES or None)
        # The server cuts such a body off, so its file would only seem to be missing.
        if int(request.META.get("CONTENT_LENGTH") or 0) >= limits.BODY_BYTES:
            form.errors["file"] = form.error_class([TOO_LARGE])
        removes = "remove" in request.POST
        if removes or form.is_valid():
            site = Site(pk=1, logo=None if removes else form.cleaned_data["file"])
            site.save(update_fields=["logo"])
            self.log_change(request, Site.objects.get(), "Changed the logo.")
            self.message_user(request, f"The logo was {'removed' if removes else 'changed'}.")
            return redirect("admin:site_site_change", 1)
        context = {**self.admin_site.each_context(request), "title": "Logo", "form": form}
        return render(request, "admin/site/logo.html", context)

    @admin.display(description="logo")
    def logo_shown(self, site: Site) -> str:
        return format_html(
            '<img class="logo" src="{}" alt=""> <a href="{}">Change the logo</a>',
            brand.refreshed().logo_path,
            reverse("admin:site_site_logo"),
        )

"""Admin pages whose writes go through the services, and show their refusals."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.templatetags.admin_urls import add_preserved_filters
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import QuerySet
from django.forms import Form
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse

from aroundu.core import background
from aroundu.core.admin.selection import name_missing
from aroundu.core.errors import Conflict, Refusal
from aroundu.core.redis import RedisRefused, RedisUnavailable

ROWS_PER_ACTION = 200


def queue_task(task_name: str, args: list[Any], *, what: str, **options: Any) -> None:
    """Queue it for a worker, or refuse with the cause."""
    try:
        background.send(task_name, args, **options)
    except RedisUnavailable as error:
        cause = f"refused it. {error}" if isinstance(error, RedisRefused) else "does not answer."
        raise Conflict("not_queued", f"{what} was not queued, because Redis {cause}") from None


class ServiceAdmin(admin.ModelAdmin):
    change_form_template = "admin/extras/change_form.html"

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def buttons_for(self, request: HttpRequest, obj: Any) -> dict[str, str]:
        """The actions that suit this row as it is now, with their labels on its own page."""
        return {}

    def get_urls(self) -> list[URLPattern]:
        name = f"{self.opts.app_label}_{self.opts.model_name}_act"
        view = self.admin_site.admin_view(self.act_view)
        return [path("<int:pk>/act/<slug:action>/", view, name=name), *super().get_urls()]

    def url_of(self, page: str, *args: object) -> str:
        return reverse(f"admin:{self.opts.app_label}_{self.opts.model_name}_{page}", args=args)

    def act_view(self, request: HttpRequest, pk: int, action: str) -> HttpResponseBase:
        """One of the list's actions, on one row."""
        permitted = self.get_actions(request).get(action)
        if permitted is None:
            raise PermissionDenied
        row = self.get_queryset(request).filter(pk=pk)
        if not row.exists():
            name_missing(request, self.model, [str(pk)])
            return HttpResponseRedirect(self.url_of("changelist"))
        if request.method != "POST":
            # Logging in again comes back here.
            return HttpResponseRedirect(self.url_of("change", pk))
        back = self.url_of("changelist") if "to_list" in request.POST else self.url_of("change", pk)
        filters: Any = {"preserved_filters": self.get_preserved_filters(request), "opts": self.opts}
        # A row may not outlive its action.
        if (response := permitted[0](self, request, row)) is None and not row.exists():
            back = self.url_of("changelist")
        return response or HttpResponseRedirect(add_preserved_filters(filters, back))

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if obj := kwargs.get("obj"):
            permitted = self.get_actions(request)
            context["buttons"] = {
                self.url_of("act", obj.pk, action): label
                for action, label in self.buttons_for(request, obj).items()
                if action in permitted
            }
        return super().render_change_form(request, context, *args, **kwargs)

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """A refusal comes back as an error on the form, which keeps what was typed."""
        try:
            return super().changeform_view(request, *args, **kwargs)
        except Refusal as refusal:
            request.refusal = refusal  # type: ignore[attr-defined]
            return super().changeform_view(request, *args, **kwargs)

    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        form = super().get_form(request, *args, **kwargs)
        if refusal := getattr(request, "refusal", None):

            def clean(_: Any) -> None:
                raise ValidationError(refusal.detail)

            return type(form.__name__, (form,), {"clean": clean})
        return form

    def chosen(self, request: HttpRequest, queryset: QuerySet) -> list[Any]:
        """The selected rows, or none if they are too many for one request."""
        rows = list(queryset[: ROWS_PER_ACTION + 1])
        if len(rows) <= ROWS_PER_ACTION:
            return rows
        messages.error(request, f"Nothing was done: select at most {ROWS_PER_ACTION} at a time.")
        return []

    def confirmation(
        self,
        request: HttpRequest,
        rows: list[Any],
        *,
        action: str,
        verb: str,
        warning: str,
        form: Form | None = None,
    ) -> HttpResponse | None:
        """The page that asks, or None once it has been answered."""
        if not rows or ("confirmed" in request.POST and (form is None or form.is_valid())):
            return None
        context = {
            **self.admin_site.each_context(request),
            "title": f"{verb} {self._count(len(rows))}?",
            "opts": self.opts,
            "rows": rows,
            "action": action,
            "button": f"Yes, {verb.lower()} {self._count(len(rows))}",
            "warning": warning,
            "form": form,
        }
        return TemplateResponse(request, "admin/extras/confirm.html", context)

    def do_each(
        self, request: HttpRequest, rows: list[Any], do: Callable[[Any], object], *, done: str
    ) -> None:
        """Each in its own transaction, so that one refusal does not undo the rest."""
        count = 0
        for row in rows:
            try:
                do(row)
            except Refusal as refusal:
                messages.error(request, f"{row}: {refusal.detail}")
            else:
                self.log_change(request, row, f"{done}.")
                count += 1
        if count:
            messages.success(request, f"{done} {self._count(count)}.")

    def _count(self, count: int) -> str:
        return f"{count} {self.opts.verbose_name if count == 1 else self.opts.verbose_name_plural}"

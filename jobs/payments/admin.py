from typing import Any, cast

from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from aroundu.accounts.models import User
from aroundu.core.admin.actions import ServiceAdmin
from aroundu.core.admin.awaiting import Awaiting
from aroundu.core.admin.cells import badge, link, when
from aroundu.core.admin.lists import QuickAdmin
from aroundu.core.admin.read_only import RetryOnly
from aroundu.core.admin.site import is_id
from jobs import limits
from jobs.payments import incidents, settling, shapes, staff
from jobs.payments.models import Incident, IncidentKind, Payment
from jobs.payments.models.incident import OPEN

TONES = {"DUE": "warning", "PAID": "busy", "PAID_OUT": "good", "CHARGED_BACK": "bad"}
SUMS = [
    "price",
    "due",
    "paid",
    "tips",
    "refunded",
    "charged_back",
    "paid_out",
    "commission",
    "held",
]


class SplitForm(forms.Form):
    price = forms.DecimalField(
        min_value=0,
        max_digits=12,
        decimal_places=2,
        label="What the work is worth",
        help_text="The worker gets this, less the commission. The client gets the rest back.",
    )
    reason = forms.CharField(
        max_length=limits.REASON_LENGTH,
        required=False,
        help_text="For the verdict, if the job waits for one. Both parties may see it.",
        widget=forms.TextInput({"dir": "auto", "class": "vTextField"}),
    )


def _sum(name: str) -> Any:
    @admin.display(description=name.replace("_", " "))
    def shown(payment: Payment) -> str:
        return payment.label(getattr(payment, name))

    shown.__name__ = f"{name}_sum"
    return shown


@admin.register(Payment)
class PaymentAdmin(RetryOnly, ServiceAdmin, QuickAdmin):
    change_form_template = "admin/payments/payment.html"
    list_display = ["id", "its_job", "status", *map(_sum, ["price", "paid", "paid_out", "held"])]
    list_select_related = ["job"]
    search_fields = ["reference"]
    search_help_text = "A job's id, or Stripe's transfer group or charge."
    id_lookups = ("job", "client", "worker")
    actions = ["split", "check_now"]
    readonly_fields = [
        *("its_job", "payer", "payee", "status", "pay_by"),
        *map(_sum, SUMS),
        *("commission_percent", "reference"),
    ]
    fieldsets = [(None, {"fields": [*readonly_fields]})]

    def get_search_results(self, request: HttpRequest, queryset: QuerySet, term: str) -> Any:
        if is_id(term := term.strip()):
            return queryset.filter(job=term), False
        if term.startswith(("ch_", "py_")):
            return queryset.filter(entries__stripe_id=term, entries__kind="paid"), False
        return queryset.filter(reference=term) if term else queryset, False

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        payment = kwargs["obj"]
        context |= {
            "title": str(payment),
            "subtitle": None,
            "entries": [(e, payment.label(e.amount)) for e in payment.entries.order_by("pk")],
            "calls": [(e, payment.label(e.amount)) for e in payment.calls.order_by("-pk")[:100]],
            "incidents": payment.incidents.filter(OPEN),
        }
        return super().render_change_form(request, context, *args, **kwargs)

    def buttons_for(self, request: HttpRequest, obj: Payment) -> dict[str, str]:
        can_split = obj.held > 0 and (obj.is_final or obj.job.is_before_staff)
        return {**({"split": "Split"} if can_split else {}), "check_now": "Check with Stripe"}

    @admin.action(description="Split the selected payment", permissions=["change"])
    def split(self, request: HttpRequest, queryset: QuerySet) -> HttpResponse | None:
        rows = self.chosen(request, queryset)
        if len(rows) != 1:
            messages.error(request, "Nothing was done: split one payment at a time.")
            return None
        form = SplitForm(request.POST if "confirmed" in request.POST else None)
        warning = (
            f"The client has paid {rows[0].label(rows[0].covered)}. A job that waits for staff "
            "is completed, or cancelled if you enter 0. This cannot be undone."
        )

        def split_one(payment: Payment) -> None:
            user = cast(User, request.user)
            staff.split(payment=payment, staff=user, now=timezone.now(), **form.cleaned_data)

        asking = self.confirmation(
            request, rows, action="split", verb="Split", warning=warning, form=form
        )
        if asking is None:
            self.do_each(request, rows, split_one, done="Split")
        return asking

    @admin.action(description="Check selected payments with Stripe", permissions=["change"])
    def check_now(self, request: HttpRequest, queryset: QuerySet) -> None:
        rows = self.chosen(request, queryset)
        self.do_each(request, rows, lambda row: settling.queue([row]), done="Queued a check of")

    @admin.display(description="job")
    def its_job(self, payment: Payment) -> str:
        return link("jobs_job_change", payment.job_id, payment.job)

    @admin.display(description="client")
    def payer(self, payment: Payment) -> str:
        return link("accounts_user_change", payment.client_id, payment.client)

    @admin.display(description="worker")
    def payee(self, payment: Payment) -> str:
        return link("accounts_user_change", payment.worker_id, payment.worker)

    def status(self, payment: Payment) -> str:
        status = shapes.status_of(payment, timezone.now())
        return badge(status.replace("_", " ").capitalize(), TONES.get(status, "plain"))


class OpenFilter(admin.SimpleListFilter):
    title = parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("open", "Open"), ("closed", "Closed")]

    def queryset(self, request: HttpRequest, queryset: QuerySet) -> QuerySet:
        if self.value() == "closed":
            return queryset.exclude(OPEN)
        return queryset.filter(OPEN)

    def choices(self, changelist: Any) -> Any:
        _all, opened, closed = super().choices(changelist)
        return [{**opened, "selected": not closed["selected"]}, closed]


@admin.register(Incident)
class IncidentAdmin(RetryOnly, ServiceAdmin, QuickAdmin):
    list_display = ["id", "kind", "detail", "its_payment", "opened"]
    list_display_links = ["id", "kind"]
    list_filter = [OpenFilter]
    actions = ["handle"]
    readonly_fields = [
        *("kind", "detail", "what_to_do", "subject", "its_payment"),
        *("opened", "cleared_at", "handled_at"),
    ]
    fieldsets = [(None, {"fields": [*readonly_fields]})]

    def awaiting(self, request: HttpRequest) -> list[Awaiting]:
        incidents = Awaiting.among("Payment incidents", Incident.objects.filter(OPEN))
        return [incidents] if incidents.count or settings.PAYMENTS != "off" else []

    def buttons_for(self, request: HttpRequest, obj: Incident) -> dict[str, str]:
        return {} if obj.cleared_at or obj.handled_at else {"handle": "Mark as handled"}

    @admin.action(description="Mark selected incidents as handled", permissions=["change"])
    def handle(self, request: HttpRequest, queryset: QuerySet) -> HttpResponse | None:
        rows = self.chosen(request, queryset)
        warning = "Money that an incident has held is then refunded or paid out."
        asking = self.confirmation(request, rows, action="handle", verb="Close", warning=warning)
        if asking is None:
            now = timezone.now()
            self.do_each(
                request, rows, lambda row: staff.handle(incident=row, now=now), done="Closed"
            )
        return asking

    def what_to_do(self, incident: Incident) -> str:
        kind = IncidentKind(incident.kind)
        held = " Its payment's money waits meanwhile." if kind in incidents.HOLDING else ""
        return incidents.ADVICE[kind] + held

    @admin.display(description="payment")
    def its_payment(self, incident: Incident) -> str | None:
        pk = incident.payment_id
        return link("payments_payment_change", pk, f"Payment {pk}") if pk else None

    def opened(self, incident: Incident) -> str | None:
        return when(incident.opened_at)

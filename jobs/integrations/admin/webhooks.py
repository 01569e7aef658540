from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from aroundu.core.admin.actions import ServiceAdmin
from aroundu.core.admin.cells import badge, link, when
from aroundu.core.admin.lists import QuickAdmin
from aroundu.core.admin.read_only import RetryOnly
from jobs.integrations.events.types import type_of
from jobs.integrations.models import Delivery, DeliveryStatus, Webhook
from jobs.integrations.webhooks import deliveries, managing

_TONES = {DeliveryStatus.DELIVERED.value: "good", DeliveryStatus.FAILED.value: "bad"}


@admin.register(Webhook)
class WebhookAdmin(RetryOnly, ServiceAdmin, QuickAdmin):
    list_display = ["id", "url", "owner", "state", "its_deliveries"]
    list_select_related = ["client", "key"]
    search_fields = ["url", "client__email"]
    fields = ["url", "owner", "types", "state", "failing_since", "created_at", "its_deliveries"]
    actions = ["switch_off", "switch_on"]

    def buttons_for(self, request: HttpRequest, obj: Webhook) -> dict[str, str]:
        return {"switch_on": "Switch on"} if obj.off_because else {"switch_off": "Switch off"}

    @admin.action(description="Switch off", permissions=["change"])
    def switch_off(self, request: HttpRequest, queryset: QuerySet) -> None:
        chosen = self.chosen(request, queryset)
        self.do_each(request, chosen, managing.switch_off_for_staff, done="Switched off")

    @admin.action(description="Switch on", permissions=["change"])
    def switch_on(self, request: HttpRequest, queryset: QuerySet) -> None:
        chosen = self.chosen(request, queryset)
        self.do_each(request, chosen, managing.switch_on_for_staff, done="Switched on")

    def owner(self, webhook: Webhook) -> str:
        if webhook.client:
            return link("accounts_user_change", webhook.client_id, webhook.client)
        return link("integrations_apikey_change", webhook.key_id, f"Operator's key {webhook.key}")

    def types(self, webhook: Webhook) -> str:
        return ", ".join(map(type_of, webhook.actions)) or "All"

    def state(self, webhook: Webhook) -> str:
        if webhook.off_because:
            return badge(webhook.get_off_because_display())
        return badge("Failing", "warning") if webhook.failing_since else badge("On", "good")

    @admin.display(description="Deliveries")
    def its_deliveries(self, webhook: Webhook) -> str:
        page = reverse("admin:integrations_delivery_changelist", query={"webhook_id": webhook.pk})
        return format_html('<a href="{}">Show</a>', page)


@admin.register(Delivery)
class DeliveryAdmin(RetryOnly, ServiceAdmin, QuickAdmin):
    list_display = ["id", "sent_to", "type", "state", "attempts", "last_attempt", "outcome"]
    list_filter = ["status"]
    id_lookups = ("webhook_id",)
    fields = ["sent_to", "type", "state", "attempts", "last_attempt", "outcome"]
    fields += ["event_id", "created_at"]
    actions = ["send_again"]

    def buttons_for(self, request: HttpRequest, obj: Delivery) -> dict[str, str]:
        return {"send_again": "Send again"}

    @admin.action(description="Send again", permissions=["change"])
    def send_again(self, request: HttpRequest, queryset: QuerySet) -> None:
        self.do_each(request, self.chosen(request, queryset), deliveries.send_again, done="Queued")

    def sent_to(self, delivery: Delivery) -> str:
        pk = delivery.webhook_id
        return link("integrations_webhook_change", pk, f"Webhook {pk}")

    def type(self, delivery: Delivery) -> str:
        return type_of(delivery.action)

    def state(self, delivery: Delivery) -> str:
        return badge(delivery.get_status_display(), _TONES.get(delivery.status, "busy"))

    def last_attempt(self, delivery: Delivery) -> str | None:
        return when(delivery.last_attempt_at)

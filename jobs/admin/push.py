from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from aroundu.accounts import email_addresses
from aroundu.core.admin.cells import link, users_text, when
from aroundu.core.admin.lists import QuickAdmin
from aroundu.core.admin.read_only import ReadOnly
from jobs.models import PushSubscription
from jobs.notifications.webpush import subscriptions


@admin.register(PushSubscription)
class PushSubscriptionAdmin(ReadOnly, QuickAdmin):
    """Its endpoint and keys are secrets, so they are not shown."""

    list_display = ["id", "whose", "service", "subscribed"]
    list_select_related = ["user"]
    fields = ["whose", "service", "subscribed"]
    search_fields = ["user__email"]
    search_help_text = "A user's whole email address."

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet, search_term: str
    ) -> tuple[QuerySet, bool]:
        email = email_addresses.stored(search_term.strip())
        return queryset.filter(user__email=email) if email else queryset, False

    @admin.display(description="user")
    def whose(self, subscription: PushSubscription) -> str:
        return link("accounts_user_change", subscription.user_id, subscription.user)

    def service(self, subscription: PushSubscription) -> str:
        return users_text(subscriptions.service_of(subscription))

    def subscribed(self, subscription: PushSubscription) -> str | None:
        return when(subscription.subscribed_at)

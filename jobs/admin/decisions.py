"""The record of every takedown, refusal and suspension."""

from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.html import format_html

from aroundu.accounts import email_addresses
from aroundu.accounts.models import User
from aroundu.core.admin.actions import ServiceAdmin
from aroundu.core.admin.cells import badge, link, users_text, when
from aroundu.core.admin.lists import QuickAdmin
from aroundu.core.admin.read_only import RetryOnly
from aroundu.core.admin.site import is_id
from aroundu.photos.cells import thumbnails
from jobs.admin import queue_page
from jobs.models import Decision, DecisionKind
from jobs.moderation import decisions
from jobs.trust.queue.things import Thing


@admin.register(Decision)
class DecisionAdmin(RetryOnly, ServiceAdmin, QuickAdmin):
    list_display = ["id", "state", "about", "whose", "ground", "excerpt", "decider", "decided"]
    list_select_related = ()
    id_lookups = ("subject",)
    search_fields = ["id"]
    search_help_text = (
        "The id of a decision or of what it is about, "
        "or the email address of its subject or of the staff who made it."
    )
    actions = ["undo"]

    def get_queryset(self, request: HttpRequest) -> QuerySet:
        return Decision.objects.made().prefetch_related("subject", "decided_by").order_by("-id")

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return [
            *("state", "about", "whose", "ground", "why", "decider", "decided", "mailed"),
            *(["text"] if obj and (obj.quote or obj.photos) else []),
            *(["appeal", "answer"] if obj and obj.appealed_at else []),
            *(["undone"] if obj and obj.undone_at else []),
        ]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet, search_term: str
    ) -> tuple[QuerySet, bool]:
        if not (term := search_term.strip().removeprefix("#")):
            return queryset, False
        if is_id(term):
            # Naming every kind lets it use the index.
            of_target = Q(kind__in=DecisionKind.values, target_id=term)
            return queryset.filter(Q(pk=term) | of_target), False
        user = User.objects.filter(email=email_addresses.stored(term)).first()
        theirs = queryset.filter(Q(subject=user) | Q(decided_by=user))
        return theirs if user else queryset.none(), False

    def buttons_for(self, request: HttpRequest, obj: Decision) -> dict[str, str]:
        return {} if obj.undone_at else {"undo": "Undo"}

    @admin.action(description="Undo selected decisions", permissions=["view"])
    def undo(self, request: HttpRequest, queryset: QuerySet) -> HttpResponse | None:
        """It takes the permission that making the decision took, which `decisions` checks."""
        staff: Any = request.user

        def undo_one(decision: Decision) -> None:
            decisions.undo(decision_id=decision.pk, staff=staff, now=timezone.now())

        rows = self.chosen(request, queryset)
        warning = "What was taken down comes back, a suspension ends, and each subject is told."
        if page := self.confirmation(request, rows, action="undo", verb="Undo", warning=warning):
            return page
        self.do_each(request, rows, undo_one, done="Undid")
        return None

    def state(self, decision: Decision) -> str:
        if decision.has_open_appeal:
            return badge("Appealed", "warning")
        return badge("Undone") if decision.undone_at else badge("In force", "bad")

    def about(self, decision: Decision) -> str:
        name = f"{decision.get_kind_display()} {decision.target_id}"
        return format_html('<a href="{}">{}</a>', queue_page.url_of(Thing.of(decision)), name)

    @admin.display(description="subject")
    def whose(self, decision: Decision) -> str:
        return link("accounts_user_change", decision.subject_id, decision.subject)

    @admin.display(description="reason")
    def excerpt(self, decision: Decision) -> str:
        return users_text(decision.sentence, most=60)

    @admin.display(description="reason")
    def why(self, decision: Decision) -> str:
        return users_text(decision.sentence)

    @admin.display(description="decided by")
    def decider(self, decision: Decision) -> str | None:
        return decision.decided_by.email if decision.decided_by else None

    def decided(self, decision: Decision) -> str | None:
        return when(decision.created_at)

    def mailed(self, decision: Decision) -> str:
        return when(decision.mailed_at) or "No"

    @admin.display(description="what was taken down")
    def text(self, decision: Decision) -> str:
        return format_html("{}{}", users_text(decision.quote), thumbnails(decision.photos))

    def appeal(self, decision: Decision) -> str:
        return format_html("{}{}", when(decision.appealed_at), users_text(decision.appeal_text))

    def answer(self, decision: Decision) -> str:
        if not decision.appeal_outcome:
            url = queue_page.url_of(Thing.of(decision))
            return format_html('<a href="{}">Answer it in the queue</a>', url)
        return format_html(
            "{} by {}, {}{}",
            decision.get_appeal_outcome_display(),
            decision.appeal_decided_by or "staff",
            when(decision.appeal_decided_at) or "",
            users_text(decision.appeal_answer),
        )

    def undone(self, decision: Decision) -> str:
        return format_html("By {}, {}", decision.undone_by or "staff", when(decision.undone_at))

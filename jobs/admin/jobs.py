from typing import Any, cast

from django.contrib import admin, messages
from django.db.models import F, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html

from aroundu.accounts import email_addresses
from aroundu.accounts.models import User
from aroundu.core import money
from aroundu.core.admin.actions import ServiceAdmin
from aroundu.core.admin.cells import badge, link, users_text, when
from aroundu.core.admin.lists import QuickAdmin
from aroundu.core.admin.site import is_id
from aroundu.core.postgres import sql
from aroundu.photos.cells import thumbnails
from jobs.admin import conversations
from jobs.admin.deciding import deciding, latest_on, undoing
from jobs.admin.job_form import DESTINATION, LOCATION, JobForm
from jobs.hiring import locations, rules
from jobs.models import NOT_HISTORY, Case, DecisionKind, Job, JobStatus, Moderation, Proposal
from jobs.posting import posts
from jobs.words import index

WORD_MATCHES = 1000
ROWS_SHOWN = 100
# OFFSET 0 keeps the plan on the word index. Walking the ids instead is slow for a rare word.
_WITH_WORDS = f"""
    SELECT job_id FROM (
        SELECT job_id FROM feed_texts WHERE {index.KEYS} @@ ANY (%(questions)s::tsquery[])
        ORDER BY job_id + 0 DESC OFFSET 0
    ) named
    WHERE words_of(%(text)s) <> '{{}}'
      AND (SELECT words @> words_of(%(text)s) FROM feed_jobs WHERE job_id = named.job_id)
    LIMIT {WORD_MATCHES}
"""
BADGES: dict[str, tuple[str, str]] = {
    JobStatus.OPEN_FOR_BIDS: ("Open", "good"),
    JobStatus.BID_SELECTED_AWAITING_HANDSHAKE: ("Awaiting handshake", "warning"),
    JobStatus.READY_TO_START: ("Ready to start", "busy"),
    JobStatus.IN_PROGRESS: ("In progress", "busy"),
    JobStatus.COMPLETED: ("Completed", "plain"),
    JobStatus.CANCELLED: ("Cancelled", "plain"),
    JobStatus.EXPIRED: ("Expired", "plain"),
}
_decision_on = latest_on(DecisionKind.JOB)


def hires_shown(request: HttpRequest, job: Job) -> dict[str, Any]:
    """For `hires.html`. Disputes are shown only to those who may see their queue."""
    changes = Proposal.objects.filter(hire__job=job).select_related("hire")
    shown: dict[str, Any] = {
        "hires": job.hires.select_related("worker").order_by("-id")[:ROWS_SHOWN],
        "changes": changes.order_by("-id")[:ROWS_SHOWN],
    }
    if any(request.user.has_perm(f"jobs.{verb}_dispute") for verb in ("view", "change")):
        cases = Case.objects.filter(hire__job=job).select_related("decided_by")
        shown["cases"] = cases.order_by("-id")[:ROWS_SHOWN]
    return shown


class StatusFilter(admin.SimpleListFilter):
    title = parameter_name = "status"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(status, label) for status, (label, _) in BADGES.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet) -> QuerySet:
        return queryset.filter(status=self.value()) if self.value() else queryset


@admin.register(Job)
class JobAdmin(ServiceAdmin, QuickAdmin):
    form = JobForm
    change_form_template = "admin/jobs/job/change_form.html"
    list_display = ["id", "title", "state", "price", "live_bids", "poster", "posted"]
    list_display_links = ["id", "title"]
    # Fetched for the page's rows alone. A join can tempt the planner away from the ids' order.
    list_select_related = []
    list_filter = [StatusFilter, "visibility"]
    id_lookups = ("client", "hire__worker")
    search_fields = ["title"]
    search_help_text = (
        "A job's id, its client's or worker's email address, or words of a job in the feed."
    )
    actions = [
        deciding(
            "cancel",
            DecisionKind.JOB,
            verb="Take down",
            done="Took down",
            label="Take down and cancel selected jobs",
        ),
        undoing("restore", _decision_on, done="Restored", label="Restore or release selected jobs"),
    ]
    readonly_fields = [
        "state",
        "poster",
        "hired",
        "created_at",
        "due",
        "starts_at",
        "privacy",
        "pictures",
    ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        # A form sent just after the job closed goes on to the service, which says so.
        may_be_open = (
            obj is None
            or (obj.status == rules.OPEN and not obj.moderation)
            or request.method == "POST"
        )
        return may_be_open and super().has_change_permission(request, obj)

    def get_queryset(self, request: HttpRequest) -> QuerySet:
        return super().get_queryset(request).prefetch_related("client", "hire")

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        editing = self.has_change_permission(request, obj)
        terms = ["price_amount", "hours", "skill_names"] if editing else ["price", "skill_list"]
        words = ["withheld_words"] if obj and obj.moderation else ["title", "description"]
        place = ["attached_place"] if obj and obj.place else []
        return [
            (None, {"fields": ["state", "poster", "hired", "created_at", "starts_at", "due"]}),
            ("Terms", {"fields": [*words, "pictures", "urgency", *terms]}),
            (
                "Location",
                {"fields": [*(LOCATION if editing else ["place_text"]), *place, "privacy"]},
            ),
            ("Destination", {"fields": DESTINATION if editing else ["destination_text"]}),
        ]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return [
            *self.readonly_fields,
            "price",
            "skill_list",
            "place_text",
            "destination_text",
            "attached_place",
            "withheld_words",
        ]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet, search_term: str
    ) -> tuple[QuerySet, bool]:
        term = search_term.strip()
        if not term:
            return queryset, False
        if is_id(term.removeprefix("#")):
            return queryset.filter(pk=term.removeprefix("#")), False
        if "@" in term and (
            user := User.objects.filter(email=email_addresses.stored(term)).first()
        ):
            # A list, as a subquery under OR would keep PostgreSQL from using either index.
            worked_on = list(user.hires.filter(job__hire=F("pk")).values_list("job", flat=True))
            return queryset.filter(Q(client=user) | Q(pk__in=worked_on)), False
        values = {"text": term, "questions": index.questions(None, whole_words=term, box=None)}
        ids = [job_id for (job_id,) in sql.planned(_WITH_WORDS, values)]
        if len(ids) == WORD_MATCHES and request.method == "GET":
            messages.info(request, f"These are the newest {WORD_MATCHES:,} matches. Add a word.")
        return queryset.filter(pk__in=ids), False

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        job = kwargs["obj"]
        history = job.events.exclude(action__in=NOT_HISTORY)
        context |= {
            "title": f"Job {job.pk}",
            "rows_shown": ROWS_SHOWN,
            "invitations": job.invitations.select_related("worker").order_by("-id"),
            "bids": job.bids.select_related("worker").order_by("-id")[:ROWS_SHOWN],
            "may_read": conversations.may_read(request, job.pk),
            "readings": conversations.readings_of(job),
            **hires_shown(request, job),
            "events": history.select_related("actor", "worker").order_by("-id")[:ROWS_SHOWN],
        }
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Job, form: Any, change: bool) -> None:
        staff = cast(User, request.user)
        posts.staff_edit(job_id=obj.pk, staff=staff, changes=form.changes(), now=timezone.now())

    def buttons_for(self, request: HttpRequest, obj: Job) -> dict[str, str]:
        if obj.moderation == Moderation.HELD:
            return {"restore": "Release", "cancel": "Refuse"}
        return {"restore": "Restore"} if obj.moderation else {"cancel": "Take down"}

    @admin.display(description="status")
    def state(self, job: Job) -> str:
        status = badge(*BADGES[job.status])
        if job.moderation:
            status = format_html("{} {}", status, badge(job.get_moderation_display(), "bad"))
        elif job.is_private:
            status = format_html("{} {}", status, badge("Private"))
        if job.is_before_staff:
            why = "Disputed" if job.is_disputed else "Stalled"
            return format_html("{} {}", status, link("jobs_dispute_change", job.pk, why))
        return status

    def price(self, job: Job) -> str:
        if job.open_to_offers:
            asked = f"Open to offers in {job.price_currency}"
        else:
            asked = money.label(job.price_amount, job.price_currency)
        return f"{asked}, for {float(job.hours):g} h" if job.hours else asked

    @admin.display(description="bids")
    def live_bids(self, job: Job) -> int:
        return job.bid_count

    @admin.display(description="client")
    def poster(self, job: Job) -> str:
        return link("accounts_user_change", job.client_id, job.client)

    @admin.display(description="worker")
    def hired(self, job: Job) -> str:
        if (hire := job.hire) is None:
            return self.get_empty_value_display()
        amount, currency = hire.agreed_amount, hire.currency
        agreed = f", at {money.as_shown(amount, currency):,} {currency}" if amount else ""
        return link("accounts_user_change", hire.worker_id, f"{hire.worker}{agreed}")

    def posted(self, job: Job) -> str | None:
        return when(job.created_at)

    @admin.display(description="deadline")
    def due(self, job: Job) -> str:
        return when(job.deadline) or self.get_empty_value_display()

    @admin.display(description="skills")
    def skill_list(self, job: Job) -> str:
        return ", ".join(sorted(map(str, job.skills.all()))) or self.get_empty_value_display()

    @admin.display(description="address")
    def place_text(self, job: Job) -> str:
        return ", ".join(filter(None, [job.location.address, str(job.location)]))

    @admin.display(description="address")
    def destination_text(self, job: Job) -> str:
        if (end := job.destination) is None:
            return self.get_empty_value_display()
        return ", ".join(filter(None, [end.address, str(end)]))

    @admin.display(description="place")
    def attached_place(self, job: Any) -> str:
        lookups = reverse("admin:enrichment_lookup_changelist")
        html = '<bdi>{}</bdi> (<a href="{}?interests__request={}">its lookup</a>)'
        return format_html(html, job.place["name"], lookups, job.place_request_id)

    @admin.display(description="photos")
    def pictures(self, job: Job) -> str:
        decision = _decision_on(job) if job.moderation else None
        return thumbnails((decision or job).photos) or self.get_empty_value_display()

    @admin.display(description="text")
    def withheld_words(self, job: Job) -> str:
        decision = _decision_on(job)
        return users_text(decision.quote if decision else "")

    @admin.display(description="workers see")
    def privacy(self, job: Job) -> str:
        if not job.hide_exact_location:
            return "The exact position"
        return "A point nearby ({:.5f}, {:.5f})".format(*locations.LOCATION.public_point(job))

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from aroundu.accounts import email_addresses
from aroundu.accounts.models import User
from aroundu.core.admin.actions import ServiceAdmin
from aroundu.core.admin.cells import badge, link, users_text, when
from aroundu.core.admin.lists import QuickAdmin
from aroundu.core.admin.read_only import RetryOnly
from aroundu.core.admin.site import is_id
from jobs.admin.deciding import deciding, undoing
from jobs.models import Decision, DecisionKind, Review
from jobs.moderation import decisions


def _takedown(review: Review) -> Decision | None:
    return decisions.in_force_on(DecisionKind.REVIEW, review.pk) if review.is_taken_down else None


@admin.register(Review)
class ReviewAdmin(RetryOnly, ServiceAdmin, QuickAdmin):
    list_display = ["id", "state", "rating", "excerpt", "by", "about", "of_job", "written"]
    list_select_related = ()
    fields = ["state", "rating", "says", "by", "about", "of_job", "written"]
    search_fields = ["text"]
    search_help_text = "A job's id, or the email address of an author or of someone reviewed."
    actions = [
        deciding(
            "take_down",
            DecisionKind.REVIEW,
            verb="Take down",
            done="Took down",
            label="Take down selected reviews",
        ),
        undoing("restore", _takedown, done="Restored", label="Restore selected reviews"),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet:
        return super().get_queryset(request).prefetch_related("author", "subject")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet, search_term: str
    ) -> tuple[QuerySet, bool]:
        if not (term := search_term.strip().removeprefix("#")):
            return queryset, False
        if is_id(term):
            return queryset.filter(job=term), False
        user = User.objects.filter(email=email_addresses.stored(term)).first()
        return queryset.filter(Q(author=user) | Q(subject=user)) if user else queryset.none(), False

    def buttons_for(self, request: HttpRequest, obj: Review) -> dict[str, str]:
        return {"restore": "Restore"} if obj.is_taken_down else {"take_down": "Take down"}

    def state(self, review: Review) -> str:
        if review.is_taken_down:
            return badge("Taken down", "bad")
        is_out = review.is_published or review.publish_by <= timezone.now()
        return badge("Published", "good") if is_out else badge("Waiting", "busy")

    @admin.display(description="text")
    def excerpt(self, review: Review) -> str:
        return users_text(review.text, most=60)

    @admin.display(description="text")
    def says(self, review: Review) -> str:
        return users_text(review.text)

    def by(self, review: Review) -> str:
        return link("accounts_user_change", review.author_id, review.author)

    def about(self, review: Review) -> str:
        return link("accounts_user_change", review.subject_id, review.subject)

    @admin.display(description="job")
    def of_job(self, review: Review) -> str:
        return link("jobs_job_change", review.job_id, review.job_id)

    def written(self, review: Review) -> str | None:
        return when(review.created_at)

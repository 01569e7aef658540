"""Staff read users' messages with a permission of their own, and their colleagues see that."""

from typing import Any, cast

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from aroundu.accounts import email_addresses
from aroundu.accounts.models import User
from aroundu.core.admin.cells import link, when
from aroundu.core.admin.lists import QuickAdmin
from aroundu.core.admin.read_only import Undeletable
from aroundu.core.admin.site import is_id
from jobs.models import Bid, ConversationReading, Job, Message

MESSAGES_SHOWN = 1000
READINGS_SHOWN = 20


def may_read(request: HttpRequest, job_id: int) -> bool:
    """Not of their own dealings, where they would see rivals' words and what a block withholds."""
    staff = cast(User, request.user)
    return staff.has_perm("jobs.read_conversations") and not (
        Job.objects.filter(pk=job_id, client=staff).exists()
        or Bid.objects.filter(job=job_id, worker=staff).exists()
    )


def open_for(request: HttpRequest, job_id: int, shown: str) -> bool:
    """Whether a page may show messages of this job. If so, it is logged that it did."""
    if is_allowed := may_read(request, job_id):
        reader = cast(User, request.user)
        ConversationReading.objects.create(job_id=job_id, reader=reader, shown=shown)
    return is_allowed


def conversation(request: HttpRequest, job: Job, worker_id: int) -> dict[str, Any]:
    """For `conversation.html`: what the client and one worker wrote to each other."""
    if not open_for(request, job.pk, f"The conversation with user {worker_id}"):
        return {"conversation_is_shut": True}
    bids = list(job.bids.filter(worker=worker_id).order_by("-id"))
    return {
        "client_id": job.client_id,
        "bids_with_words": [bid for bid in bids if bid.message],
        "messages_shown": MESSAGES_SHOWN,
        "exchanged": Message.objects.filter(bid__in=bids).order_by("-id")[:MESSAGES_SHOWN],
    }


def readings_of(job: Job) -> QuerySet[ConversationReading]:
    readings = ConversationReading.objects.filter(job_id=job.pk).select_related("reader")
    return readings.order_by("-id")[:READINGS_SHOWN]


@admin.register(ConversationReading)
class ReadingAdmin(Undeletable, QuickAdmin):
    menu_name = "Conversations read"
    list_display = ["read", "by", "job", "shown"]
    fields = ["read", "by", "job", "shown"]
    list_display_links = None
    list_select_related = ["reader"]
    search_fields = ["job_id"]
    search_help_text = "A job's id, or the whole email address of a member of staff."

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Whoever reads, or looks after jobs, sees who has read."""
        codenames = ("read_conversations", "view_job", "change_job")
        return any(request.user.has_perm(f"jobs.{codename}") for codename in codenames)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet, search_term: str
    ) -> tuple[QuerySet, bool]:
        if is_id(term := search_term.strip()):
            return queryset.filter(job_id=term), False
        by_reader = queryset.filter(reader__email=email_addresses.stored(term))
        return by_reader if term else queryset, False

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.conversation_view)
        return [path("bid/<int:bid_id>/", view, name="jobs_conversation"), *super().get_urls()]

    def conversation_view(self, request: HttpRequest, bid_id: int) -> HttpResponse:
        if not request.user.has_perm("jobs.read_conversations"):
            raise PermissionDenied
        bid = get_object_or_404(Bid.objects.select_related("job__client", "worker"), pk=bid_id)
        context = {
            **self.admin_site.each_context(request),
            **conversation(request, bid.job, bid.worker_id),
            "title": f"A conversation of job {bid.job_id}",
            "bid": bid,
        }
        return TemplateResponse(request, "admin/jobs/job/conversation_page.html", context)

    @admin.display(description="when")
    def read(self, reading: ConversationReading) -> str | None:
        return when(reading.read_at)

    @admin.display(description="read by")
    def by(self, reading: ConversationReading) -> str:
        return link("accounts_user_change", reading.reader_id, reading.reader)

    def job(self, reading: ConversationReading) -> str:
        return link("jobs_job_change", reading.job_id, f"Job {reading.job_id}")

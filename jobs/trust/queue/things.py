"""One thing in the queue, with all that staff need in order to decide on it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from django.db.models import QuerySet

from aroundu.accounts.models import User
from aroundu.core import money
from jobs.models import Decision, DecisionKind, Job, Message, Report, ReportKind
from jobs.models.decision import REWRITABLE
from jobs.moderation import screening
from jobs.trust.safety import content

REPORTS_SHOWN = 50
PAST_SHOWN = 10
MESSAGES_SHOWN = 10

# The first takes the thing down.
DECISION_KINDS: dict[str, list[DecisionKind]] = {
    ReportKind.JOB: [DecisionKind.JOB],
    ReportKind.USER: [DecisionKind.PROFILE, DecisionKind.ACCOUNT],
    ReportKind.BID: [DecisionKind.BID],
    ReportKind.MESSAGE: [DecisionKind.MESSAGE],
    ReportKind.REVIEW: [DecisionKind.REVIEW],
    ReportKind.PHOTO: [DecisionKind.PHOTO],
}


@dataclass
class Thing:
    """Each part is read once, when it is first wanted."""

    kind: str
    target_id: int

    @classmethod
    def of(cls, decision: Decision) -> Self:
        [kind] = [kind for kind, kinds in DECISION_KINDS.items() if decision.kind in kinds]
        return cls(kind, decision.target_id)

    def __str__(self) -> str:
        return f"{ReportKind(self.kind).label} {self.target_id}"

    @property
    def reports(self) -> QuerySet[Report]:
        return Report.objects.filter(kind=self.kind, target_id=self.target_id)

    @cached_property
    def open_reports(self) -> list[Report]:
        waiting = self.reports.filter(closed_at=None).order_by("-pk")
        return list(waiting.select_related("reporter")[:REPORTS_SHOWN])

    @cached_property
    def open_count(self) -> int:
        shown = len(self.open_reports)
        return shown if shown < REPORTS_SHOWN else self.reports.filter(closed_at=None).count()

    @cached_property
    def closed_reports(self) -> list[Report]:
        closed = self.reports.filter(closed_at__isnull=False).order_by("-closed_at")
        return list(closed.select_related("reporter", "closed_by")[:PAST_SHOWN])

    @cached_property
    def decisions(self) -> list[Decision]:
        """Newest first, with its hold."""
        own = Decision.objects.filter(kind__in=DECISION_KINDS[self.kind], target_id=self.target_id)
        return list(own.select_related("decided_by").order_by("-pk"))

    @property
    def hold(self) -> Decision | None:
        return next((each for each in self.decisions if each.is_hold), None)

    @property
    def removal(self) -> Decision | None:
        """The takedown or hold that now has its text, unless that can be written afresh."""
        in_force = (each for each in self.decisions if not each.undone_at)
        return None if DECISION_KINDS[self.kind][0] in REWRITABLE else next(in_force, None)

    @cached_property
    def now(self) -> content.Content | None:
        return content.of(self.kind, self.target_id)

    @cached_property
    def author(self) -> User | None:
        known = [
            *(each.accused_id for each in self.open_reports + self.closed_reports),
            *(each.subject_id for each in self.decisions),
            self.now and self.now.accused_id,
        ]
        return User.objects.filter(pk__in=[pk for pk in known if pk]).first()

    @property
    def is_known(self) -> bool:
        """Staff may read a thing here only because someone reported it, or it was decided on."""
        return bool(self.open_reports or self.decisions or self.closed_reports)

    @property
    def is_waiting(self) -> bool:
        appeals = (each.has_open_appeal for each in self.decisions)
        return bool(self.open_reports or self.hold or any(appeals))

    @property
    def decided(self) -> str:
        """It changes whenever staff decide anything here, and a new report leaves it alone."""
        last_closed = self.closed_reports[0].pk if self.closed_reports else 0
        decisions = [
            f"{each.pk}.{each.is_hold:d}.{bool(each.undone_at):d}.{each.appeal_outcome}"
            for each in self.decisions
        ]
        return " ".join([str(last_closed), *decisions])

    def copies(self, also: Report | None = None) -> list[Report]:
        """One report for each way that the thing read when it was reported, newest first."""
        reports = [*filter(None, [also]), *(self.open_reports or self.closed_reports)]
        distinct = {(each.quote, str(each.photo_ids)): each for each in reports if each.accused_id}
        return list(distinct.values())

    def rest_of_job(self) -> str:
        """What else its client wrote, which neither a copy nor a decision quotes."""
        only = Job.objects.filter(pk=self.target_id).select_related("location", "destination")
        job = self.kind == ReportKind.JOB and only.first()
        if not job:
            return ""
        skills = job.skills.values_list("name", flat=True) if self.removal else ()
        price = money.label(job.price_amount, job.price_currency)
        parts = {
            "Price": "Open to offers" if job.open_to_offers else price,
            "Skills": ", ".join(skills),
            "Places": ", ".join(filter(None, screening.places_of(job))),
            "Reason for cancelling": job.cancel_reason,
        }
        return "\n".join(f"{label}: {text}" for label, text in parts.items() if text)

    def authors_other_accounts(self) -> list[User]:
        if not (self.author and self.author.inbox_digest):
            return []
        same_inbox = User.objects.filter(inbox_digest=self.author.inbox_digest, deleted_at=None)
        return list(same_inbox.exclude(pk=self.author.pk)[:PAST_SHOWN])

    def earlier_messages(self) -> list[Message]:
        if self.kind != ReportKind.MESSAGE:
            return []
        bid = Message.objects.filter(pk=self.target_id).values("bid")
        earlier = Message.objects.filter(bid__in=bid, pk__lt=self.target_id).order_by("-pk")
        return list(earlier.select_related("sender")[:MESSAGES_SHOWN])[::-1]

    def authors_decisions(self) -> list[Decision]:
        theirs = Decision.objects.made().filter(subject=self.author)
        others = theirs.exclude(pk__in=[each.pk for each in self.decisions])
        return list(others.order_by("-pk")[:PAST_SHOWN]) if self.author else []

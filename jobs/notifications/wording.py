"""What each kind of notification says, and where it leads. Mail, push and the page all use it."""

from typing import Any, NamedTuple

from django_stubs_ext import StrOrPromise

from aroundu.core import mail
from aroundu.core.languages import t, t_lazy
from jobs.models import NotificationKind as Kind

# No notification is stored for a message, but mail and push tell of one in the same way.
MESSAGE = "MESSAGE"


class Wording(NamedTuple):
    title: StrOrPromise
    route: str = "jobs/{jobId}"  # The page's screen.
    of_job: bool = True  # Whether the job's title is its detail.
    is_mailed: bool = True  # False for one that has a mail of its own.


class Description(NamedTuple):
    title: str
    detail: str
    link: str


_DECISION: dict[str, Any] = {"route": "decisions", "of_job": False, "is_mailed": False}

WORDINGS: dict[str, Wording] = {
    MESSAGE: Wording(t_lazy("You have a new message")),
    Kind.JOB_NEARBY: Wording(t_lazy("New job near you")),
    Kind.JOB_INVITATION: Wording(t_lazy("You are invited to bid")),
    Kind.PAYMENT_DUE: Wording(t_lazy("A payment is due")),
    Kind.JOB_PAID: Wording(t_lazy("The payment has come in")),
    Kind.TIP_RECEIVED: Wording(t_lazy("You have a tip")),
    Kind.PAYMENT_REFUNDED: Wording(t_lazy("Money is on its way back to your card")),
    Kind.PAID_OUT: Wording(t_lazy("Your pay is on its way")),
    Kind.PAYOUT_FAILED: Wording(
        t_lazy("Your pay cannot reach you: check your details"), route="payments"
    ),
    Kind.BID_PLACED: Wording(t_lazy("New bid on your job")),
    Kind.BID_UPDATED: Wording(t_lazy("A bid was changed")),
    Kind.BID_WITHDRAWN: Wording(t_lazy("A bid was withdrawn")),
    Kind.BID_ACCEPTED: Wording(t_lazy("Your bid was accepted")),
    Kind.BID_REJECTED: Wording(t_lazy("Your bid was not chosen")),
    Kind.JOB_CONFIRMED: Wording(t_lazy("The worker confirmed")),
    Kind.JOB_DECLINED: Wording(t_lazy("The worker declined")),
    Kind.HANDSHAKE_TIMED_OUT: Wording(t_lazy("The time to confirm ran out")),
    Kind.JOB_STARTED: Wording(t_lazy("Work has started")),
    Kind.JOB_COMPLETED: Wording(t_lazy("The job is complete")),
    Kind.JOB_CANCELLED: Wording(t_lazy("The job was cancelled")),
    Kind.JOB_REOPENED: Wording(t_lazy("The job is open again")),
    Kind.WEBHOOK_DISABLED: Wording(
        t_lazy("Your webhook failed, and was switched off"), is_mailed=False
    ),
    Kind.JOB_EXPIRED: Wording(t_lazy("The job expired")),
    Kind.BID_UNACCEPTED: Wording(t_lazy("The client took their acceptance back")),
    Kind.JOB_CHANGED: Wording(t_lazy("A job that you bid on was changed")),
    Kind.JOB_FINISHED: Wording(t_lazy("The worker has finished")),
    Kind.JOB_DISPUTED: Wording(t_lazy("The job is disputed, and staff will settle it")),
    Kind.JOB_REMINDER: Wording(t_lazy("Is this job still going on?")),
    Kind.JOB_STALLED: Wording(t_lazy("The job has stalled, and staff will look at it")),
    Kind.REVIEW_RECEIVED: Wording(t_lazy("You have a review")),
    Kind.WORKER_LEFT: Wording(t_lazy("The worker left, so the job is open again")),
    Kind.CHANGE_PROPOSED: Wording(t_lazy("A new price or start waits for your answer")),
    Kind.CHANGE_ACCEPTED: Wording(t_lazy("Your change was accepted")),
    Kind.CHANGE_DECLINED: Wording(t_lazy("Your change was declined")),
    Kind.CHANGE_WITHDRAWN: Wording(t_lazy("A change was withdrawn")),
    Kind.NO_SHOW_REPORTED: Wording(t_lazy("You were reported as a no-show, which you can contest")),
    Kind.NO_SHOW_CONTESTED: Wording(t_lazy("The no-show that you reported is contested")),
    Kind.NO_SHOW_DECIDED: Wording(t_lazy("Staff have decided on the no-show")),
    Kind.JOB_REMOVED: Wording(t_lazy("Staff took down a job that you bid on")),
    Kind.JOB_RELEASED: Wording(t_lazy("Staff have reviewed and approved your job")),
    Kind.DECISION_MADE: Wording(t_lazy("Staff have made a decision about you"), **_DECISION),
    Kind.DECISION_UNDONE: Wording(t_lazy("Staff have undone their decision"), **_DECISION),
    Kind.APPEAL_REJECTED: Wording(t_lazy("Staff have rejected your appeal"), **_DECISION),
    Kind.REPORT_DECIDED: Wording(
        t_lazy("Staff have decided on your report"), "reports", of_job=False, is_mailed=False
    ),
    Kind.JOB_RESUMED: Wording(t_lazy("Staff let the job go on")),
}


def describe(kind: str, job_id: int | None, job_title: str | None) -> Description:
    """In the active language."""
    wording = WORDINGS[kind]
    return Description(
        title=str(wording.title),
        detail=(job_title or t("A job that is gone")) if wording.of_job else "",
        link=mail.page_link(wording.route.format(jobId=job_id)),
    )


def for_page() -> dict[str, Any]:
    return {
        str(kind): {"title": str(wording.title), "route": wording.route, "ofJob": wording.of_job}
        for kind, wording in WORDINGS.items()
    }

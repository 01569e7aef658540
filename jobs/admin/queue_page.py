"""The queue's page for one thing: the evidence, and the steps that staff can take."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils import timezone

from aroundu.core.errors import Refusal, Unavailable
from aroundu.core.languages.loading import locale_of, or_default
from aroundu.photos import files
from jobs import limits
from jobs.admin import conversations
from jobs.admin.deciding import EFFECTS, DecisionForm
from jobs.admin.job_form import Lines
from jobs.models import DecisionKind, Message, Report, ReportKind
from jobs.trust.queue import steps
from jobs.trust.queue.things import DECISION_KINDS, Thing

# By step: its button, and what is said afterwards.
WORDS = {
    "take_down": ("Take down", "was taken down"),
    "take_down_and_suspend": (
        "Take down and suspend its author",
        "was taken down, and its author suspended",
    ),
    "suspend": ("Suspend its author", "has had its author suspended"),
    "release": ("Release", "was released"),
    "dealt_with": ("Close the reports as dealt with", "has had its reports closed"),
    "dismiss": ("Dismiss the reports", "has had its reports dismissed"),
    "uphold": ("Uphold the appeal", "has had its appeal upheld, and the decision undone"),
    "reject": ("Reject the appeal", "has had its appeal rejected"),
    "undo": ("Undo", "has had the decision undone"),
}
FOR_A_HOLD = {"take_down": "Refuse", "take_down_and_suspend": "Refuse and suspend its author"}
NEED_A_GROUND = ("take_down", "take_down_and_suspend", "suspend")
OWN_PAGES: dict[str, str] = {
    ReportKind.JOB: "admin:jobs_job_change",
    ReportKind.USER: "admin:accounts_user_change",
    ReportKind.REVIEW: "admin:jobs_review_change",
    ReportKind.PHOTO: "admin:photos_photo_change",
}
PHOTO_SALT = "photo in the queue"


class SeenForm(forms.Form):
    step = forms.ChoiceField(choices=[(step, step) for step in WORDS])
    decided = forms.CharField()
    newest_report = forms.IntegerField(min_value=0, max_value=2**63 - 1)
    decision = forms.IntegerField(required=False)


class AnswerForm(forms.Form):
    sentence = Lines(max_length=limits.DECISION_LENGTH, label="Your answer")


def respond(request: HttpRequest, thing: Thing) -> HttpResponse:
    if not thing.is_known:
        messages.warning(request, f"{thing} is not in the queue.")
        return HttpResponseRedirect(reverse("admin:jobs_report_changelist"))
    if request.method != "POST":
        return show(request, thing)
    step = request.POST.get("step", "")
    sent: list[forms.Form] = [SeenForm(request.POST)]
    if step in (*NEED_A_GROUND, "uphold", "reject"):
        sent.append((DecisionForm if step in NEED_A_GROUND else AnswerForm)(request.POST))
    if problems := [f"{field.label}: {e}" for form in sent for field in form for e in field.errors]:
        messages.error(request, f"Nothing was done. {' '.join(problems)}")
        return show(request, thing)

    fields: dict[str, Any] = {name: it for form in sent for name, it in form.cleaned_data.items()}
    del fields["step"]
    staff: Any = request.user
    order = steps.Order(staff=staff, now=timezone.now(), **fields)
    try:
        steps.take(step, thing.kind, thing.target_id, order)
    except Refusal as refusal:
        messages.error(request, refusal.detail)
        return show(request, Thing(thing.kind, thing.target_id))
    messages.success(request, f"{thing} {WORDS[step][1]}.")
    is_waiting = Thing(thing.kind, thing.target_id).is_waiting
    return HttpResponseRedirect(
        url_of(thing) if is_waiting else reverse("admin:jobs_report_changelist")
    )


def show(request: HttpRequest, thing: Thing, *, report: Report | None = None) -> HttpResponse:
    """`report` is one to show even if it is long closed. After a refusal, what was typed stays."""
    staff: Any = request.user
    labels = {step: words[0] for step, words in WORDS.items()} | (FOR_A_HOLD if thing.hold else {})
    offered = {step: labels[step] for step in steps.offered(thing, staff)}
    is_answer = bool(request.POST.get("decision"))
    own_page = OWN_PAGES.get(thing.kind)
    context = {
        **admin.site.each_context(request),
        "title": str(thing),
        "thing": thing,
        "url": url_of(thing),
        "own_url": own_page and thing.now and reverse(own_page, args=[thing.target_id]),
        "earlier": _earlier_messages(request, thing),
        "copies": thing.copies(also=report),
        "closed": thing.closed_reports + ([report] if _is_left_out(report, thing) else []),
        "reports_of_author": Report.objects.filter(accused=thing.author or 0).count(),
        "language": thing.author and locale_of(or_default(thing.author.language)).english_name,
        "form": DecisionForm(initial={} if is_answer else request.POST.dict()),
        "effects": {
            labels["take_down"]: "take_down" in offered and EFFECTS[DECISION_KINDS[thing.kind][0]],
            "Suspend": any("suspend" in step for step in offered) and EFFECTS[DecisionKind.ACCOUNT],
        },
        "answer": request.POST.get("sentence", "") if is_answer else "",
        "answer_length": limits.DECISION_LENGTH,
        "against": {step: label for step, label in offered.items() if step in NEED_A_GROUND},
        "others": {step: label for step, label in offered.items() if step not in NEED_A_GROUND},
        "decisions": [
            (each, {step: labels[step] for step in steps.offered(thing, staff, each.pk)})
            for each in thing.decisions
            if not each.is_hold
        ],
    }
    return TemplateResponse(request, "admin/jobs/report/thing.html", context)


def url_of(thing: Thing) -> str:
    return reverse("admin:queue_thing", args=[thing.kind, thing.target_id])


def photo(request: HttpRequest, signed: str) -> HttpResponse:
    """Straight from its files, which a report keeps after the photo and its links have gone."""
    try:
        photo_id = int(signing.Signer(salt=PHOTO_SALT).unsign(signed))
        content = files.read(photo_id, thumbnail="thumbnail" in request.GET)
    except signing.BadSignature:
        raise Http404 from None
    except Unavailable as error:
        return HttpResponse(error.detail, status=503, content_type="text/plain")
    if not content:
        raise Http404
    return HttpResponse(content, content_type="image/jpeg")


def _earlier_messages(request: HttpRequest, thing: Thing) -> list[Message]:
    """Nobody reported these, so showing them is a reading of the conversation."""
    earlier, shown = thing.earlier_messages(), f"Those before message {thing.target_id}"
    return earlier if earlier and conversations.open_for(request, earlier[0].job_id, shown) else []


def _is_left_out(report: Report | None, thing: Thing) -> bool:
    return bool(report and report.closed_at and report not in thing.closed_reports)

"""The admin's actions that make and undo decisions, on whichever page lists the thing."""

from collections.abc import Callable
from typing import Any, cast

from django import forms
from django.contrib import admin
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from aroundu.accounts.models import User
from aroundu.core.admin.actions import ServiceAdmin
from aroundu.core.errors import Conflict
from jobs import limits
from jobs.admin.job_form import Lines
from jobs.models import Decision, DecisionKind, Ground
from jobs.moderation import decisions

EFFECTS: dict[str, str] = {
    DecisionKind.JOB: "Only its client will see its words, its photos and their messages about it. "
    "It is cancelled and its bidders are told; work that has begun goes to Disputes.",
    DecisionKind.BID: "Its message and any reason for leaving go. The bid stands.",
    DecisionKind.MESSAGE: "Only its sender will see it.",
    DecisionKind.REVIEW: "It leaves every list and average.",
    DecisionKind.PHOTO: "It leaves their jobs and profile, and messages that have it are withheld.",
    DecisionKind.PROFILE: "Their name, bio, photo and skills go, and they are no longer listed.",
    DecisionKind.ACCOUNT: "They are signed out at once. A client's unfinished jobs are cancelled; "
    "a worker's bids are withdrawn and their jobs reopened. Reinstating brings none of these back. "
    "Card work that has begun goes to Disputes.",
}


class DecisionForm(forms.Form):
    ground = forms.ChoiceField(choices=[("", "Choose a ground"), *Ground.choices])
    sentence = Lines(
        label="Why, in words that are mailed to them",
        max_length=limits.DECISION_LENGTH,
        widget=forms.Textarea({"rows": 3, "dir": "auto", "class": "vLargeTextField"}),
    )


def deciding(name: str, kind: DecisionKind, *, verb: str, done: str, label: str) -> Any:
    """An action that asks for a ground and a sentence."""

    def ask(page: ServiceAdmin, request: HttpRequest, queryset: QuerySet) -> HttpResponse | None:
        def decide(row: Any) -> None:
            staff, now = cast(User, request.user), timezone.now()
            decisions.take_down(
                kind=kind, target_id=row.pk, staff=staff, now=now, **form.cleaned_data
            )

        form = DecisionForm(request.POST if "confirmed" in request.POST else None)
        rows = page.chosen(request, queryset)
        warning = f"{EFFECTS[kind]} Its subject is told why, and can appeal."
        asking = page.confirmation(
            request, rows, action=name, verb=verb, warning=warning, form=form
        )
        if asking is None:
            page.do_each(request, rows, decide, done=done)
        return asking

    ask.__name__ = name
    return admin.action(description=label, permissions=["change"])(ask)


def undoing(name: str, find: Callable[[Any], Decision | None], *, done: str, label: str) -> Any:
    """`find` gives a row's decision that is in force."""

    def act(page: ServiceAdmin, request: HttpRequest, queryset: QuerySet) -> None:
        @transaction.atomic
        def undo(row: Any) -> None:
            if (decision := find(row)) is None:
                raise Conflict("no_change", "It is not taken down.")
            staff = cast(User, request.user)
            decisions.undo(decision_id=decision.pk, staff=staff, now=timezone.now())

        page.do_each(request, page.chosen(request, queryset), undo, done=done)

    act.__name__ = name
    return admin.action(description=label, permissions=["change"])(act)


def latest_on(kind: DecisionKind) -> Callable[[Any], Decision | None]:
    in_force = Decision.objects.in_force().filter(kind=kind).order_by("pk")
    return lambda row: in_force.filter(target_id=row.pk).last()

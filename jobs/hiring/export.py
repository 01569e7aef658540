"""A user's hires, changes and disputes, for the export of their data."""

from collections.abc import Iterator

from django.db.models import Q

from aroundu.accounts import personal_data
from aroundu.accounts.models import User
from jobs.models import Case, Hire, Proposal


def hires_of(user: User) -> Iterator[personal_data.Json]:
    """Without the client, whom a hidden job may not name."""
    theirs = Hire.objects.filter(Q(client=user) | Q(worker=user))
    return personal_data.rows(theirs, without=["client", "dispute", "proposal", "job_is_hidden"])


def disputes_of(user: User) -> Iterator[personal_data.Json]:
    """Those that they raised, without the name of whoever decided."""
    raised = Case.objects.filter(author=user)
    return personal_data.rows(raised, without=["decided_by"])


def changes_of(user: User) -> Iterator[personal_data.Json]:
    """Those that they proposed."""
    return personal_data.rows(Proposal.objects.filter(author=user))

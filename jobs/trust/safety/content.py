"""What can be reported, as it is now. It is for staff, so nothing here asks who may see it."""

from collections.abc import Callable
from typing import NamedTuple

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import Model, OuterRef

from aroundu.accounts.models import User
from aroundu.photos.fields import ids_of
from aroundu.photos.models import Photo
from jobs.models import Bid, Job, Message, ReportKind, Review


class Content(NamedTuple):
    """Its fields are a report's columns."""

    accused_id: int | None = None
    job_id: int | None = None
    quote: str = ""
    photo_ids: list[int] | None = None


def of(kind: str, pk: int) -> Content | None:
    return _READERS[kind](pk)


def _job(pk: int) -> Content | None:
    rows = Job.objects.filter(pk=pk).annotate(names=_skill_names(Job.skills.through, "job"))
    columns = rows.values_list("client", "title", "description", "names", "photos")
    for client_id, title, description, skills, photos in columns:
        return Content(client_id, pk, _text(title, description, skills), ids_of(photos) or None)
    return None


def _user(pk: int) -> Content | None:
    rows = User.objects.filter(pk=pk, deleted_at=None)
    rows = rows.annotate(names=_skill_names(User.skills.through, "user"))
    for name, bio, skills, photos in rows.values_list("name", "bio", "names", "photos"):
        return Content(pk, None, _text(name, bio, skills), ids_of(photos) or None)
    return None


def _bid(pk: int) -> Content | None:
    if it := Bid.objects.filter(pk=pk).first():
        return Content(it.worker_id, it.job_id, _text(it.message, it.leave_reason, []))
    return None


def _message(pk: int) -> Content | None:
    if it := Message.objects.filter(pk=pk).first():
        return Content(it.sender_id, it.job_id, it.text, ids_of(it.photos) or None)
    return None


def _review(pk: int) -> Content | None:
    if it := Review.objects.filter(pk=pk).first():
        return Content(it.author_id, it.job_id, f"{it.rating} of 5. {it.text}".strip())
    return None


def _photo(pk: int) -> Content | None:
    photo = Photo.objects.filter(pk=pk).first()
    return Content(photo.owner_id, photo_ids=[pk]) if photo else None


def _skill_names(through: type[Model], holder: str) -> ArraySubquery:
    skills = through._default_manager.filter(**{holder: OuterRef("pk")})
    return ArraySubquery(skills.order_by("skill").values("skill__name"))


def _text(heading: str, body: str, skills: list[str]) -> str:
    listed = f"Skills: {', '.join(skills)}" if skills else ""
    return "\n\n".join(filter(None, [heading, body, listed]))


_READERS: dict[str, Callable[[int], Content | None]] = {
    ReportKind.JOB: _job,
    ReportKind.USER: _user,
    ReportKind.BID: _bid,
    ReportKind.MESSAGE: _message,
    ReportKind.REVIEW: _review,
    ReportKind.PHOTO: _photo,
}

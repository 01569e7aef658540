"""A photo that is taken down leaves its owner's jobs and profile, and its messages are withheld."""

from datetime import datetime

from django.db.models import QuerySet

from aroundu.photos.fields import ids_of
from aroundu.photos.limits import PER_THING
from aroundu.photos.models import Photo
from jobs.models import Decision, DecisionKind, Job, Message
from jobs.moderation import messages, photos
from jobs.moderation.target import Found, Target


def _find(photo_id: int) -> Found | None:
    photo = Photo.objects.filter(pk=photo_id).first()
    return Found(photo.owner_id) if photo else None


def _hide(decision: Decision, now: datetime) -> None:
    photo, owner = Photo.objects.get(pk=decision.target_id), decision.subject
    photos.keep(decision, [photo.ref])
    places = decision.kept["places"] = []
    for rows, job_field in _holders(decision):
        for row in photos.showing(rows, [photo.pk]):
            places.append([getattr(row, job_field), ids_of(row.photos).index(photo.pk)])
            row.photos = [ref for ref in row.photos if ref[0] != photo.pk] or None
            row.save(update_fields=["photos"])
    if photo.pk in ids_of(owner.photos):
        decision.kept["onProfile"] = True
        owner.photos = None
        owner.save(update_fields=["photos"])
    messages.withhold(decision, photos.showing(Message.objects.filter(sender=owner), [photo.pk]))
    photos.end_links(owner.pk, decision.photos)


def _put_back(decision: Decision, now: datetime) -> None:
    owner, [ref] = decision.subject, decision.photos
    places = dict(decision.kept["places"])
    for rows, job_field in _holders(decision):
        for row in rows.filter(**{f"{job_field}__in": places}):
            if len(refs := row.photos or []) < PER_THING:
                refs.insert(places[getattr(row, job_field)], ref)
                row.photos = refs
                row.save(update_fields=["photos"])
    if decision.kept.get("onProfile") and not owner.photos:
        owner.photos = [ref]
        owner.save(update_fields=["photos"])
    messages.deliver_again(decision, now)
    photos.renew_links([ref])
    photos.end_links(owner.pk, [ref])  # If all that has it is still down.


def _holders(decision: Decision) -> list[tuple[QuerySet, str]]:
    """Where the photos of its subject's jobs are, and the field there that names the job."""
    owner = decision.subject
    in_sight = Job.objects.filter(client=owner, moderation="").select_for_update(no_key=True)
    withheld = owner.decisions.in_force().filter(kind=DecisionKind.JOB)
    return [(in_sight.order_by("pk"), "pk"), (withheld, "job_id")]


PHOTO = Target("photos.change_photo", _find, _hide, _put_back)

"""Ending the links to the photos of what is taken down. A link already given out ends too."""

from collections.abc import Collection

from django.db.models import QuerySet

from aroundu.accounts.models import User
from aroundu.photos.fields import Refs, ids_of
from aroundu.photos.models import Photo
from jobs.models import Decision, DecisionKind, Job, Message


def keep(decision: Decision, refs: Refs) -> None:
    """Call it before they leave their row, as a photo is deleted when its last use ends."""
    decision.photos = refs
    decision.save(update_fields=["photos"])


def showing(rows: QuerySet, photo_ids: Collection[int]) -> QuerySet:
    return rows.filter(photos__overlap=[list(photo_ids)])


def end_links(owner_id: int, refs: Refs) -> None:
    """But for those that something else of the owner's still shows."""
    if not (photo_ids := set(ids_of(refs))):
        return
    places: list[QuerySet] = [
        Job.objects.filter(client=owner_id),
        Message.objects.filter(sender=owner_id, is_withheld=False),
        User.objects.filter(pk=owner_id),
    ]
    # What is being taken down is one use. Most have no other, and an owner's jobs may be many.
    shared = Photo.objects.filter(pk__in=photo_ids, uses__gt=1).values_list("pk", flat=True)
    shown = {pk for pk in shared if any(showing(rows, [pk]).exists() for rows in places)}
    Photo.objects.filter(pk__in=photo_ids - shown).update(is_taken_down=True)


def renew_links(refs: Refs) -> Refs:
    """But for those under a decision of their own. Gives the rest."""
    own = Decision.objects.in_force().filter(kind=DecisionKind.PHOTO, target_id__in=ids_of(refs))
    still_down = set(own.values_list("target_id", flat=True))
    back = [ref for ref in refs or () if ref[0] not in still_down]
    Photo.objects.filter(pk__in=ids_of(back)).update(is_taken_down=False)
    return back or None

"""How long a viewer's links to a job's photos work."""

from aroundu.accounts.models import User
from aroundu.photos import links
from aroundu.photos.fields import Refs
from jobs.hiring import rules
from jobs.models import FeedJob, Job


def shown_to(
    viewer: User, job_id: int, refs: Refs, standing: rules.Standing
) -> list[links.PhotoJson]:
    """A party or a bidder can read the job for good. Anyone else can while it is on offer."""
    if standing.party or standing.bid_status:
        return links.shown(refs)
    return links.shown(refs, offer=(job_id, viewer.pk if standing.is_private else 0))


def on_offer(job_id: int, invitee_id: int) -> Refs:
    if invitee_id:
        invited = Job.objects.filter(pk=job_id, status=rules.OPEN, invitations__worker=invitee_id)
        return invited.values_list("photos", flat=True).first()
    return FeedJob.objects.filter(pk=job_id).values_list("photos", flat=True).first()

"""The job's title that goes with news of a message.

A conversation stays open to a bidder whom the job has since shut out, by turning private or by a
decision of staff. They get no title. `Standing.is_shut_out` is the same rule, for the job itself.
"""

from django.db.models import Case, CharField, Exists, F, OuterRef, Q, Value, When

from jobs.models import LIVE_BID, Invitation, Visibility

_IS_ADMITTED = (
    Q(bid__job__visibility=Visibility.PUBLIC)
    | Q(bid__job__client=F("recipient"))
    | Q(bid__job__hire__worker=F("recipient"))
    | Q(bid__status__in=LIVE_BID)
    | Exists(Invitation.objects.filter(job=OuterRef("job_id"), worker=OuterRef("recipient")))
)

# An expression on `Message`.
TITLE_FOR_RECIPIENT = Case(
    When(Q(bid__job__moderation="") & _IS_ADMITTED, then="bid__job__title"),
    default=Value(""),
    output_field=CharField(),
)

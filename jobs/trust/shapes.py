"""Messages, reviews, blocks and reports, as the API shows them."""

from typing import Annotated, NotRequired, TypedDict

from aroundu.core.shapes import Time, about, growing
from aroundu.photos.links import PhotoJson
from jobs.models import ReportOutcome
from jobs.reading.answers import BidId
from jobs.reading.hire_answers import PersonJson
from jobs.reading.shapes import JobId

_HIDDEN = "Null on a profile, if the job's location was hidden."


class MessageJson(TypedDict):
    id: Annotated[int, about(example=31)]
    bidId: BidId
    jobId: JobId
    senderId: Annotated[int | None, about("Null for a client whom the job hides from you.")]
    text: Annotated[str, about(example="Which floor is it?")]
    photos: list[PhotoJson]
    createdAt: Time


class ReviewJson(TypedDict):
    id: Annotated[int, about(example=18)]
    jobId: Annotated[int | None, about(_HIDDEN)]
    hireId: Annotated[int | None, about(_HIDDEN)]
    author: Annotated[PersonJson | None, about(_HIDDEN)]
    userId: Annotated[int, about("Whom it is about.", example=7)]
    rating: Annotated[int, about(minimum=1, maximum=5, example=5)]
    text: Annotated[str, about(example="On time, and tidy.")]
    published: Annotated[bool, about("Else only its author sees it.", example=True)]
    createdAt: Time


class BlockJson(TypedDict):
    userId: Annotated[int | None, about("Null for a hidden job's client.")]
    name: str | None
    jobId: Annotated[int | None, about("The hidden job that it covers.")]
    createdAt: Time


class ReportJson(TypedDict):
    id: Annotated[int, about(example=3)]
    jobId: NotRequired[int]
    userId: NotRequired[int]
    bidId: NotRequired[int]
    messageId: NotRequired[int]
    reviewId: NotRequired[int]
    photoId: NotRequired[Annotated[int, about(format="int64")]]
    reason: str
    outcome: Annotated[str, growing(ReportOutcome.values)] | None
    createdAt: Time


class NoticeJson(TypedDict):
    id: Annotated[int, about("The number by which mail names it.", example=4)]
    createdAt: Time

"""A user's messages, for the export of their data."""

from collections.abc import Iterator

from aroundu.accounts import personal_data
from aroundu.accounts.models import User
from aroundu.photos import links
from jobs.models import Message
from jobs.reading.shapes import Json

# Neither party: the other may be the client of a hidden job. The bid says what the user may know.
_COLUMNS = ["id", "bid", "text", "photos", "created_at"]


def messages_of(user: User) -> Iterator[Json]:
    for row in personal_data.rows(Message.objects.filter(sender=user), only=_COLUMNS):
        photos = links.shown(row["photos"], offer=links.EVEN_IF_TAKEN_DOWN)
        yield {**row, "photos": photos, "direction": "sent"}
    received = Message.objects.filter(recipient=user, is_withheld=False)
    for row in personal_data.rows(received, only=[*_COLUMNS, "read"]):
        yield {**row, "photos": links.shown(row["photos"]), "direction": "received"}

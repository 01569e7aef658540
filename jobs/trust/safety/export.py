"""The blocks and reports that a user made, for the export of their data.

Those made against them are the other person's, and neither kind names a hidden job's client.
"""

from collections.abc import Iterator

from aroundu.accounts import personal_data
from aroundu.accounts.models import User
from jobs.reading.shapes import Json
from jobs.trust.safety import blocks, reports


def blocks_of(user: User) -> Iterator[Json]:
    return map(blocks.describe, blocks.made_by(user).order_by("pk"))


def reports_of(user: User) -> Iterator[Json]:
    columns = ["id", "kind", "target_id", "reason", "name", "created_at", "closed_at", "outcome"]
    return personal_data.rows(reports.made_by(user), only=columns)

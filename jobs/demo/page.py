"""What the page needs to open on the sample city."""

from typing import Any

from jobs.demo import city
from jobs.demo.accounts import sample_logins

STREET_ZOOM = 14


def page_settings() -> dict[str, Any]:
    """Empty unless the demo is loaded."""
    if not (logins := sample_logins()):
        return {}
    return {"logins": logins, "view": (*city.CENTRE, STREET_ZOOM), "currency": "ILS"}
